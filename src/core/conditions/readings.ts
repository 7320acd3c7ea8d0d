import { periodKey } from '../facts/period.ts';
import { message, type Message } from '../messages/message.ts';
import { oncePer } from '../text/remember.ts';
import { describeExpression } from './describe.ts';
import type { Result } from './evaluate/evaluate.ts';
import { inFigures, isKnown, NO, YES, type Unknown, type Value } from './evaluate/values.ts';
import { sourceOf } from './sources/index.ts';
import type { Fact } from './sources/source.ts';
import { isFigureTest } from './tree.ts';
import type { FigureReading, Reading, TestReading } from './verdict.ts';
import type { Step } from './window/steps.ts';

/** Every period repeats the same names. */
const nameOf = oncePer(describeExpression);

const holdsOf = (truth: number) => (truth === YES ? true : truth === NO ? false : null);
const known = (value: Value | Unknown | undefined) => (value && isKnown(value) ? value : null);

const numberOf = (value: Value | null, percent: boolean) =>
  value && !value.bound && Number.isFinite(value.number) ? inFigures(value, percent) : null;

function shownOf(value: Value | null, percent: boolean): Message | null {
  if (!value) return null;
  if (!Number.isFinite(value.number)) return message('condition.infinite', { isNegative: value.number < 0 });
  return message('condition.amount', {
    value: inFigures(value, percent),
    percent,
    currency: value.currency,
    bound: value.bound,
  });
}

function figureReading({ figure, found }: Result['parts'][number]): FigureReading {
  const {
    period = null,
    rows = 0,
    files = 0,
    row = null,
    path = null,
    label = null,
    line = null,
  } = found.origin?.() ?? {};
  const value = known(found.value);
  const percent = value?.unit === 'percent';
  return {
    name: nameOf(figure),
    period: period && periodKey(period),
    value: numberOf(value, percent),
    shown: shownOf(value, percent) ?? message('condition.noValue'),
    ...{ rows, files, row, path, label, line },
    isCurrent: sourceOf(figure).isCurrent,
  };
}

export const foundReading = (found: NonNullable<Fact['found']>): FigureReading => ({
  ...found,
  ...{ period: null, value: null, rows: 0, files: 1, row: null, label: found.path, isCurrent: true },
});

function testReading(result: Result, isDetailed: boolean): TestReading {
  const [left, right] = [known(result.left), known(result.right)];
  // A share is shown as what it is compared with.
  const isPercent = (value: Value | null, other: Value | null) =>
    value?.unit === 'percent' || (other?.unit === 'percent' && (value?.unit !== 'plain' || value.number === 0));
  const percent = isPercent(left, right);
  const origin = result.parts[0]?.found.origin?.(true);
  return {
    subject: isFigureTest(result.test) ? nameOf(result.test.left) : null,
    holds: holdsOf(result.truth),
    value: numberOf(left, percent),
    threshold: numberOf(right, isPercent(right, left)),
    percent,
    shown: shownOf(left, percent),
    shownThreshold: shownOf(right, isPercent(right, left)),
    row: result.row?.name() || null,
    path: origin?.path ?? null,
    label: origin?.label ?? null,
    line: origin?.line ?? null,
    figures: isDetailed ? result.parts.map(figureReading) : [],
  };
}

/** The place of the test that gave the step its truth. One on figures comes before an event. */
export function decidingTest({ news, deciding, results }: Step): number | null {
  const decider = deciding.find(({ test }) => isFigureTest(test)) ?? deciding[0];
  return decider && holdsOf(news) !== null ? results.indexOf(decider) : null;
}

export function readingOf(step: Step, isDetailed: boolean): Reading[] {
  const tests = step.results.map((result) => testReading(result, isDetailed));
  const first = tests[step.results.findIndex(({ test }) => isFigureTest(test))];
  const period = step.period && periodKey(step.period);
  // A spread with more keys behind it is many times slower.
  return first
    ? [Object.assign({ period, tests, decidedBy: decidingTest(step) }, first, { holds: holdsOf(step.news) })]
    : [];
}
