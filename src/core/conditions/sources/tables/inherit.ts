import { message } from '../../../messages/message.ts';
import { unitNeededBy } from '../../operators/change.ts';
import { Fault } from '../../syntax/reader.ts';
import { spoken } from '../../syntax/words.ts';
import { figuresIn, figuresOf, mapOperands, mapSides, mapTests, sidesOf } from '../../tree.ts';
import type { Change, Compare, Condition, Expression, Logic } from '../../tree.ts';
import { UNITS, type Unit } from '../../window/calendar.ts';
import type { Figure } from '../index.ts';
import { isAggregated, type TableFigure } from './figure.ts';

// A figure takes what it leaves out from its neighbours.

export const isTableFigure = (node: Expression | Figure): node is TableFigure => node.kind === 'table';
const tableFiguresIn = (expression: Expression) => figuresIn(expression).filter(isTableFigure);

const mapFigures = (expression: Expression, map: (figure: TableFigure) => Expression) =>
  mapOperands(expression, (operand) => (isTableFigure(operand) ? map(operand) : operand));

const namesNothing = ({ rows, files, over }: TableFigure) => !rows && !files && !over;

const filledFrom = (figure: TableFigure, { rows, files, over }: TableFigure): TableFigure =>
  figure.files ? figure : { ...figure, files, rows: figure.rows ?? rows, over: figure.over ?? over };

/**
 * In `"Cost" / "Clicks" of "Generic"`, the row belongs to both, whatever an earlier test was about.
 * In `"Cost" / "Cost" of "Total"` it cannot.
 */
function closerOf(figure: TableFigure, side: TableFigure[]): TableFigure | undefined {
  const closer = side.find((one) => !namesNothing(one));
  const isShared = closer && closer.at > figure.at && (closer.rows ?? closer.over) && closer.column !== figure.column;
  return isShared ? closer : undefined;
}

/** The left side as it is for another row: its one figure, or else all of its calculation. */
function forRow(left: Expression, lead: TableFigure, name: string): Expression {
  const rows = { names: [name], containing: null, scope: null };
  if (figuresIn(left).length === 1) return { ...lead, rows };
  return mapFigures(left, (figure) => (figure.rows === lead.rows ? { ...figure, rows } : figure));
}

function rowOrColumn(name: TableFigure, filled: TableFigure, left: Expression): Expression {
  const [lead] = tableFiguresIn(left);
  if (!lead || name.column === null || isAggregated(name) || !namesNothing(name)) return filled;
  const column = { ...filled, aggregate: lead.aggregate, over: lead.aggregate && filled.over };
  return { kind: 'rowOrColumn', at: name.at, row: forRow(left, lead, name.column), column };
}

function inherit(logic: Logic): Logic {
  const all = figuresOf(logic).filter(isTableFigure);
  const first = all.find(({ files }) => files);
  if (!first) {
    if (all[0]) throw new Fault(all[0].at, message('condition.noFiles'));
    return logic;
  }
  let donor = first;

  return mapTests(logic, (test) => {
    const [lead] = sidesOf(test).flatMap(tableFiguresIn);
    let left: Expression | undefined;
    // However often one test says "any row", it is about one row.
    const anyRow =
      sidesOf(test)
        .flatMap(tableFiguresIn)
        .find(({ rows }) => rows?.scope === 'any')?.rows ?? null;
    const withAnyRow = (figure: TableFigure) =>
      figure.rows?.scope === 'any' && figure.rows !== anyRow ? { ...figure, rows: anyRow } : figure;

    return mapSides(test, (side) => {
      const figures = tableFiguresIn(side);
      const filledSide = mapFigures(side, (figure) => {
        const closer = closerOf(figure, figures);
        const filled = filledFrom(withAnyRow(figure), closer ? filledFrom(withAnyRow(closer), donor) : donor);
        if (figure.files || (figure === lead && figure.at > first.at)) donor = filled;
        return left && !closer ? rowOrColumn(figure, filled, left) : filled;
      });
      left = filledSide;
      return filledSide;
    });
  });
}

/** A sum with no periods of its own takes those that the rest of its test, or the run, is counted in. */
function timed(test: Compare | Change, ofRun: Unit | null): Compare | Change {
  const stated = sidesOf(test)
    .flatMap(tableFiguresIn)
    .find(({ over }) => over?.per)?.over?.per;
  const unit = ofRun ?? (test.kind === 'change' ? unitNeededBy(test.baseline) : null) ?? stated;

  function withUnit(figure: TableFigure): TableFigure {
    const { over, at } = figure;
    if (!isAggregated(figure)) {
      if (over?.reach) throw new Fault(at, message('condition.needsSum'));
      return { ...figure, over: null };
    }
    if (!unit) return figure;
    if (over?.per && over.per !== unit) {
      throw new Fault(
        at,
        message('condition.twoUnits', { first: spoken(UNITS[over.per].words), second: spoken(UNITS[unit].words) }),
      );
    }
    return { ...figure, over: { per: unit, reach: over?.reach ?? null } };
  }
  const inSide = (side: Expression): Expression =>
    mapOperands(side, (operand) => {
      if (operand.kind === 'rowOrColumn')
        return { ...operand, row: inSide(operand.row), column: inSide(operand.column) };
      return isTableFigure(operand) ? withUnit(operand) : operand;
    });
  return mapSides(test, inSide);
}

/** The tests with each figure's files, rows and periods filled in. It throws a `Fault`. */
export function withFiguresFilled({ logic, run }: Condition): Logic {
  const lone = figuresOf(logic)
    .filter(isTableFigure)
    .find((figure) => figure.over && !isAggregated(figure));
  if (lone) throw new Fault(lone.at, message('condition.needsSum'));
  return mapTests(inherit(logic), (test) => timed(test, run?.unit ?? null));
}
