import { message } from '../../messages/message.ts';
import type { Command, Format, Subject, DifferenceOptions, NewId, Renumbered } from '../format.ts';
import { ONE_FILE } from '../log/format.ts';
import { UserError } from '../../messages/errors.ts';
import { newArchivePath } from '../../logs/archives.ts';
import { readLog, type LogGrammar } from '../log/parse.ts';
import type { Difference } from '../../logs/difference.ts';
import { type Entry, withoutHeading } from '../../logs/entry.ts';
import { scanMarkdown } from '../../markdown/scan.ts';
import { splitId } from '../../logs/ids.ts';
import { logDifference } from '../log/difference.ts';
import { isRelationLine } from '../foreign/status-line.ts';
import { BLOCK_SHAPES } from '../shapes.ts';
import { bodyHunks } from './difference.ts';
import { freeSpans } from './spans.ts';
import { unreadIn } from './unread.ts';

const name = message('records.format.free');
const GRAMMAR: LogGrammar = { spans: freeSpans, isLog: () => true, unread: unreadIn };

const shapeOf = ({ shape }: Entry) => (shape ? BLOCK_SHAPES[shape] : undefined);

const bodyOf = (entry: Entry) =>
  shapeOf(entry)?.body?.(entry) ?? (entry.shape ? entry.text.trimStart() : withoutHeading(entry));

const wordDifference = logDifference((before, after) =>
  before.shape === after.shape
    ? (shapeOf(after)?.hunks ?? bodyHunks)(before, after)
    : [{ before: before.text, after: after.text, line: 0 }],
);

/** Without a closing remark that only names a related entry: `(superseded by D-9)`. */
const ownHeading = ({ heading, id }: Entry) =>
  heading.replace(/ (?:[*_]{0,2}[([][^()]{1,100}[)\]][*_]{0,2}|[—–-] [^—–]{1,100})$/, (remark) =>
    isRelationLine(remark, id) ? '' : remark,
  );

/** A row or a line has no heading of its own. A section's is compared without its number, which it is followed by. */
function difference(before: Entry, after: Entry, options?: DifferenceOptions): Difference | null {
  const [old, now] = [ownHeading(before), ownHeading(after)];
  const renumbered = before.number && after.number ? old.replace(before.number, after.number) : old;
  const skipHeading = options?.skipHeading === true || after.shape !== undefined || renumbered === now;
  return wordDifference(before, after, {
    ...options,
    skipHeading: skipHeading && (before.date === after.date || options?.skipHeading === true),
  });
}

/** A log that a team writes in its own way. */
export const free: Format = {
  ...ONE_FILE,
  name,
  parse: (file, kind, cache) => readLog(GRAMMAR, file, kind, cache),
  difference,
  isRewrapped: () => false,
  droppedRemark: () => undefined,
  isRecast: (gone, added) => added.title === gone.title || (added.date !== null && added.date === gone.date),
  display: (entry) => ({ fields: {}, typed: '', markdown: bodyOf(entry) }),
  prose: ({ text }) => ({ scan: scanMarkdown(text), opensWithDecision: true }),
  omissions: () => [],
  advice: { ...ONE_FILE.advice, endByHand: message('issue.noStatus') },
  refusal,
  withStatusOf: (entry, other) => (difference(entry, other) ? withStatusText(entry, other) : other.text),
  renumber,
};

function refusal(command: Command, subject: Subject): UserError | undefined {
  const { path, id, shape, undecided } = subject;
  if (command === 'insert' || command === 'reorder') return undefined;
  if (command === 'done' || command === 'cancel') {
    if (!shape && !undecided) return undefined;
    return new UserError(
      message('records.endByHand', { id: id ?? path }),
      message('records.endByHand.fix', { path }),
      'id',
    );
  }
  const fix =
    command === 'retire'
      ? message('writing.retire.byHand', { archive: newArchivePath(path, 'en') })
      : command === 'keep' && id
        ? message('writing.notForRecord.keep', { id })
        : message('writing.add.byHand');
  const typed = command === 'supersede' ? 'add --supersedes' : command;
  return new UserError(message('writing.notForLog', { path, format: name, command: typed }), fix, 'log');
}

/** The status as another version words it, where both have one. */
function withStatusText({ text, parts }: Entry, other: Entry): string {
  const [own, theirs] = [parts, other.parts].map((all) => all.find((part) => part.name === 'status'));
  const lines = text.split('\n');
  const [line = '', was = ''] = [lines[own?.offset ?? -1], own?.text.trim()];
  const at = was ? line.lastIndexOf(was) : -1;
  if (!own || !theirs || at < 0) return text;
  return lines.with(own.offset, line.slice(0, at) + theirs.text.trim() + line.slice(at + was.length)).join('\n');
}

/** A number is also mentioned as it is written, which may be with no hyphen. */
function renumber(newIds: NewId[]): Renumbered {
  const { moved, rewrite } = ONE_FILE.renumber(newIds);
  const written = new Map(
    newIds.flatMap(({ entry: { number }, id }) =>
      number && !number.includes('-') ? [[number, number.replace(/\d+$/, splitId(id)?.digits ?? '$&')] as const] : [],
    ),
  );
  const renamed = (line: string) => line.replace(/\b\p{L}+ ?#?\d+\b/gu, (word) => written.get(word) ?? word);
  return { moved, rewrite: (line) => renamed(rewrite(line)) };
}
