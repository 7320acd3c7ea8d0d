import { holesIn, periodFromKey, unitOf } from '../facts/period.ts';
import type { Entry } from '../logs/entry.ts';
import { message } from '../messages/message.ts';
import type { WatchInForce } from './in-force.ts';
import type { Verdict } from './verdict.ts';
import { nameOf } from './window/calendar.ts';

// What a verdict means for its decision. A met cancel condition needs an answer, and so does a missed expectation.

export type Judgement = Verdict & Pick<WatchInForce, 'role' | 'text' | 'deadline' | 'judged'>;

export interface Watched extends Judgement {
  entry: Entry;
}

export function judgementOf({ role, text, deadline, judged }: WatchInForce, verdict: Verdict): Judgement {
  const judgement = { ...verdict, role, text, deadline, judged };
  if (stateOf(judgement) !== 'missed') return judgement;
  // It may have held in a month whose export is not there.
  const periods = verdict.readings.flatMap(({ period }) => periodFromKey(period ?? '') ?? []);
  const all = verdict.history.flatMap(({ period }) => periodFromKey(period ?? '') ?? []);
  const [start = '', end = ''] = [periods[0]?.start, periods.at(-1)?.end];
  const isMonthly = periods.every((period) => unitOf(period) === 'month');
  const hole = isMonthly && holesIn(all).find((one) => one.start > start && one.end < end);
  return hole
    ? { ...judgement, state: 'unknown', reason: message('expect.hole', { period: nameOf(hole) }) }
    : judgement;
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
