import { lengthOf } from '../facts/period.ts';
import { currenciesDiffer } from '../facts/tables/currencies.ts';
import { message } from '../messages/message.ts';
import { unitNeededBy } from './operators/change.ts';
import type { Rows } from './sources/tables/figure.ts';
import { isTableFigure, withFiguresFilled } from './sources/tables/inherit.ts';
import { Fault } from './syntax/reader.ts';
import { spoken } from './syntax/words.ts';
import { figuresOf, isFigureTest, leavesIn, sidesOf, testsIn } from './tree.ts';
import type { Change, Compare, Condition, Expression, Logic } from './tree.ts';
import { UNITS } from './window/calendar.ts';
import { isCurrent } from './window/window.ts';

function checkDivisors(expression: Expression): void {
  if (expression.kind !== 'arithmetic') return;
  const { operator, left, right } = expression;
  if (operator === '/' && right.kind === 'amount' && right.value === 0)
    throw new Fault(right.at, message('condition.byZero'));
  [left, right].forEach(checkDivisors);
}

function checkTest(test: Compare | Change, { run }: Condition): void {
  if (figuresOf(test).length === 0) throw new Fault(test.at, message('condition.noFigure'));
  sidesOf(test).forEach(checkDivisors);
  const [first, ...others] = sidesOf(test)
    .flatMap(leavesIn)
    .flatMap((leaf) => (leaf.kind === 'amount' && leaf.currency ? [leaf] : []));
  const other = others.find(({ currency }) => currenciesDiffer(first?.currency, currency));
  if (other)
    throw new Fault(
      other.at,
      message('condition.twoCurrencies', { first: first?.currency ?? '', second: other.currency ?? '' }),
    );
  if (test.kind !== 'change') return;
  if (isCurrent(test)) throw new Fault(test.at, message('facts.noPeriods'));
  if (test.by && test.by.value <= 0) throw new Fault(test.by.at, message('condition.changeByNothing'));
  const unit = unitNeededBy(test.baseline);
  if (unit && run?.unit && unit !== run.unit) {
    throw new Fault(
      run.at,
      message('condition.twoUnits', { first: spoken(UNITS[unit].words), second: spoken(UNITS[run.unit].words) }),
    );
  }
}

function checkEnding({ logic, run, from, by, on, except }: Condition): void {
  const timed = run ?? except[0];
  if (timed && testsIn(logic).every(isCurrent)) throw new Fault(timed.at, message('facts.noPeriods'));
  if (run && run.needed > run.among) throw new Fault(run.at, message('condition.runTooLong', { ...run }));
  if (on && (by ?? (run && run.needed > 1))) throw new Fault(on.at, message('condition.onAlone'));
  const last = by ?? on;
  if (last && from && last.day < from.day) throw new Fault(last.at, message('condition.endsBeforeStart'));
  const unit =
    run?.unit ??
    figuresOf(logic)
      .filter(isTableFigure)
      .find(({ over }) => over?.per)?.over?.per;
  const tooShort = unit && except.find((period) => 2 * lengthOf(period) < UNITS[unit].days);
  if (tooShort) throw new Fault(tooShort.at, message('condition.exceptTooShort', { unit: spoken(UNITS[unit].words) }));
}

/** Each `of any row` in it. The figures that share one have the very same `rows`. */
const anyRowsIn = (logic: Logic): Set<Rows> =>
  new Set(
    figuresOf(logic)
      .filter(isTableFigure)
      .flatMap(({ rows }) => (rows?.scope === 'any' ? [rows] : [])),
  );

/** Puts an `anyRow` around the fewest tests that hold all the uses of each. */
function withAnyRows(logic: Logic): Logic {
  if (logic.kind !== 'join') return anyRowsIn(logic).size > 0 ? aroundOneRow(logic) : logic;
  const groups: { operands: Logic[]; rows: Set<Rows> }[] = [];
  for (const operand of logic.operands) {
    const rows = anyRowsIn(operand);
    const group = groups.find((one) => [...rows].some((shared) => one.rows.has(shared)));
    if (group) group.operands.push(operand);
    else groups.push({ operands: [operand], rows });
  }
  const operands = groups.map(({ operands: [only, ...more] }) =>
    only && more.length === 0 ? withAnyRows(only) : aroundOneRow({ ...logic, operands: only ? [only, ...more] : more }),
  );
  return operands.length === 1 && operands[0] ? operands[0] : { ...logic, operands };
}

function aroundOneRow(body: Logic): Logic {
  const [, second] = anyRowsIn(body);
  const user = second && figuresOf(body).find((figure) => isTableFigure(figure) && figure.rows === second);
  if (user) throw new Fault(user.at, message('condition.twoAnyRows'));
  return { kind: 'anyRow', at: body.at, body };
}

/** The tree with what was left out filled in, ready to be evaluated. It throws a `Fault` where it can have no meaning. */
export function check(written: Condition): Condition {
  for (const test of testsIn(written.logic).filter(isFigureTest)) checkTest(test, written);
  const condition = { ...written, logic: withAnyRows(withFiguresFilled(written)) };
  checkEnding(condition);
  return condition;
}
