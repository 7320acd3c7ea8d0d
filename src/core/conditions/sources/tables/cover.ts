import { areApart, contains, lengthOf, overlap, type Period } from '../../../facts/period.ts';
import type { Series, Slice } from '../../../facts/tables/series.ts';
import { addDays } from '../../../text/dates.ts';

export type Dated = Slice & { period: Period };

/** The slices that make up a range of days, none of them twice. */
export interface Cover {
  slices: Dated[];
  /** They leave no day out. */
  isWhole: boolean;
  /** One that has days of the range and cannot be added to the rest: it reaches outside, or it overlaps them. */
  misfit: Dated | undefined;
  /** One that was left out because a longer one holds it, so that the rows are not all of one kind. */
  summarised: Dated | undefined;
}

export const isDay = ({ period }: Dated): boolean => period.start === period.end;
const daysIn = (slices: Dated[]) => slices.reduce((days, { period }) => days + lengthOf(period), 0);

/** Takes each in turn, unless it overlaps one that is taken. */
function apart(slices: Dated[], prefer: 'short' | 'long'): Dated[] {
  const sign = prefer === 'short' ? 1 : -1;
  const taken = new Set<Dated>();
  for (const slice of slices.toSorted((a, b) => sign * (lengthOf(a.period) - lengthOf(b.period)))) {
    if (![...taken].some(({ period }) => overlap(period, slice.period))) taken.add(slice);
  }
  return slices.filter((slice) => taken.has(slice));
}

/** `dated` are the series' slices, by their last day. */
export function coverOf(dated: Dated[], { covered }: Series): (range: Period) => Cover {
  const hasDays = dated.some(isDay);
  const longest = dated.reduce((most, { period }) => Math.max(most, lengthOf(period)), 1);

  function firstEndingFrom(day: string): number {
    let [low, high] = [0, dated.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((dated[middle]?.period.end ?? '') < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return (range) => {
    const touching = dated
      .slice(firstEndingFrom(range.start), firstEndingFrom(addDays(range.end, longest)))
      .filter(({ period }) => overlap(period, range));
    const inside = touching.filter(({ period }) => contains(range, period));
    const isInRange = hasDays && covered.some((days) => contains(days, range));
    // A list of events has no row for a day on which nothing happened.
    if (touching.every(isDay) && isInRange) {
      const isWhole = !inside.some(({ cutShort }) => cutShort);
      return { slices: inside, isWhole, misfit: undefined, summarised: undefined };
    }
    const finest = areApart(inside.map(({ period }) => period)) ? inside : apart(inside, 'short');
    const isFinest = finest === inside || daysIn(finest) === lengthOf(range);
    const slices = isFinest ? finest : apart(inside, 'long');
    const isFilled = daysIn(slices) === lengthOf(range);
    const others = touching.filter((slice) => !slices.includes(slice));
    const misfit = isFilled
      ? undefined
      : others.find((other) => !slices.some(({ period }) => contains(period, other.period)));
    const isWhole = (isFilled || (isInRange && slices.some(isDay))) && !slices.some(({ cutShort }) => cutShort);
    return { slices, isWhole, misfit, summarised: isFinest ? undefined : others[0] };
  };
}
