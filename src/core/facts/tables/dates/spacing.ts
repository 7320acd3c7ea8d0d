import type { DateUnit } from '../../../text/date-grammar.ts';
import { addDays, addMonths } from '../../../text/dates.ts';
import { periodFrom, type Period } from '../../../text/periods.ts';
import { daysBetween, monthAround } from '../../period.ts';

// What the dates of a column say together about how long each of its periods is.

const UNIT_WORDS: [DateUnit, RegExp][] = [
  // "Hari Minggu" is Sunday, but no column is called that.
  ['day', /\b(?:day|daily|hari|harian)\b/],
  ['week', /\b(?:week|weekly|minggu|mingguan|pekan)\b/],
  ['month', /\b(?:month|monthly|bulan|bulanan|bln)\b/],
  ['quarter', /\b(?:quarter|kuartal|triwulan)\b/],
];
export const unitInHeader = (words: string): DateUnit | null =>
  UNIT_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;

/** Rows on the first or the last of each month are months, and rows seven days apart are weeks. */
export function unitOfSpacing(days: string[]): DateUnit {
  const sorted = days.toSorted();
  const gaps = sorted.slice(1).map((day, n) => daysBetween(sorted[n] ?? day, day));
  if (gaps.length === 0) return 'day';
  const allMatch = (pattern: RegExp, list: string[]) => list.every((day) => pattern.test(day));
  for (const starts of [sorted, sorted.map((day) => addDays(day, 1))]) {
    if (!allMatch(/-01$/, starts)) continue;
    if (gaps.length > 1 && allMatch(/-(?:01|04|07|10)-01$/, starts))
      return gaps.every((gap) => gap > 360) ? 'day' : 'quarter';
    return gaps.some((gap) => gap <= 62) ? 'month' : 'day';
  }
  return gaps.includes(7) && gaps.every((gap) => gap % 7 === 0) ? 'week' : 'day';
}

/** The period of this unit that a day stands for. */
export function periodAround(day: string, unit: DateUnit, endsIt: boolean): Period {
  if (unit === 'day' || unit === 'week') return periodFrom(unit === 'week' && endsIt ? addDays(day, -6) : day, unit);
  const { start } = monthAround(day);
  return periodFrom(addMonths(start, unit === 'quarter' ? -((Number(day.slice(5, 7)) - 1) % 3) : 0), unit);
}

export const spanOf = (periods: Period[]): Period | null =>
  periods.reduce<Period | null>(
    (span, { start, end }) => ({
      start: span && span.start < start ? span.start : start,
      end: span && span.end > end ? span.end : end,
    }),
    null,
  );
