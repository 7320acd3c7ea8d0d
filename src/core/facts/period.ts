import { compareText } from '../text/collections.ts';
import { addDays, monthOf, realDate } from '../text/dates.ts';
import { oncePer, remembering } from '../text/remember.ts';
import { message, type Message } from '../messages/message.ts';
import type { Period } from '../text/periods.ts';

export type { Period };

export type Unit = 'day' | 'week' | 'month';

// Every watch asks about the same few days.
const dayNumbers = remembering<number>(100_000);
const dayNumber = (day: string) => dayNumbers(day, () => Date.parse(day) / 86_400_000);

export const daysBetween = (from: string, to: string): number => dayNumber(to) - dayNumber(from);
export const lengthOf = ({ start, end }: Period): number => daysBetween(start, end) + 1;
export const overlap = (a: Period, b: Period): boolean => a.start <= b.end && b.start <= a.end;

/** Whether each starts after the one before it has ended. */
export const areApart = (periods: Period[]): boolean =>
  periods.every((period, n) => period.start > (periods[n - 1]?.end ?? ''));

/** The same days, in order and apart. */
export function joinedUp(periods: Period[]): Period[] {
  const joined: Period[] = [];
  for (const { start, end } of periods.toSorted((a, b) => compareText(a.start, b.start))) {
    const last = joined.at(-1);
    if (!last || daysBetween(last.end, start) > 1) joined.push({ start, end });
    else if (end > last.end) last.end = end;
  }
  return joined;
}

export const contains = (outer: Period, inner: Period): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The days between periods that are in order and apart. */
export const holesIn = (periods: Period[]): Period[] =>
  periods.slice(1).map(({ start }, n) => ({ start: addDays(periods[n]?.end ?? start, 1), end: addDays(start, -1) }));

export function monthAround(date: string): Period {
  const start = `${monthOf(date)}-01`;
  const last = [31, 30, 29].find((day) => realDate(start.slice(0, 4), start.slice(5, 7), day)) ?? 28;
  return { start, end: `${monthOf(date)}-${last}` };
}

export const unitOf = oncePer((period: Period): Unit | null => {
  if (period.start === period.end) return 'day';
  const [year, month, day] = period.end.split('-');
  if (period.start === `${year}-${month}-01` && !realDate(year, month, Number(day) + 1)) return 'month';
  return lengthOf(period) === 7 ? 'week' : null;
});

/** Equal for equal periods, and in the order of their last days and then their first. */
export const slotOf = (period: Period | null): string => (period ? slots(period) : '');
const slots = oncePer(({ start, end }: Period) => `${end}/${start}`);

/** `2026-09`, `2026-09-14` or `2026-09-14/2026-09-20`: how JSON and notes name a period. */
export const periodKey = oncePer((period: Period): string => {
  const unit = unitOf(period);
  if (unit === 'day') return period.start;
  return unit === 'month' ? monthOf(period.start) : `${period.start}/${period.end}`;
});

export function periodFromKey(key: string): Period | null {
  const [, month, start = '', end = start] =
    /^(?:(\d{4}-\d\d)|(\d{4}-\d\d-\d\d)(?:\/(\d{4}-\d\d-\d\d))?)$/.exec(key) ?? [];
  if ([month ?? start, month ?? end].some((date) => Number.isNaN(Date.parse(date)))) return null;
  return month ? monthAround(month) : { start, end };
}

/** A period, by its key, as people say it. */
export function periodName(key: string | null): Message {
  const period = periodFromKey(key ?? '');
  if (!period) return message('watch.period.none');
  const unit = unitOf(period);
  return message(unit === 'day' || unit === 'month' ? `watch.period.${unit}` : 'watch.period.range', { ...period });
}
