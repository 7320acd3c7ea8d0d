import { addMonths, monthOf } from './calendar.ts';
import { TIME_OF_DAY, writtenDates, type WrittenDate } from './date-grammar.ts';
import { oneLine, plainHyphens } from './strings.ts';

export * from './calendar.ts';
export { monthNumber } from './date-grammar.ts';

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && findDate(text) === text;

const tidy = (text: string) => oneLine(plainHyphens(text).toLowerCase());

/** The days that it may mean. There are two where day and month could be either way round. */
const daysOf = ({ firstDay }: WrittenDate) =>
  [...new Set([firstDay('dmy'), firstDay('mdy')])].filter((day) => day !== null);

/** A real date in a text, in digits (year first) or in English or Indonesian words. */
export function findDate(text: string): string | null {
  for (const { eitherWay, firstDay } of writtenDates(tidy(text), 'day', 'prose')) {
    const day = !eitherWay && firstDay('dmy');
    if (day) return day;
  }
  return null;
}

/** Where a line has a date. Its `date` is null where day and month could be either way round. */
export function locateDate(line: string): { date: string | null; start: number; end: number } | null {
  for (const written of writtenDates(plainHyphens(line), 'day', 'prose')) {
    const [only, other] = daysOf(written);
    if (only) return { date: other ? null : only, start: written.start, end: written.end };
  }
  return null;
}

/** Also true of `03/04/2026`, which is a real day whichever way round it is meant. */
export const hasDate = (text: string): boolean => locateDate(tidy(text)) !== null;

const daysAndMonths = (text: string) => [
  ...writtenDates(text, 'day', 'prose'),
  ...writtenDates(text, 'month', 'prose'),
];

/** The month that a whole text names. `03/04/2026` is ambiguous and names none. */
export function parseMonth(text: string): string | null {
  if (/^\d{4}-(?:0[1-9]|1[0-2])$/.test(text)) return text;
  const line = tidy(text).replace(/^(\d+)[-/., ]{1,2}(\d+)$/, '$1-$2');
  const whole = daysAndMonths(line).find(({ start, end, eitherWay }) => end - start === line.length && !eitherWay);
  const day = whole?.firstDay('dmy');
  return day ? monthOf(day) : null;
}

const TIME_AFTER = new RegExp(`^[t ]${TIME_OF_DAY}`, 'i');
/** Longer than any date with its time. */
const LONGEST_DATE = 60;

/** The day or month that is written at an offset, with its time of day. A day need not be real, since it may be mended. */
export function writtenDateAt(text: string, at: number): string | undefined {
  const line = plainHyphens(text.slice(at, at + LONGEST_DATE)).replace(/\s/g, ' ');
  // Only slashes tell `3/4/26` from a version.
  const short = /^\d\d?\/\d\d?\//.test(line) ? writtenDates(line, 'day', 'cell') : [];
  const found = [...daysAndMonths(line), ...short].find(
    ({ start, unit, firstDay }) => start === 0 && (unit === 'day' || firstDay('dmy')),
  );
  if (!found) return undefined;
  const end = found.end + (TIME_AFTER.exec(line.slice(found.end))?.[0].length ?? 0);
  return /[\p{L}\p{N}]/u.test(line.charAt(end)) ? undefined : text.slice(at, at + end);
}

const TIME_AHEAD = /^(?:\+(\d{1,3}) ?[mb]|(?:in |\+)?(\d{1,3}) ?(?:bulan|bln|months?|(tahun|years?))(?: lagi)?)$/;

/** A month as it is typed in a command: one that a log may have, or some time ahead, as `+3m` or `3 bulan lagi`. */
export function monthFrom(text: string, today: string): string | null {
  const typed = tidy(text).replace(/^next (\w+)$|^(\w+) depan$/, '1 $1$2');
  const [, short, spelled, inYears] = TIME_AHEAD.exec(typed) ?? [];
  const count = short ?? spelled;
  return count ? monthOf(addMonths(today, Number(count) * (inYears ? 12 : 1))) : parseMonth(text);
}
