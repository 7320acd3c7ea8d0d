import { distance } from 'fastest-levenshtein';
import { sameEntryWords } from '../../core/decisions/compare.ts';
import { statusName, type Entry } from '../../core/logs/entry.ts';
import { idKey, splitId } from '../../core/logs/ids.ts';
import { domainOf } from '../../core/formats/claims.ts';
import type { Decisions } from '../../core/decisions/reader.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message, sentences } from '../../core/messages/message.ts';
import { quoted } from '../../core/text/strings.ts';
import type { Workspace } from '../workspace.ts';
import { refuseConflict } from './draft.ts';

export function requireKey(id: string): string {
  const key = idKey(id.trim());
  if (key) return key;
  throw noId(id);
}

const didYouMean = (name: string | undefined) => name !== undefined && message('writing.didYouMean', { name });

const noId = (text: string, meant?: string) =>
  new UserError(
    message('writing.noId', { text: quoted(text) }),
    sentences(didYouMean(meant), message('writing.noId.fix')),
    'id',
  );

/** The archived copy of an entry that is still in its log: a move was cut short there. */
export const archivedCopy = ({ entries }: Decisions, entry: Entry): Entry | undefined =>
  entry.archived
    ? undefined
    : entries.find(
        (other) =>
          other.archived && other.key === entry.key && other.heading === entry.heading && sameEntryWords(other, entry),
      );

/** The one entry with the id, or undefined where there is none. */
export function findEntry(decisions: Decisions, id: string): Entry | undefined {
  const key = requireKey(id);
  const all = decisions.entries.filter((entry) => entry.key === key);
  const copies = all.map((entry) => archivedCopy(decisions, entry));
  const found = all.filter((entry) => !copies.includes(entry));
  if (found.length <= 1) return found[0];
  // A free log may sum up the records under their own numbers.
  const [sole, second] = found.filter(({ number }) => !number);
  if (sole && !second) return sole;
  const places = found.map(({ path, line }) => `${path}:${line}`);
  throw new UserError(message('writing.sharedId', { id, places }), message('writing.sharedId.fix'), 'id');
}

export function requireEntry(decisions: Decisions, id: string): Entry {
  const entry = findEntry(decisions, id);
  if (entry) return entry;
  const fix = sentences(didYouMean(idMeant(decisions, id)), message('writing.noEntry.fix'));
  throw new UserError(message('writing.noEntry', { id }), fix, 'id');
}

/** The same for a write. A conflict in the entry's log comes first, as it may be why the id is doubled or unread. */
export function entryToChange({ decisions, files }: Workspace, id: string): Entry {
  const key = idKey(id.trim());
  if (!key) {
    const hyphenated = idKey(id.trim().replace(/[\s_.]*(?=\d+$)/, '-'));
    throw noId(id, decisions.entries.find((entry) => entry.key && entry.key === hyphenated)?.id ?? undefined);
  }
  const paths = new Set(decisions.entries.filter((entry) => entry.key === key).map(({ path }) => path));
  for (const file of files) if (paths.size === 0 || paths.has(file.path)) refuseConflict(file);
  return requireEntry(decisions, id);
}

/** The name that a slip of one or two letters, or a name cut short, would explain. */
export function nearestName(typed: string, names: string[]): string | undefined {
  const word = typed.normalize('NFC').toLowerCase();
  const letters = (text: string) => Array.from(text).sort().join('');
  const slips = (name: string) => {
    const other = name.normalize('NFC').toLowerCase();
    const cutShort = Math.min(word.length, other.length) > 2 && (other.startsWith(word) || word.startsWith(other));
    return Math.min(distance(word, other), cutShort || letters(word) === letters(other) ? 1 : Infinity);
  };
  return names.filter((name) => slips(name) <= (word.length > 5 ? 2 : 1)).sort((a, b) => slips(a) - slips(b))[0];
}

/** The id with that number whose prefix, or whose log's name, is nearest to the typed prefix. */
export function idMeant({ entries }: Decisions, typed: string): string | undefined {
  const partsOf = (id: string | null) => splitId(idKey(id?.trim() ?? '') ?? '');
  const wanted = partsOf(typed);
  if (!wanted || entries.some(({ id }) => partsOf(id)?.prefix === wanted.prefix)) return undefined;
  const ids = new Map<string, string>();
  for (const { id, path } of entries) {
    const parts = partsOf(id);
    if (id && parts?.digits === wanted.digits) ids.set(domainOf(path), id).set(parts.prefix, id);
  }
  return ids.get(nearestName(wanted.prefix, [...ids.keys()]) ?? '');
}

/** An entry that has ended stays as it ended. */
export function endedAlready(entry: Entry): UserError {
  const [id, successor] = [entry.id ?? '', entry.supersededBy];
  const fix = successor
    ? message('writing.useSuccessor', { successor })
    : entry.status === 'superseded'
      ? message('writing.useReplacement')
      : message('writing.ended.fix', { id });
  return new UserError(message('writing.ended', { id, status: statusName(entry) }), fix, 'id');
}
