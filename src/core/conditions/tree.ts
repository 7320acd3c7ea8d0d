import type { Period } from '../facts/period.ts';
import { oncePer } from '../text/remember.ts';
import type { Operator } from './operators/arithmetic.ts';
import type { Baseline, Direction } from './operators/change.ts';
import type { Comparison } from './operators/comparisons.ts';
import type { Event, Figure } from './sources/index.ts';
import type { Amount, Day, Placed } from './syntax/literals.ts';
import type { Unit } from './window/calendar.ts';

export interface Arithmetic extends Placed {
  kind: 'arithmetic';
  operator: Operator;
  left: Expression;
  right: Expression;
}

/** A bare name on the right of a comparison, in a checked tree. The exports decide which of the two it is. */
export interface RowOrColumn extends Placed {
  kind: 'rowOrColumn';
  row: Expression;
  column: Expression;
}

export type Expression = Amount | Figure | Arithmetic | RowOrColumn;

export interface Compare extends Placed {
  kind: 'compare';
  comparison: Comparison;
  left: Expression;
  right: Expression;
}

export interface Change extends Placed {
  kind: 'change';
  direction: Direction;
  left: Expression;
  by: Amount | null;
  baseline: Baseline;
}

export type Test = Compare | Change | Event;

export interface Join extends Placed {
  kind: 'join';
  join: 'and' | 'or';
  operands: Logic[];
}

/** In a checked tree, the tests that one row must pass. */
export interface AnyRow extends Placed {
  kind: 'anyRow';
  body: Logic;
}

export type Logic = Test | Join | AnyRow;

/** It must hold in `needed` of `among` adjacent periods, of this unit if one is named. */
export interface Run extends Placed {
  needed: number;
  among: number;
  unit: Unit | null;
}

export interface Condition {
  logic: Logic;
  run: Run | null;
  from: Day | null;
  by: Day | null;
  on: Day | null;
  except: (Period & Placed)[];
}

export const isFigureTest = (logic: Logic): logic is Compare | Change =>
  logic.kind === 'compare' || logic.kind === 'change';

/** From left to right. */
export function testsIn(logic: Logic): Test[] {
  if (logic.kind === 'join') return logic.operands.flatMap(testsIn);
  return logic.kind === 'anyRow' ? testsIn(logic.body) : [logic];
}

export const sidesOf = (test: Compare | Change): Expression[] =>
  test.kind === 'compare' ? [test.left, test.right] : [test.left];

export function leavesIn(expression: Expression): (Figure | Amount)[] {
  if (expression.kind === 'arithmetic') return [expression.left, expression.right].flatMap(leavesIn);
  return expression.kind === 'rowOrColumn' ? [expression.row, expression.column].flatMap(leavesIn) : [expression];
}

export const figuresIn = (expression: Expression): Figure[] =>
  leavesIn(expression).filter((leaf) => leaf.kind !== 'amount');

/** It is asked for in every period. */
export const figuresOf = oncePer((logic: Logic): Figure[] =>
  testsIn(logic).filter(isFigureTest).flatMap(sidesOf).flatMap(figuresIn),
);

/** A copy with each operand of the arithmetic replaced, from left to right. */
export function mapOperands(
  expression: Expression,
  map: (operand: Exclude<Expression, Arithmetic>) => Expression,
): Expression {
  if (expression.kind !== 'arithmetic') return map(expression);
  return { ...expression, left: mapOperands(expression.left, map), right: mapOperands(expression.right, map) };
}

/** A copy with each test on figures replaced, from left to right. */
export function mapTests(logic: Logic, map: (test: Compare | Change) => Test): Logic {
  if (logic.kind === 'join') return { ...logic, operands: logic.operands.map((operand) => mapTests(operand, map)) };
  if (logic.kind === 'anyRow') return { ...logic, body: mapTests(logic.body, map) };
  return isFigureTest(logic) ? map(logic) : logic;
}

export const mapSides = (test: Compare | Change, map: (side: Expression) => Expression): Compare | Change =>
  test.kind === 'compare'
    ? { ...test, left: map(test.left), right: map(test.right) }
    : { ...test, left: map(test.left) };
