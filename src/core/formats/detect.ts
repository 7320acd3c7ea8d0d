import type { LogSource } from '../config/config.ts';
import { isUnreadable, type TextFile } from '../files/files.ts';
import type { Entry } from '../logs/entry.ts';
import type { Defect } from '../logs/problems.ts';
import { fields } from './fields/format.ts';
import { newEntryCache } from './log/parse.ts';
import { free } from './free/format.ts';

const OLDEST_FIRST = { order: 'oldest-first', archived: false } as const;
/** The start of a long log with fields tells all that is needed. */
const SAMPLE_CHARACTERS = 32_000;
const OWN_HEADING = /^\\?\[\d{4}-/;

/** Free logs have `Why:` and `Status:` lines too, and may list an `id:` in their text, so it takes more than those. */
function hasFields({ id, joined, heading, parts, kind, why, expect, review, cancelIf, status }: Entry): boolean {
  const hasOwnHeading = OWN_HEADING.test(heading);
  if (id !== null) return hasOwnHeading || parts[1]?.name === 'id' || (why !== null && status !== null);
  if (joined) return hasOwnHeading;
  if (why === null) return false;
  return hasOwnHeading ? (kind ?? cancelIf ?? expect ?? review) !== null : cancelIf !== null && status !== null;
}

/** How a file is best read, going by what it holds. Null where it has no entry with an id or a date. */
export function detectLog({ path, text }: TextFile): LogSource | null {
  const read = (style: 'fields' | 'free', part: string) => {
    const log = { fields, free }[style].parse({ path, text: part }, { style, ...OLDEST_FIRST }, newEntryCache());
    return { style, entries: isUnreadable(log) ? [] : log.entries };
  };
  let found = read('fields', text.slice(0, SAMPLE_CHARACTERS));
  if (!found.entries.some(hasFields) && text.length > SAMPLE_CHARACTERS) found = read('fields', text);
  const { style, entries } = found.entries.some(hasFields) ? found : read('free', text);
  return entries.some(({ id, date }) => id ?? date) ? { path, style, order: orderOf(entries) } : null;
}

/** In a file with no entry that can be read, the first thing that looks like one. */
export function firstUnreadEntry(file: TextFile): Defect | undefined {
  const log = free.parse(file, { style: 'free', ...OLDEST_FIRST }, newEntryCache());
  return isUnreadable(log) ? undefined : log.problems.find(({ kind }) => kind === 'unread');
}

/** By most steps from one date to the next within a group, since a few entries are always out of line. */
function orderOf(entries: Entry[]): LogSource['order'] {
  const dated = entries.filter(({ date }) => date);
  const rise = (within: boolean) =>
    dated.reduce((sum, { date, group }, n) => {
      const above = dated[n - 1];
      if (!above || above.date === date || (above.group === group) !== within) return sum;
      return sum + ((above.date ?? '') < (date ?? '') ? 1 : -1);
    }, 0);
  return (rise(true) || rise(false)) < 0 ? 'newest-first' : 'oldest-first';
}
