import { contains, lengthOf, overlap, periodFromKey, type Period } from '../../facts/period.ts';
import { message } from '../../messages/message.ts';
import { addDays, monthOf } from '../../text/dates.ts';
import type { Result, Scope } from '../evaluate/evaluate.ts';
import { absent, inFigures, isClose, isKnown, NO, YES } from '../evaluate/values.ts';
import { sourceOf } from '../sources/index.ts';
import { figuresOf, isFigureTest, type Condition, type Test } from '../tree.ts';
import { isMostlyBefore } from './calendar.ts';

/** What a verdict depends on, apart from the condition and the facts. */
export interface Standing {
  /** The first day that counts, unless the condition names one. With none, every period counts. */
  since: string | null;
  /** The latest review that answered this condition. */
  answer: { time: string; review?: string | null; answers: string[] } | null;
  /** The time of the entry's latest review. */
  reviewed: string | null;
}

/** Why a period does not count. */
export type Uncounted = 'answered' | 'early' | 'unchanged' | 'outside' | 'excepted' | 'running' | 'cutShort';

/** Which days count. */
export interface Window extends Standing {
  condition: Condition;
  today: string;
  /** Its first day before any review, and its first day now. Empty where every period counts. */
  opened: string;
  start: string;
  /** The periods that a review has answered, and the days before them for which it had no figures. */
  seen: Period[];
  unseen: Period[];
  /** The day of `by` or `on`. */
  last: string | null;
}

/** Among a review's answers, this marks days that it did not see. */
export const UNSEEN = 'except ';
export const isUnseen = (key: string): boolean => key.startsWith(UNSEEN);

export function windowOf(condition: Condition, { since, answer, reviewed }: Standing, today: string): Window {
  const opened = condition.from?.day ?? since ?? '';
  // A review answers the periods that it saw, and not an export that comes after it.
  const seen = answer?.answers.flatMap((key) => periodFromKey(key) ?? []) ?? [];
  const starts = seen.length > 0 ? seen.map(({ end }) => addDays(end, 1)) : [answer?.time.slice(0, 10) ?? ''];
  const start = starts.reduce((latest, day) => (day > latest ? day : latest), opened);
  return {
    condition,
    since,
    answer,
    reviewed,
    today,
    opened,
    start,
    seen,
    unseen: answer?.answers.flatMap((key) => (isUnseen(key) && periodFromKey(key.slice(UNSEEN.length))) || []) ?? [],
    last: (condition.by ?? condition.on)?.day ?? null,
  };
}

/** How many of its days stand after `except`. */
export const daysIn = (period: Period, excepted: Period[]): number =>
  excepted.some((one) => overlap(one, period))
    ? Array.from({ length: lengthOf(period) }, (_, n) => addDays(period.start, n)).filter((day) =>
        excepted.some(({ start, end }) => start <= day && day <= end),
      ).length
    : 0;

export const isMostlyIn = (period: Period, some: Period[]): boolean => 2 * daysIn(period, some) >= lengthOf(period);

/** It is not over by the day of `by`, or starts after that of `on`. */
export const isLate = ({ start, end }: Period, { condition: { by, on } }: Window): boolean =>
  by ? end > by.day : on !== null && start > on.day;

export function whyUncounted(period: Period | null, window: Window): Uncounted | null {
  const { condition, opened, start, today } = window;
  const { on, except } = condition;
  if (!period) return start > today ? 'early' : on && on.day >= today ? 'running' : null;
  if (isMostlyBefore(period, start)) return isMostlyBefore(period, opened) ? 'early' : 'answered';
  // An answer may name a month by its first day, which is how that month's row was dated then.
  if (window.seen.some((one) => contains(period, one))) return 'answered';
  if (isLate(period, window) || (on && period.end < on.day)) return 'outside';
  if (isMostlyIn(period, except)) return 'excepted';
  return period.end >= today ? 'running' : null;
}

/** The day on which a test's figures last changed, if none of them has a date. */
export function changedOn({ parts }: Result): string | null {
  let latest = '';
  for (const { found } of parts) {
    if (!found.changed) return null;
    if (found.changed > latest) latest = found.changed;
  }
  return latest || null;
}

/** It asks only about the repository as it is now. */
export const isCurrent = (test: Test): boolean =>
  (isFigureTest(test) ? figuresOf(test) : [test]).every((node) => sourceOf(node).isCurrent);

/** How a review names what it answers, where that has no period. */
export function answerKey(result: Result, fact: Scope['fact']): string | null {
  const { test, left } = result;
  if (!isFigureTest(test)) return fact(test).key;
  if (isCurrent(test)) return `count-${test.at}`;
  return left && isKnown(left) && changedOn(result) ? String(inFigures(left)) : null;
}

/** What has no period is judged by when it came about. */
export function admitting(window: Window, fact: Scope['fact']): Scope['admit'] {
  const { condition, opened, start, last, today, answer, reviewed } = window;
  const needsPeriods = condition.run !== null && (condition.run.unit !== null || condition.run.needed > 1);
  const needsDates = absent(() => message('condition.needsDates'));

  return (result, period) => {
    const { test, truth } = result;
    if (truth !== YES && truth !== NO) return result;
    const isRunless = !period && needsPeriods;
    const key = answerKey(result, fact);
    if (isCurrent(test)) {
      // Any commit may move it a little, so an answer lasts until the review that it names.
      const isAnswered = answer?.answers.includes(key ?? '') && monthOf(today) < (answer.review ?? '');
      return { ...result, isSpent: truth === YES && isAnswered };
    }
    if (!isFigureTest(test)) {
      const event = fact(test);
      if (isRunless && !event.needsNoRun) return { ...result, ...needsDates };
      if (!event.happened) return result;
      if (last && (event.time ?? today).slice(0, 10) > last)
        return { ...result, ...(event.time ? { truth: NO } : needsDates) };
      const wasSeen = event.time !== null && reviewed !== null && Date.parse(event.time) < Date.parse(reviewed);
      return { ...result, isSpent: wasSeen || answer?.answers.includes(event.key) };
    }
    const changed = changedOn(result);
    if (!changed) return result;
    if (isRunless || (last && changed > last)) return { ...result, ...needsDates };
    if (changed < opened) return { ...result, truth: NO };
    const isAnswered = answer?.answers.some((one) => isClose(Number(one), Number(key ?? NaN)));
    return { ...result, isSpent: truth === YES && (changed < start || isAnswered) };
  };
}
