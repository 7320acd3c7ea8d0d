import { addDays, monthOf } from '../../dates.ts';
import type { Fault } from '../../findings.ts';
import { quoted } from '../../text.ts';
import type { DecisionChange } from '../change.ts';
import { displayName, partOffset, placeOf, type Entry, type Defect } from '../entry.ts';
import { isPlaceholder, isVague } from '../vague.ts';

const CONDITION_HINT = 'Name something that someone can check, like `cancel if: p95 latency tops 300 ms for a week`.';

/** Faults of form in new entries, and those that the change brings into old ones or between them. */
export function formatFaults(change: DecisionChange): Fault[] {
  const toFault =
    (entry: Entry) =>
    (problem: Defect): Fault => ({
      rule: 'decision-format',
      ...placeOf(entry, problem.offset),
      message: `${displayName(entry)} ${problem.message}.`,
      hint: problem.hint,
    });
  const brought = (problems: Defect[], old: Defect[] = []) =>
    problems.filter(({ message }) => !old.some((problem) => problem.message === message));

  const inNew = change.fresh.flatMap((entry) => entry.problems.map(toFault(entry)));
  const inOld = [...change.earlier]
    .filter(([entry]) => entry.problems.length > 0)
    .flatMap(([entry, old]) => {
      const allowed = [...old.problems, ...(change.repaired(entry)?.entry.problems ?? [])];
      return brought(entry.problems, allowed).map(toFault(entry));
    });
  const oldProblems = new Map(change.before.logs.map((log) => [log.path, log.problems]));
  const between = change.after.logs.flatMap(({ path, problems }) =>
    brought(problems, oldProblems.get(path)).map(({ message, hint, offset }): Fault => ({
      rule: 'decision-format',
      path,
      line: offset + 1,
      message: `The log ${message}.`,
      hint,
    })),
  );
  return [...inNew, ...inOld, ...between];
}

export function conditionFaults(entry: Entry): Fault[] {
  const { cancelIf } = entry;
  const fault = (rule: Fault['rule'], message: string): Fault[] => [
    {
      rule,
      ...placeOf(entry, partOffset(entry, 'cancelIf')),
      message: `${displayName(entry)} ${message}`,
      hint: CONDITION_HINT,
    },
  ];
  if (cancelIf === null) return fault('decision-cancel-if', 'has no cancel condition.');
  if (isPlaceholder(cancelIf))
    return fault('decision-cancel-if', `has a placeholder for a cancel condition: ${quoted(cancelIf)}.`);
  return isVague(cancelIf)
    ? fault('decision-vague', `has a cancel condition that fits any decision: ${quoted(cancelIf)}.`)
    : [];
}

export function incompleteFaults(entry: Entry, today: string): Fault[] {
  const { date, expect, review } = entry;
  const faults: Fault[] = [];
  const add = (message: string, hint: string, offset = 0) =>
    faults.push({
      rule: 'decision-incomplete',
      ...placeOf(entry, offset),
      message: `${displayName(entry)} ${message}.`,
      hint,
    });
  if (expect === null) add('has no expectation', 'Add `expect:` with what happens if it is right, and by when.');
  if (review === null && !entry.parts.some(({ name, text }) => name === 'review' && text.trim())) {
    add('has no review month, so it will never come up', 'Add `review:` with a month, like 2027-03.');
  }
  if (review && date && review < monthOf(date)) {
    add(`is to be reviewed in ${review}, before its own date`, 'Choose a month to come.', partOffset(entry, 'review'));
  }
  // It is already tomorrow east of UTC.
  if (date && date > addDays(today, 1))
    add(`is dated ${date}, which has not come yet`, 'Date it on the day it was decided.');
  return faults;
}
