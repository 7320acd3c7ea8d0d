import { BOTH_ROLES, watchInForce } from '../../core/conditions/in-force.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { ownName } from '../../core/recall/log-names.ts';
import { fieldAsWritten, formatEntry, type NewEntry } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { unescapeMarkdown } from '../../core/markdown/escapes.ts';
import { message } from '../../core/messages/message.ts';
import type { NoteTime } from '../notes/append.ts';
import { refuseSecrets } from '../secrets.ts';
import { carryWatches } from '../watches/carry.ts';
import { sayBack } from '../watches/check.ts';
import { moveToArchive } from './archive.ts';
import type { Draft, Drafted } from './draft.ts';
import { archivedCopy, findEntry } from './find.ts';
import { withdrawRule } from './standing-rule.ts';
import { freeId } from './taken-ids.ts';
import type { TargetLog } from './target-log.ts';

interface Addition {
  log: TargetLog;
  fields: Omit<NewEntry, 'id'>;
  supersedes?: Entry;
  /** What was seen, where the new entry is the old decision going on. */
  seen?: string;
}

export interface WriteContext extends NoteTime {
  /** A branch whose ids do not count as taken, because it is being made anew. */
  ignoredBranch?: string;
}

/** Appends an entry under the next free id. The one that it supersedes is archived, and hands its watch on. */
export async function append(draft: Draft, addition: Addition, context: WriteContext): Promise<Drafted> {
  const { log, fields, supersedes: old, seen } = addition;
  const { title, why, expect, cancelIf } = fields;
  // Copied fields may hold a secret that is older than the scan.
  if (old) await refuseSecrets({ title, why, expect, cancelIf }, draft.repo);
  const written = old && successorOfUnfinishedMove(draft, old);
  const id = written?.id ?? (await freeId(draft, log.idModel, context.ignoredBranch));
  const archive = old && moveToArchive(draft, old, { status: 'superseded', supersededBy: id });
  if (!written) {
    const entries = draft.entriesOf(log.path, WORDING[log.style.language].logTitle(ownName(log.path)));
    const entry = { text: formatEntry({ id, ...fields }, log.style), links: old?.links };
    entries.splice(log.newestFirst ? 0 : entries.length, 0, entry);
  }
  const place = { id, path: log.path, review: fields.review };
  const summary = [message(log.isNew ? 'writing.addedToNewLog' : 'writing.added', place)];
  const ended = { id: old?.id ?? '', path: archive ?? '', successor: id };
  if (old) summary.push(message(seen === undefined ? 'writing.superseded' : 'writing.keptAs', ended));
  const withdrawn = old && withdrawRule(draft, old);
  const { date, review } = fields;
  const own = { date, review, expect: asRead('expect', expect, old), cancelIf: asRead('cancelIf', cancelIf, old) };
  // All that a notes file needs of an entry is its id, title and path.
  const successor = written ?? (old && { ...old, ...own, id, key: null, title, path: log.path });
  const carried = old && successor && (await carryWatches(draft, { old, successor, seen }, context));
  const watches = carried?.watches ?? BOTH_ROLES.map((role) => watchInForce({ entry: own, notes: [] }, role));
  const watch = await sayBack(draft.tree, watches, context.today);
  return {
    id,
    summary: [...summary, ...(withdrawn?.summary ?? []), ...(carried?.summary ?? []), ...watch.summary],
    warnings: [...(withdrawn?.warnings ?? []), ...watch.warnings],
  };
}

/** A field's Markdown as it will be read back. */
const asRead = (name: 'expect' | 'cancelIf', markdown: string, old?: Entry) =>
  old && fieldAsWritten(old, name) === markdown ? old[name] : unescapeMarkdown(markdown);

/** A run that was cut short may have written the successor already. */
function successorOfUnfinishedMove({ decisions }: Draft, entry: Entry): Entry | undefined {
  const successor = archivedCopy(decisions, entry)?.supersededBy;
  const found = successor ? findEntry(decisions, successor) : undefined;
  return entry.id && found?.text.includes(entry.id) ? found : undefined;
}
