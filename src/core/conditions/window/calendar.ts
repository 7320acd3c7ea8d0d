import { lengthOf, monthAround, periodKey, periodName, slotOf, unitOf, type Period } from '../../facts/period.ts';
import type { Message } from '../../messages/message.ts';
import { addDays, addMonths } from '../../text/dates.ts';
import type { Language } from '../../text/language.ts';
import { wordIn, type Words } from '../syntax/words.ts';

export type Unit = 'day' | 'week' | 'month' | 'quarter' | 'year';

/** `days` is the most that the unit has. Those with `months` go by the calendar. */
export const UNITS: Record<Unit, { words: Words; days: number; months?: number }> = {
  day: { words: { en: 'day|days', id: 'hari' }, days: 1 },
  week: { words: { en: 'week|weeks', id: 'minggu|pekan' }, days: 7 },
  month: { words: { en: 'month|months', id: 'bulan' }, days: 31, months: 1 },
  quarter: { words: { en: 'quarter|quarters', id: 'kuartal|triwulan' }, days: 92, months: 3 },
  year: { words: { en: 'year|years', id: 'tahun' }, days: 366, months: 12 },
};

export const printUnits = (count: number, unit: Unit, language: Language): string =>
  `${count} ${wordIn(UNITS[unit].words, language)}${language === 'en' && count > 1 ? 's' : ''}`;

export function shifted(day: string, count: number, unit: Unit): string {
  const { days, months } = UNITS[unit];
  return months ? addMonths(day, count * months) : addDays(day, count * days);
}

function firstDayOf(unit: Unit, day: string): string {
  const { months } = UNITS[unit];
  if (months) return addMonths(monthAround(day).start, -((Number(day.slice(5, 7)) - 1) % months));
  return unit === 'day' ? day : addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The period that holds the day. A week starts on Monday. */
export function periodAround(day: string, unit: Unit): Period {
  const start = firstDayOf(unit, day);
  return { start, end: addDays(shifted(start, 1, unit), -1) };
}

/** Every period that has a day of the range. */
export function periodsAcross({ start, end }: Period, unit: Unit): Period[] {
  const periods: Period[] = [];
  for (let one = periodAround(start, unit); one.start <= end; one = periodAround(addDays(one.end, 1), unit)) {
    periods.push(one);
    if (one.end >= end) break;
  }
  return periods;
}

const isSame = (a: Period, b: Period): boolean => a.start === b.start && a.end === b.end;

/** Null for a range that is no unit. */
export const grainOf = (period: Period): Unit | null =>
  unitOf(period) ??
  (['quarter', 'year'] as const).find((unit) => isSame(periodAround(period.start, unit), period)) ??
  null;

/** Less than half of it lies on or after the day. */
export const isMostlyBefore = (period: Period, day: string): boolean =>
  day > period.start && (day > period.end || 2 * lengthOf({ start: day, end: period.end }) < lengthOf(period));

/** Distinct periods, by their last day and then their first. */
export function inOrder(periods: Period[]): Period[] {
  const bySlot = new Map<string, Period>();
  for (const period of periods) bySlot.set(slotOf(period), period);
  return [...bySlot.keys()].sort().map((slot) => bySlot.get(slot) as Period);
}

export const nameOf = (period: Period | null): Message => periodName(period && periodKey(period));
export const dayName = (day: string): Message => periodName(day);
