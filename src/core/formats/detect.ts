import type { LogSource } from '../config/config.ts';
import { isUnreadable, type TextFile, type UnreadableFile } from '../files/files.ts';
import type { Entry, Log, LogKind } from '../logs/entry.ts';
import type { Defect } from '../logs/problems.ts';
import { compareText } from '../text/collections.ts';
import { splitId } from '../logs/ids.ts';
import { fields } from './fields/format.ts';
import { newEntryCache, type EntryCache } from './log/parse.ts';
import { free } from './free/format.ts';
import type { Claim } from './sources.ts';
import { formatOf } from './index.ts';
import { hasLogName } from './log/claim.ts';

const OLDEST_FIRST = { order: 'oldest-first', archived: false } as const;
const OWN_HEADING = /^\\?\[\d{4}-/;

/** Free logs have `Why:` and `Status:` lines too, and may list an `id:` in their text, so it takes more than those. */
function hasFields({ id, joined, heading, parts, kind, why, expect, review, cancelIf, status }: Entry): boolean {
  const hasOwnHeading = OWN_HEADING.test(heading);
  if (id !== null) return hasOwnHeading || parts[1]?.name === 'id' || (why !== null && status !== null);
  if (joined) return hasOwnHeading;
  if (why === null) return false;
  return hasOwnHeading ? (kind ?? cancelIf ?? expect ?? review) !== null : cancelIf !== null && status !== null;
}

export const entriesIn = (parsed: Log | UnreadableFile): Entry[] => (isUnreadable(parsed) ? [] : parsed.entries);

/** Reads a file as it is claimed. `earlier` is another version of it: a change cannot talk its log into another style. */
export function readClaimed(file: TextFile, claim: Claim, cache: EntryCache, earlier?: Log): Log | UnreadableFile {
  const { unless, anyStyle, ...kind } = claim;
  const readAs = (other: Partial<LogKind>) => {
    const chosen = { ...kind, ...other };
    return formatOf(chosen).parse(file, chosen, cache);
  };
  if (unless) {
    const other = readAs({ ...unless, readSince: undefined });
    return (earlier ? earlier.style === unless.style : entriesIn(other).length > 0) ? other : readAs({});
  }
  if (!anyStyle || earlier?.style === 'fields') return readAs({});

  const own = earlier ? null : readAs({});
  const ownEntries = own ? entriesIn(own) : [];
  if (own && (ownEntries.some(hasFields) || (ownEntries.length > 0 && !hasLogName(file.path)))) return own;
  const log = readAs({ style: 'free' });
  if (own && !isFreeLog(file.path, entriesIn(log))) return own;
  const order = directionOf(earlier?.entries ?? []) ?? directionOf(entriesIn(log)) ?? kind.order;
  return order === kind.order ? log : readAs({ style: 'free', order });
}

/** Where its name does not say so, it takes a date or a number. An `id:` line there is of an own entry with a bad heading. */
function isFreeLog(path: string, entries: Entry[]): boolean {
  if (hasLogName(path)) return entries.length > 0;
  return entries.some(({ id, date }) => id ?? date) && !entries.some(({ parts }) => parts[1]?.name === 'id');
}

/** How a file is best read, going by what it holds. Null where it has no entry. */
export function detectLog(file: TextFile): LogSource | null {
  const log = readClaimed(file, { style: 'fields', ...OLDEST_FIRST, anyStyle: true }, newEntryCache());
  if (isUnreadable(log) || log.entries.length === 0) return null;
  const style = log.entries.some(hasFields) && log.style === 'fields' ? 'fields' : 'free';
  return { path: file.path, style, order: directionOf(log.entries) ?? 'oldest-first' };
}

/** Outside the usual places it takes more than one field: many documents have a dated heading and a status. */
export function hasOwnEntries(file: TextFile): boolean {
  if (!/^[\s*_+>\d.)-]{0,12}(?:id|cancel\s+if|revisit\s+if|batal\s+\w+)[*_ ]{0,3}[:：]/im.test(file.text)) return false;
  return entriesIn(fields.parse(file, { style: 'fields', ...OLDEST_FIRST }, newEntryCache())).some(
    ({ id, why, cancelIf, status }) => why !== null && (cancelIf !== null || (id !== null && status !== null)),
  );
}

/** In a file with no entry that can be read, the first thing that looks like one. */
export function firstUnreadEntry(file: TextFile): Defect | undefined {
  const log = free.parse(file, { style: 'free', ...OLDEST_FIRST }, newEntryCache());
  return isUnreadable(log) ? undefined : log.problems.find(({ kind }) => kind === 'unread');
}

/** By most steps from one date or number to the next within a group, since a few entries are always out of line. */
function directionOf(entries: Entry[]): LogSource['order'] | undefined {
  const rise = (rankOf: (entry: Entry) => string | null | undefined, within: boolean) =>
    entries.filter(rankOf).reduce((sum, entry, n, ranked) => {
      const above = ranked[n - 1];
      if (!above || (above.group === entry.group) !== within) return sum;
      return sum + compareText(rankOf(entry) ?? '', rankOf(above) ?? '');
    }, 0);
  const [dateOf, numberOf] = [
    ({ date }: Entry) => date,
    ({ id }: Entry) => id && splitId(id)?.digits.padStart(15, '0'),
  ];
  const steps = rise(dateOf, true) || rise(numberOf, true) || rise(dateOf, false);
  return steps === 0 ? undefined : steps < 0 ? 'newest-first' : 'oldest-first';
}
