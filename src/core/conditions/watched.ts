import { holesIn, joinedUp, overlap, periodFromKey, type Period } from '../facts/period.ts';
import type { Entry } from '../logs/entry.ts';
import { message } from '../messages/message.ts';
import type { WatchInForce } from './in-force.ts';
import type { Verdict } from './verdict.ts';
import { grainOf, isMostlyBefore, nameOf, periodsAcross } from './window/calendar.ts';

// What a verdict means for its decision. A met cancel condition needs an answer, and so does a missed expectation.

export type Judgement = Verdict & Pick<WatchInForce, 'role' | 'text' | 'deadline' | 'judged'>;

export interface Watched extends Judgement {
  entry: Entry;
}

export function judgementOf(watch: WatchInForce, verdict: Verdict): Judgement {
  const { role, text, deadline, judged } = watch;
  const judgement = { ...verdict, role, text, deadline, judged };
  const month = stateOf(judgement) === 'missed' && skippedMonth(watch, verdict);
  return month
    ? { ...judgement, state: 'unknown', reason: message('expect.hole', { period: nameOf(month) }) }
    : judgement;
}

/** A month that would count, and that monthly exports skip. The expectation may have held in it. */
function skippedMonth({ compiled: { condition }, since, deadline }: WatchInForce, { history }: Verdict) {
  const periods = history.flatMap(({ period }) => periodFromKey(period ?? '') ?? []);
  if (!condition || condition.on || periods.some((period) => grainOf(period) !== 'month')) return undefined;
  const counts = (month: Period) =>
    !isMostlyBefore(month, condition.from?.day ?? since ?? '') &&
    month.end <= (deadline ?? '') &&
    !condition.except.some((excepted) => overlap(excepted, month));
  return holesIn(joinedUp(periods))
    .flatMap((hole) => periodsAcross(hole, 'month'))
    .find(counts);
}

export const isExpectation = ({ role }: Pick<Judgement, 'role'>): boolean => role === 'expect';

export type State = Verdict['state'] | 'missed' | 'open';

export function stateOf(watch: Judgement): State {
  if (!isExpectation(watch) || watch.state !== 'not-met') return watch.state;
  return watch.complete ? 'missed' : 'open';
}

export const isMetWatch = (watch: Judgement): boolean => !isExpectation(watch) && watch.state === 'met';
export const isOpenMiss = (watch: Judgement): boolean => stateOf(watch) === 'missed' && !watch.judged;
export const needsAnswer = (watch: Judgement): boolean => isMetWatch(watch) || isOpenMiss(watch);

const urgencyOf = (watch: Judgement) =>
  [isMetWatch(watch), isOpenMiss(watch), watch.state === 'unknown', true].indexOf(true);

export const byUrgency = (a: Judgement, b: Judgement): number => urgencyOf(a) - urgencyOf(b);

/** The outcome that the figures give a decision, unless a person has noted one. */
export function outcomeAmong(watches: Judgement[]): 'met' | 'missed' | undefined {
  const [state] = watches.filter((watch) => isExpectation(watch) && !watch.judged).map(stateOf);
  return state === 'met' || state === 'missed' ? state : undefined;
}
