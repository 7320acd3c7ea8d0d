import { message } from '../../messages/message.ts';
import { shorten } from '../../text/strings.ts';
import type { Period } from '../period.ts';
import type { Figures } from './figures.ts';
import { rowKeyOf, rowNameOf, type Kept } from './kept.ts';
import { readable, type Figure } from './numbers.ts';
import type { Cell, Cells } from './series.ts';
import { labelOf } from './sheets.ts';

/** The rows that one column of one table has for a request in a period. */
export interface Piece {
  kept: Kept;
  /** As the request calls it. */
  name: string;
  column: number;
  figures: Figures;
  period: Period | null;
  /** The days of the period that the table has. */
  part: Period | null;
  rows: number[];
}

export function cellOf({ kept, name, column, figures }: Piece, row: number): Cell {
  const [read, line] = [figures.figureAt(row), kept.lineOf(row, column)];
  const text = () => readable(figures.textAt(row));
  const where = () => ({ column: name, cell: shorten(text(), 30), path: labelOf(kept.origin), line });
  const figure = typeof read === 'string' ? () => message(`export.cell.${read}`, where()) : read;
  const { path, part, commit } = kept.origin;
  return {
    row: () => rowNameOf(kept, row),
    rowKey: () => rowKeyOf(kept, row),
    path,
    part,
    commit,
    line,
    text,
    figure,
    isIdle: read === 'idle',
  };
}

export const placeOf = (cell: Cell) =>
  message('export.cellAt', { cell: shorten(cell.text(), 30), path: labelOf(cell), line: cell.line });

function cellsWith(count: number, figureAt: (index: number) => unknown, at: Cells['at']): Cells {
  const values = count > 1 ? new Float64Array(count) : new Array<number>(count);
  let unit: Figure | undefined;
  for (let n = 0; n < count; n += 1) {
    const read = figureAt(n);
    const figure = typeof read === 'object' ? (read as Figure) : null;
    unit ??= figure ?? undefined;
    const isInUnit = figure && !figure.bound && figure.percent === unit?.percent && figure.currency === unit.currency;
    values[n] = isInUnit ? figure.value : NaN;
  }
  return { values, percent: unit?.percent ?? false, currency: unit?.currency ?? null, at };
}

export const cellsOfPiece = (piece: Piece): Cells =>
  cellsWith(
    piece.rows.length,
    (n) => piece.figures.figureAt(piece.rows[n] as number),
    (n) => cellOf(piece, piece.rows[n] as number),
  );

export const cellsOfList = (cells: Cell[]): Cells =>
  cellsWith(
    cells.length,
    (n) => cells[n]?.figure,
    (n) => cells[n] as Cell,
  );
