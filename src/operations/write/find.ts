import { sameEntryWords } from '../../core/decisions/compare.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { idKey } from '../../core/decisions/ids.ts';
import type { Decisions } from '../../core/decisions/reader.ts';
import { UserError } from '../../core/errors.ts';
import { quoted } from '../../core/text.ts';

export function requireKey(id: string): string {
  const key = idKey(id.trim());
  if (key) return key;
  throw new UserError(
    `${quoted(id)} is no id.`,
    'An id is a prefix, a hyphen and a number, like ads-001. Entries with none, as in a free-form log, are changed by hand.',
    'id',
  );
}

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
  const places = found.map(({ path, line }) => `${path}:${line}`).join(' and ');
  throw new UserError(
    `${id} is the id of ${found.length} entries: ${places}.`,
    'Give all but one a fresh id first.',
    'id',
  );
}

export function requireEntry(decisions: Decisions, id: string): Entry {
  const entry = findEntry(decisions, id);
  if (entry) return entry;
  throw new UserError(`There is no entry ${id}.`, '`tinjau list --all` shows the ids.', 'id');
}
