import { daysBetween, lengthOf, type Period } from '../../facts/period.ts';
import { addDays } from '../../text/dates.ts';
import type { Run } from '../tree.ts';
import { daysIn } from './window.ts';

interface InTime {
  period: Period | null;
}

/** How many periods are missing between two. An overlap counts as one, and an excepted period as none. */
function missingBetween(before: Period | null, next: Period | null, excepted: Period[]): number {
  const days = before && next ? daysBetween(before.end, next.start) - 1 : -1;
  if (days === 0) return 0;
  if (!before || !next || days < 0) return 1;
  const skipped = daysIn({ start: addDays(before.end, 1), end: addDays(next.start, -1) }, excepted);
  return Math.max(skipped > 0 ? 0 : 1, Math.round((days - skipped) / lengthOf(next)));
}

export interface Runs<Step> {
  /** The latest run that is long enough. */
  meeting: Step[] | null;
  /** The one that the last step ends. */
  current: Step[];
}

/** Finds the runs among periods that are in order, for any test of whether one holds. */
export function runsAmong<Step extends InTime>(steps: Step[], run: Run | null, excepted: Period[]) {
  const { needed, among } = run ?? { needed: 1, among: 1 };
  const places: number[] = [];
  steps.forEach(({ period }, n) => {
    const before = steps[n - 1];
    places.push(before ? (places[n - 1] ?? 0) + 1 + missingBetween(before.period, period, excepted) : 0);
  });

  return (holds: (step: Step) => boolean): Runs<Step> => {
    const holding = steps.map(holds);
    function endingAt(last: number): Step[] {
      const distance = (n: number) => (places[last] ?? 0) - (places[n] ?? 0);
      const isIn = (n: number) => (needed === among ? holding[n] && distance(n) === last - n : distance(n) < among);
      let first = last + 1;
      while (first > 0 && isIn(first - 1)) first -= 1;
      return steps.slice(first, last + 1).filter((_, n) => holding[first + n]);
    }
    const last = holding.findLastIndex((isHolding, n) => isHolding && endingAt(n).length >= needed);
    return { meeting: last < 0 ? null : endingAt(last), current: endingAt(steps.length - 1) };
  };
}
