import { overlap, type Period } from '../../facts/period.ts';
import { evaluate, periodsOf, type Outcome, type Result, type Scope } from '../evaluate/evaluate.ts';
import { ABSENT, isUnknown, NO, YES } from '../evaluate/values.ts';
import { figuresOf, type Logic } from '../tree.ts';
import { grainOf } from './calendar.ts';
import { changedOn, isLate, whyUncounted, type Uncounted, type Window } from './window.ts';

/** The whole condition in one period. */
export interface Step extends Outcome {
  period: Period | null;
  uncounted: Uncounted | null;
  /** It is of the unit that the run is counted in. */
  fits: boolean;
}

export interface Steps {
  /** Oldest first. Where no figure has a date, it is the one step that has no period. */
  all: Step[];
  counted: Step[];
  /** With no period, only an event or an undated figure can hold. */
  undated: Step;
  /** The one that says whether the figures are in order today. */
  newest: Step;
}

const isCutShort = ({ parts }: Result) => parts.some(({ found }) => found.cutShort);

export function stepsOf(logic: Logic, window: Window, scope: Scope): Steps {
  const unit = window.condition.run?.unit;
  const wholeOnly: Scope = {
    ...scope,
    admit: (result, period) => (isCutShort(result) ? { ...result, truth: ABSENT } : scope.admit(result, period)),
  };

  function stepAt(period: Period | null): Step {
    const found = evaluate(logic, period, scope);
    // The period counts after all if the tests that have all of it decide by themselves.
    const decided = found.results.some(isCutShort) ? evaluate(logic, period, wholeOnly) : found;
    const isCut = decided !== found && decided.news !== YES && decided.news !== NO;
    const outcome = isCut ? found : decided;
    const { truth, news, results, deciding } = outcome;
    const fits = !period || !unit || grainOf(period) === unit;
    const isOld = !period && results.every((result) => (changedOn(result) ?? window.opened) < window.opened);
    const uncounted =
      !period && truth === YES && news !== YES
        ? 'answered'
        : (whyUncounted(period, window) ?? (isOld ? 'unchanged' : isCut ? 'cutShort' : null));
    return { truth, results, deciding, news: fits ? news : ABSENT, period, uncounted, fits };
  }

  const periods = periodsOf(figuresOf(logic), scope);
  const ofUnit = new Set(unit ? periods.filter((period) => grainOf(period) === unit) : periods);
  // A month's total above its days is no period of a run of days.
  const dated = periods
    .filter((period) => ofUnit.has(period) || ![...ofUnit].some((one) => overlap(one, period)))
    .map(stepAt);
  const undated = stepAt(null);
  const all = dated.length > 0 ? dated : [undated];

  const begun = all.filter(({ period }) => !period || (period.start <= window.today && !isLate(period, window)));
  // One report may already have the month that is running, and the other not yet. A plan has blanks for it.
  const isPassedOver = ({ uncounted, news }: Step) =>
    uncounted === 'excepted' || ((uncounted === 'running' || uncounted === 'cutShort') && isUnknown(news));
  const newest = begun.findLast((step) => !isPassedOver(step)) ?? begun.at(-1) ?? all[0] ?? undated;
  return { all, counted: all.filter(({ uncounted }) => !uncounted), undated, newest };
}
