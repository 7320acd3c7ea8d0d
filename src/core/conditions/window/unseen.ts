import { holesIn, joinedUp, lengthOf, periodKey, type Period } from '../../facts/period.ts';
import { addDays } from '../../text/dates.ts';
import type { Scope } from '../evaluate/evaluate.ts';
import { isUnknown, YES } from '../evaluate/values.ts';
import type { Logic } from '../tree.ts';
import { runsAmong } from './runs.ts';
import { stepsOf, type Step } from './steps.ts';
import { isMostlyIn, UNSEEN, type Window } from './window.ts';

// A review answers the periods that it saw. It stores the days that it had no figures for, as their export may yet come.

/** A run of days can be long, and a note's heading is one line. */
const MOST_KEYS = 12;

/** The days of the window that have no figures, though later ones have. */
export function gapsIn(all: Step[], { opened, condition }: Window): Period[] {
  const judged = all.flatMap(({ period, news, uncounted }) =>
    period && !isUnknown(news) && uncounted !== 'cutShort' ? period : [],
  );
  const [first] = judged;
  if (!first) return [];
  const before = opened ? [{ start: '1970-01-01', end: addDays(opened, -1) }] : [];
  return holesIn(joinedUp([...before, ...judged, ...condition.except])).filter(
    (gap) => gap.start !== opened || 2 * lengthOf(gap) >= lengthOf(first),
  );
}

/** How a review names the periods that it answers. A late export may meet the watch before those of the last answer. */
export function answeredPeriods(meeting: Step[], gaps: Period[], { seen }: Window): string[] {
  const met = meeting.flatMap(({ period }) => period ?? []);
  const periods = [...met, ...seen.filter(({ start }) => met.length > 0 && met.every(({ end }) => end < start))];
  const unseen = gaps.filter(({ end }) => periods.some(({ start }) => end < start));
  return [
    ...periods.slice(-MOST_KEYS).map(periodKey),
    ...unseen.slice(-MOST_KEYS).map((gap) => UNSEEN + periodKey(gap)),
  ];
}

/** The run that such an export completes. Periods that the review saw may be part of it, but none that it answered. */
export function lateRun(all: Step[], logic: Logic, window: Window, scope: Scope, excepted: Period[]): Step[] | null {
  const holds = ({ news }: Step) => news === YES;
  const isLate = (step: Step) => holds(step) && step.period !== null && isMostlyIn(step.period, window.unseen);
  if (!all.some(isLate)) return null;
  const unanswered = stepsOf(logic, { ...window, start: window.opened }, scope).all;
  const steps = all.filter((_, n) => !unanswered[n]?.uncounted);
  const { run } = window.condition;
  const reach = (run?.among ?? 1) - 1;
  const runs = steps.map((step, n) =>
    isLate(step) ? runsAmong(steps.slice(Math.max(0, n - reach), n + reach + 1), run, excepted)(holds).meeting : null,
  );
  return runs.findLast((meeting) => meeting?.some(isLate)) ?? null;
}
