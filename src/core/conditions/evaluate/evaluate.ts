import type { Period } from '../../facts/period.ts';
import type { Reason } from '../../facts/tables/series.ts';
import { message } from '../../messages/message.ts';
import { oncePer } from '../../text/remember.ts';
import { calculate } from '../operators/arithmetic.ts';
import { baselineOf, DIRECTIONS, hasChanged, targetOf } from '../operators/change.ts';
import { compare } from '../operators/comparisons.ts';
import type { Event, Figure } from '../sources/index.ts';
import type { Candidate, Fact, Found, Measure } from '../sources/source.ts';
import {
  figuresIn,
  figuresOf,
  isFigureTest,
  testsIn,
  type Change,
  type Compare,
  type Expression,
  type Logic,
  type Test,
} from '../tree.ts';
import type { Amount } from '../syntax/literals.ts';
import { inOrder, nameOf } from '../window/calendar.ts';
import { absent, isKnown, isUnknown, NO, unread, unreadFor, valueOf, YES, type Unknown, type Value } from './values.ts';

/** One test in one period. */
export interface Result {
  test: Test;
  truth: number;
  reason?: Reason;
  /** For a change, `right` is the figure that had to be reached. */
  left?: Value | Unknown;
  right?: Value | Unknown;
  /** Every figure that went into it. */
  parts: { figure: Figure; found: Found }[];
  row?: Candidate;
  /** A review has answered it. */
  isSpent?: boolean;
}

export interface Outcome {
  truth: number;
  /** The same, except that what a review has answered raises nothing by itself. It still does its part in an `and`. */
  news: number;
  /** One for each test, and those of them that `news` comes from. */
  results: Result[];
  deciding: Result[];
}

export interface Scope {
  measure: (figure: Figure) => Measure;
  fact: (event: Event) => Fact;
  /** The window's first day. */
  start: string;
  /** Lets the window overrule a result, such as one that has no date and is too old. */
  admit: (result: Result, period: Period | null) => Result;
  /** Takes every figure for unknown whose files could not all be read. */
  isWary?: boolean;
}

const writtenValue = oncePer((amount: Amount): Value => ({ ...valueOf(amount), written: true }));

type Parts = Result['parts'];

function valueAt(
  expression: Expression,
  period: Period | null,
  scope: Scope,
  parts: Parts,
  row?: Candidate,
): Value | Unknown {
  switch (expression.kind) {
    case 'amount':
      return writtenValue(expression);
    case 'arithmetic': {
      const left = valueAt(expression.left, period, scope, parts, row);
      return calculate(expression.operator, left, valueAt(expression.right, period, scope, parts, row));
    }
    case 'rowOrColumn':
      return valueAt(expression.row, period, scope, parts, row);
    default: {
      const { at, doubt } = scope.measure(expression);
      const found = scope.isWary && doubt ? { value: unread(doubt) } : at(period, row);
      parts.push({ figure: expression, found });
      return found.value;
    }
  }
}

export const periodsOf = (figures: Figure[], { measure }: Pick<Scope, 'measure'>): Period[] =>
  inOrder(figures.flatMap((figure) => measure(figure).periods));

/** Each period's earlier one. It is looked for once, however many rows ask. */
const baselinesIn = oncePer((scope: Scope) =>
  oncePer(({ left, baseline }: Change) => {
    const measures = figuresIn(left).map(scope.measure);
    const whole = periodsOf(figuresIn(left), scope).filter((period) => !measures.some(({ at }) => at(period).cutShort));
    return oncePer((period: Period) => baselineOf(baseline, period, whole, scope.start));
  }),
);

function earlierValue(test: Change, period: Period | null, scope: Scope, parts: Parts, row?: Candidate) {
  const earlier = period ? baselinesIn(scope)(test)(period) : unread(() => message('condition.needsDates'));
  if ('reason' in earlier) return earlier;
  const own: Parts = [];
  const value = valueAt(test.left, earlier, scope, own, row);
  // It is the period in question that counts or does not, so this one is unknown instead.
  parts.push(...own.map(({ figure, found }) => ({ figure, found: { ...found, cutShort: false } })));
  return own.some(({ found }) => found.cutShort) ? absent(() => message('condition.partBaseline')) : value;
}

/** 1 where it holds for a high figure, -1 for a low one, and 0 for an exact one. */
function wayOf(test: Compare | Change): number {
  const way = test.kind === 'change' ? DIRECTIONS[test.direction].moved : test.comparison;
  return { above: 1, atLeast: 1, below: -1, atMost: -1, equal: 0 }[way];
}

function judgeFigures(test: Compare | Change, period: Period | null, scope: Scope, row?: Candidate): Result {
  const parts: Parts = [];
  const left = valueAt(test.left, period, scope, parts, row);
  const other =
    test.kind === 'compare'
      ? valueAt(test.right, period, scope, parts, row)
      : earlierValue(test, period, scope, parts, row);
  const right = test.kind === 'change' && isKnown(other) ? targetOf(test.direction, other, test.by) : other;
  let holds: boolean | Unknown;
  if (!isKnown(left)) holds = isKnown(other) || left.truth <= other.truth ? left : other;
  else if (!isKnown(other)) holds = other;
  else
    holds =
      test.kind === 'compare' ? compare(test.comparison, left, other) : hasChanged(test.direction, left, other, right);
  // More rows would not undo that a sum is high.
  const lacking = holds === true && wayOf(test) <= 0 && parts.find(({ found }) => found.mayLack)?.found.mayLack;
  if (lacking) holds = unread(lacking);
  if (typeof holds === 'boolean') return { test, truth: holds ? YES : NO, left, right, parts, row };
  return { test, truth: holds.truth, reason: holds.reason, left, right, parts, row };
}

function judgeEvent(test: Event, scope: Scope): Result {
  const fact = scope.fact(test);
  return {
    test,
    parts: [],
    ...(fact.happened === null ? absent(() => fact.reason) : { truth: fact.happened ? YES : NO }),
  };
}

/** How far the first test is past its threshold. The row that is furthest is the one to name. */
function marginOf({ results: [first] }: Outcome): number {
  const { test, left, right } = first ?? {};
  if (!test || !isFigureTest(test) || !left || !right || !isKnown(left) || !isKnown(right)) return -Infinity;
  const above = left.number - right.number;
  return wayOf(test) === 0 ? -Math.abs(above) : wayOf(test) * above;
}

function bestRow(body: Logic, rows: Candidate[], period: Period | null, scope: Scope): Outcome {
  let best = evaluate(body, period, scope, rows[0]);
  for (const row of rows.slice(1)) {
    const next = evaluate(body, period, scope, row);
    if ((next.news - best.news || next.truth - best.truth || marginOf(next) - marginOf(best)) > 0) best = next;
  }
  return best;
}

function doubted({ results }: Outcome, doubt: Unknown): Outcome {
  const all = results.map((result) => ({ ...result, ...doubt }));
  return { truth: doubt.truth, news: doubt.truth, results: all, deciding: all };
}

/** A row that had a figure and is listed no more may have fallen to nothing. */
function vanishedRow(body: Logic, period: Period | null, scope: Scope, rowsIn: (period: Period) => Candidate[]) {
  const fall = testsIn(body).find((test): test is Change => test.kind === 'change' && test.direction === 'falls');
  const earlier = fall && period && baselinesIn(scope)(fall)(period);
  if (!earlier || 'reason' in earlier) return undefined;
  const listed = new Set(rowsIn(period).map((row) => row.key()));
  return rowsIn(earlier).find((row) => {
    const before = !listed.has(row.key()) && valueAt(fall.left, earlier, scope, [], row);
    return before && (!isKnown(before) || before.number > 0);
  });
}

function anyRow(body: Logic, period: Period | null, scope: Scope): Outcome {
  const measures = figuresOf(body).map(scope.measure);
  const { candidates = () => [], groupings } = measures.find((measure) => measure.candidates) ?? {};
  const bestBy = (by?: string) => bestRow(body, candidates(period, by), period, scope);
  const best = bestBy();
  if (isUnknown(best.truth)) return best;
  // Of a list, it may mean any person or any project.
  const columns = groupings?.() ?? [];
  if (columns.some((by) => bestBy(by).truth === (best.truth === YES ? NO : YES)))
    return doubted(best, unreadFor(message('condition.whichRows', { columns })));
  const gone = best.truth === NO && vanishedRow(body, period, scope, candidates);
  return gone
    ? doubted(
        best,
        absent(() => message('condition.rowGone', { row: gone.name(), period: nameOf(period) })),
      )
    : best;
}

/** The tests in one period, or with no period. `row` is what `of any row` stands for. */
export function evaluate(logic: Logic, period: Period | null, scope: Scope, row?: Candidate): Outcome {
  if (logic.kind === 'anyRow') return anyRow(logic.body, period, scope);
  if (logic.kind === 'join') {
    const outcomes = logic.operands.map((operand) => evaluate(operand, period, scope, row));
    const truth = (logic.join === 'and' ? Math.min : Math.max)(...outcomes.map((one) => one.truth));
    const news = Math.min(truth, Math.max(...outcomes.map((one) => one.news)));
    const deciding = outcomes.flatMap((one) => (one.news === news ? one.deciding : []));
    return { truth, news, results: outcomes.flatMap(({ results }) => results), deciding };
  }
  const result = scope.admit(
    isFigureTest(logic) ? judgeFigures(logic, period, scope, row) : judgeEvent(logic, scope),
    period,
  );
  return { truth: result.truth, news: result.isSpent ? NO : result.truth, results: [result], deciding: [result] };
}
