import { lengthOf, type Period } from '../../facts/period.ts';
import { message } from '../../messages/message.ts';
import { addDays, addMonths } from '../../text/dates.ts';
import { absent, clash, isKnown, unreadFor, valueOf, type Unknown, type Value } from '../evaluate/values.ts';
import { spoken, type Words } from '../syntax/words.ts';
import type { Amount } from '../syntax/literals.ts';
import { grainOf, isMostlyBefore, nameOf, periodAround, UNITS, type Unit } from '../window/calendar.ts';
import { calculate } from './arithmetic.ts';
import { compare } from './comparisons.ts';

export const DIRECTIONS = {
  falls: { words: { en: 'falls|drops', id: 'turun' }, operator: '-', moved: 'below', reached: 'atMost' },
  rises: { words: { en: 'rises|grows', id: 'naik' }, operator: '+', moved: 'above', reached: 'atLeast' },
} as const;

export type Direction = keyof typeof DIRECTIONS;

interface Earlier {
  words: Words;
  /** How it is said back. */
  plainly: Words;
  /** The unit that the periods must have. */
  unit?: Unit;
  /** `whole` are the periods that the figure has in full, and `start` is the window's first day. */
  find: (period: Period, whole: Period[], start: string) => Period | undefined;
}

function before(period: Period): Period {
  const [grain, end] = [grainOf(period), addDays(period.start, -1)];
  return grain && UNITS[grain].months
    ? periodAround(end, grain)
    : { start: addDays(period.start, -lengthOf(period)), end };
}

/** Three days are not compared with thirty. */
const isAlike = (a: Period, b: Period) =>
  Math.abs(lengthOf(a) - lengthOf(b)) <= Math.max(lengthOf(a), lengthOf(b)) / 10;

function yearBefore(period: Period): Period {
  const grain = grainOf(period);
  // 52 weeks, so that a week starts on the same day of the week.
  if (grain === 'week') return { start: addDays(period.start, -364), end: addDays(period.end, -364) };
  const start = addMonths(period.start, -12);
  return grain ? periodAround(start, grain) : { start, end: addMonths(period.end, -12) };
}

const last = (unit: Unit, en: string, id: string): Earlier => ({
  words: { en: `last ${en}|the ${en} before`, id: `${id} lalu|${id} sebelumnya` },
  plainly: { en: `the ${en} before`, id: `${id} sebelumnya` },
  unit,
  find: before,
});

export const BASELINES = {
  period: {
    words: { en: 'last period|the period before', id: 'periode lalu|periode sebelumnya' },
    plainly: { en: 'the period before', id: 'periode sebelumnya' },
    find(period, whole) {
      const usual = before(period);
      return grainOf(period) ? usual : (whole.find((one) => one.end === usual.end && isAlike(one, period)) ?? usual);
    },
  },
  week: last('week', 'week', 'minggu'),
  month: last('month', 'month', 'bulan'),
  quarter: last('quarter', 'quarter', 'kuartal'),
  year: {
    words: { en: 'last year', id: 'tahun lalu' },
    plainly: { en: 'the same period a year before', id: 'periode yang sama setahun sebelumnya' },
    find: yearBefore,
  },
  start: {
    words: { en: 'the start', id: 'awal' },
    plainly: { en: 'what it was when the watch began', id: 'angkanya saat pantauan dimulai' },
    find(period, whole, start) {
      const earlier = whole.findLast((one) => one.end < start && isAlike(one, period));
      return earlier ?? whole.find((one) => !isMostlyBefore(one, start) && isAlike(one, period));
    },
  },
} satisfies Record<string, Earlier>;

export type Baseline = keyof typeof BASELINES;

export const unitNeededBy = (baseline: Baseline): Unit | undefined => (BASELINES[baseline] as Earlier).unit;

/** The period that this one is compared with. */
export function baselineOf(baseline: Baseline, period: Period, whole: Period[], start: string): Period | Unknown {
  const { unit, find }: Earlier = BASELINES[baseline];
  if (unit && grainOf(period) !== unit)
    return unreadFor(message('condition.otherUnit', { period: nameOf(period), unit: spoken(UNITS[unit].words) }));
  return find(period, whole, start) ?? absent(() => message('condition.noBaseline'));
}

/** The figure that has to be reached. A percentage is a part of the earlier figure, never points. */
export function targetOf(direction: Direction, earlier: Value, by: Amount | null): Value | Unknown {
  if (!by || !Number.isFinite(earlier.number)) return earlier;
  const step = by.percent ? { ...earlier, number: (Math.abs(earlier.number) * by.value) / 100 } : valueOf(by);
  return calculate(DIRECTIONS[direction].operator, earlier, step);
}

export function hasChanged(
  direction: Direction,
  now: Value,
  earlier: Value,
  target: Value | Unknown,
): boolean | Unknown {
  const { moved, reached } = DIRECTIONS[direction];
  if (!isKnown(target)) return target;
  // From 0 to 0 reaches any percentage of 0, and is no change.
  const hasMoved = clash(now, target) ?? compare(moved, now, earlier);
  return hasMoved === true ? compare(reached, now, target) : hasMoved;
}
