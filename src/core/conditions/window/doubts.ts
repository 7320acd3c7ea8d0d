import { daysBetween, lengthOf } from '../../facts/period.ts';
import { message, sentences, type Message } from '../../messages/message.ts';
import { addDays } from '../../text/dates.ts';
import { evaluate, type Outcome, type Scope } from '../evaluate/evaluate.ts';
import { currencyClash, isKnown, isUnknown, UNREAD, YES, type Value } from '../evaluate/values.ts';
import { spoken } from '../syntax/words.ts';
import { figuresOf, type Logic, type Test } from '../tree.ts';
import { dayName, grainOf, nameOf, periodsAcross, shifted, UNITS } from './calendar.ts';
import type { Runs } from './runs.ts';
import type { Step, Steps } from './steps.ts';
import { isLate, whyUncounted, type Window } from './window.ts';

// Each reason why a condition that is not met is unknown, and not `not-met`.

export interface Judged extends Steps {
  logic: Logic;
  window: Window;
  scope: Scope;
  runs: (holds: (step: Step) => boolean) => Runs<Step>;
}

type Doubt = (judged: Judged) => Message | null | undefined | false;

const STALE_AFTER_DAYS = 45;
const DAYS_TO_EXPORT = 14;

const reasonOf = ({ deciding, results }: Outcome) =>
  [...deciding, ...results].find(({ truth }) => isUnknown(truth))?.reason?.();

/** A file that cannot be read matters, unless the other tests decide without it. */
const unreadFile: Doubt = ({ logic, scope, counted, newest }) => {
  const doubt = figuresOf(logic)
    .map((figure) => scope.measure(figure).doubt)
    .find(Boolean);
  const wary = { ...scope, isWary: true };
  const matters = ({ period }: Step) => isUnknown(evaluate(logic, period, wary).truth);
  return doubt && [newest, ...counted].some(matters) && doubt();
};

const otherUnit: Doubt = ({ counted, newest, window }) => {
  const [misfit, unit] = [[...counted, newest].findLast(({ fits }) => !fits), window.condition.run?.unit];
  return (
    misfit && unit && message('condition.otherUnit', { period: nameOf(misfit.period), unit: spoken(UNITS[unit].words) })
  );
};

const newestUnknown: Doubt = ({ newest, counted }) => {
  const step = [newest, ...counted.slice(-1)].find(
    ({ uncounted, news }) => uncounted !== 'excepted' && isUnknown(news),
  );
  return step && reasonOf(step);
};

const couldHaveMet: Doubt = ({ runs }) => {
  const step = runs(({ news }) => news >= UNREAD).meeting?.findLast(({ news }) => news !== YES);
  return step && sentences(reasonOf(step), message('condition.couldHaveMet', { period: nameOf(step.period) }));
};

/** As where each month's figure is dated by one day, or each export covers the last 28 days. */
const neverAdjacent: Doubt = ({ all, window }) => {
  const periods = all.flatMap(({ period }) => period ?? []);
  const starts = new Set(periods.map(({ start }) => start));
  const isSparse = periods.length > 1 && periods.every(({ end }) => !starts.has(addDays(end, 1)));
  const { needed = 1 } = window.condition.run ?? {};
  // Between two months, a month may simply be missing.
  return (
    needed > 1 &&
    isSparse &&
    periods.some((period) => lengthOf(period) < 28 || !grainOf(period)) &&
    message('condition.neverAdjacent')
  );
};

const noRoom: Doubt = ({ all, counted, window }) => {
  const { condition, last, start, answer } = window;
  if (!last || answer) return null;
  const { needed = 1, unit = null } = condition.run ?? {};
  const counts = (period: Step['period']) => [null, 'running'].includes(whyUncounted(period, window));
  // An export's weeks may start on any day, so there may be room for one more.
  const room =
    unit && start ? periodsAcross({ start, end: last }, unit).filter(counts).length + Number(unit === 'week') : needed;
  const isPast = counted.length === 0 && all.some(({ period }) => period && isLate(period, window));
  return (last < start || room < needed || isPast) && message('condition.noRoom', { last: dayName(last) });
};

const neverWhole: Doubt = ({ counted, all }) => {
  const cut = all.findLast(({ uncounted }) => uncounted === 'cutShort');
  return cut && counted.length === 0 && message('condition.neverWhole', { period: nameOf(cut.period) });
};

/** A day in a file's name may have been taken for a year. A plan may start next month. */
const allAhead: Doubt = ({ all: [first], window }) =>
  first?.period &&
  daysBetween(window.today, first.period.start) > 3 * STALE_AFTER_DAYS &&
  message('condition.allAhead', { period: nameOf(first.period) });

/** The figures up to the day of `by` or `on` are in. */
export function isComplete({ newest: { period, uncounted }, window: { last, today } }: Judged): boolean {
  if (!last || uncounted === 'running' || uncounted === 'cutShort') return false;
  if (!period) return today > last;
  if (uncounted === 'outside') return false;
  const [next, grain] = [addDays(period.end, 1), grainOf(period)];
  return (grain ? shifted(next, 1, grain) : addDays(next, lengthOf(period))) > addDays(last, 1);
}

const stale: Doubt = (judged) => {
  const { newest, window } = judged;
  const { period, results } = newest;
  if (!period || isComplete(judged)) return null;
  if (daysBetween(period.end, window.today) <= Math.max(STALE_AFTER_DAYS, lengthOf(period) + DAYS_TO_EXPORT))
    return null;
  const path = results.flatMap(({ parts }) => parts)[0]?.found.origin?.().path ?? '';
  return message('condition.stale', { period: nameOf(period), path });
};

/** A bare threshold cannot be meant for two currencies, so this doubt overrules a watch that is met too. */
export function mixedCurrencies(counted: Step[]): Message | null {
  const firsts = new Map<Test, Value>();
  for (const { test, left, right } of counted.flatMap(({ results }) => results)) {
    if (!left || !right || !isKnown(left) || !isKnown(right)) continue;
    if (!left.currency || !right.written || right.currency || right.number === 0) continue;
    const first = firsts.get(test) ?? left;
    firsts.set(test, first);
    const clash = currencyClash(first, left);
    if (clash) return clash.reason();
  }
  return null;
}

const DOUBTS = [unreadFile, otherUnit, newestUnknown, couldHaveMet, neverAdjacent, noRoom, neverWhole, allAhead, stale];

export function whyUnknown(judged: Judged): Message | null {
  for (const doubt of DOUBTS) {
    const reason = doubt(judged);
    if (reason) return reason;
  }
  return null;
}
