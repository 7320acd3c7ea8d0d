import { cellsMatching, type Column } from './column.ts';
import { isDateCell } from './dates/cells.ts';
import { isBlank, parseNumber } from './numbers.ts';
import { isFilled, type Table } from './table.ts';

/** What most of a column's cells are. */
export type Role = 'name' | 'date' | 'figure' | 'empty';

/** Also `--`, `1.2K` and `01:30`, which are no numbers but stand where numbers do. */
export const isFigure = (cell: string): boolean =>
  isFilled(cell) && (/^\d[\d.,:]* ?\p{L}{0,2}$/u.test(cell.trim()) || isBlank(cell) || parseNumber(cell) !== null);
export const isWord = (cell: string): boolean => isFilled(cell) && !isFigure(cell) && !isDateCell(cell);

const SAMPLE = 24;

/** The first cells that say something. */
export function sampleOf(column: Column | undefined): string[] {
  const cells: string[] = [];
  for (const [cell] of cellsMatching(column, /[^\s-]/)) if (!isBlank(cell) && cells.push(cell) === SAMPLE) break;
  return cells;
}

function roleOf(cells: string[], isFirst: boolean): Role {
  if (cells.length === 0) return 'empty';
  // A cost of 20261101 is no date unless all costs look so, and `Jan-26` beside other names is not one.
  const isAllDates = cells.length > 1 && cells.every((cell) => /^20[23]\d[01]\d(?:[0-3]\d)?$/.test(cell));
  const dates = cells.filter(
    (cell) => (isFirst || isAllDates || !/^[\d.]+$/.test(cell) || /\..*\./.test(cell)) && isDateCell(cell),
  );
  const figures = cells.filter(isFigure);
  if (2 * dates.length >= cells.length) return 'date';
  // Pages may be called 404, and search terms 2026.
  return (isFirst ? 1.2 : 2) * figures.length >= cells.length ? 'figure' : 'name';
}

export function rolesOf({ columns, header }: Table): Role[] {
  const first = header.findIndex(isFilled);
  return columns.map((column, n) => roleOf(sampleOf(column), n <= first));
}

export const columnsWith = (roles: Role[], role: Role): number[] => roles.flatMap((one, n) => (one === role ? n : []));
