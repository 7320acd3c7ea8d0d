import type { LogSource } from '../config/config.ts';
import { isUnreadable, type TextFile } from '../files.ts';
import type { Entry } from './entry.ts';
import { parseLog } from '../formats/fields/parse-log.ts';

const OLDEST_FIRST = { order: 'oldest-first', archived: false } as const;

/** How a file is best read, going by what it holds. Null where it has no entry with an id or a date. */
export function detectLog(file: TextFile): LogSource | null {
  const entriesAs = (style: LogSource['style']) => {
    const log = parseLog(file, { style, ...OLDEST_FIRST });
    return isUnreadable(log) ? [] : log.entries;
  };
  const withFields = entriesAs('fields');
  const hasFields = withFields.some(
    ({ id, cancelIf, status, why, joined }) => id ?? (joined || (cancelIf && status && why)),
  );
  const entries = hasFields ? withFields : entriesAs('free');
  return entries.some(({ id, date }) => id ?? date)
    ? { path: file.path, style: hasFields ? 'fields' : 'free', order: orderOf(entries) }
    : null;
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
