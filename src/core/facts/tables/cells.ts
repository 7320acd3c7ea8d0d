import { message } from '../../messages/message.ts';
import { shorten } from '../../text/strings.ts';
import type { Period } from '../period.ts';
import type { Figures } from './figures.ts';
import { nameKey } from './names.ts';
import { currenciesDiffer } from './currencies.ts';
import { nameColumnsOf, rowKeyOf, rowNameOf, type Kept } from './kept.ts';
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

export const isWhole = ({ period, part }: Piece): boolean => part?.start === period?.start && part?.end === period?.end;

export function cellOf({ kept, name, column, figures }: Piece, row: number): Cell {
  const [read, line] = [figures.figureAt(row), kept.lineOf(row, column)];
  const text = () => readable(figures.textAt(row));
  const where = () => ({ column: name, cell: shorten(text(), 30), path: labelOf(kept.origin), line });
  const figure = typeof read === 'string' ? () => message(`export.cell.${read}`, where()) : read;
  const { path, part, commit } = kept.origin;
  return {
    row: (by) => rowNameOf(kept, row, by ? [nameKey(by)] : undefined),
    rowKey: (by) => rowKeyOf(kept, row, by ? [nameKey(by)] : undefined),
    nameColumns: () => nameColumnsOf(kept),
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

function cellsWith(count: number, figureAt: (n: number) => unknown, at: Cells['at'], placeAt: Cells['placeAt']): Cells {
  const values = count > 1 ? new Float64Array(count) : new Array<number>(count);
  let percent: boolean | undefined;
  let currency: string | null = null;
  for (let n = 0; n < count; n += 1) {
    const read = figureAt(n);
    values[n] = NaN;
    if (typeof read !== 'object') continue;
    const figure = read as Figure;
    percent ??= figure.percent;
    // People write a currency on some cells of a column only.
    currency ??= figure.currency ?? null;
    if (!figure.bound && figure.percent === percent && !currenciesDiffer(figure.currency, currency))
      values[n] = figure.value;
  }
  return { values, percent: percent ?? false, currency, at, placeAt };
}

export function cellsOfPiece(piece: Piece): Cells {
  const { rows, figures, kept, column } = piece;
  const { path, part, commit } = kept.origin;
  return cellsWith(
    rows.length,
    (n) => figures.figureAt(rows[n] as number),
    (n) => cellOf(piece, rows[n] as number),
    (n) => ({ path, part, commit, line: kept.lineOf(rows[n] as number, column) }),
  );
}

export function cellsOfList(cells: Cell[]): Cells {
  const at = (n: number) => cells[n] as Cell;
  return cellsWith(cells.length, (n) => at(n).figure, at, at);
}
