import { monthNumber } from '../text/dates.ts';
import { isDateCell, rangeInLine, type RangeLine } from './export-dates.ts';
import { isBlank, parseNumber } from '../facts/tables/numbers.ts';
import type { Period } from '../facts/period.ts';
import { isDateColumn, isFilled, nameKey, type Row, type Table } from './tables.ts';

// Which lines of a sheet are titles, date ranges, headers and rows.

/** An unquoted `Mar 27, 2026 - Apr 23, 2026` is three cells, and a label may stand before it. */
const MOST_RANGE_CELLS = 4;
const RANGE_LABEL = /^(?:period|date range|rentang|tanggal|start date|end date|report)/i;

const isYear = (cell: string) => /^20[1-3]\d$/.test(cell.trim());
/** Also `--`, `1.2K` and `01:30`, which are no numbers but stand where numbers do. */
const isFigure = (cell: string) =>
  isFilled(cell) && (/^\d[\d.,:]* ?\p{L}{0,2}$/u.test(cell.trim()) || isBlank(cell) || parseNumber(cell) !== null);
const isWord = (cell: string) => isFilled(cell) && !isFigure(cell) && !isDateCell(cell);
const countFilled = (cells: string[]) => cells.filter(isFilled).length;

/** Whether a line below a table's header or rows is the header of another. Words, years and dates can name columns. */
function startsTable(cells: string[], { header, rows }: Table, afterGap: boolean): boolean {
  const above = rows.at(-1)?.cells ?? header;
  const columns = countFilled(header);
  if (columns === 1 && rows.length === 0 && countFilled(cells) > 1) return true;
  if (afterGap && cells.length !== above.length) return true;
  if (cells.some((cell) => /^\d+$/.test(cell) && !isYear(cell))) return false;
  if (cells.some((cell) => isFigure(cell) && !isYear(cell) && !isDateCell(cell))) return false;

  const isUnderFigure = (cell: string, n: number) =>
    isFilled(cell) && !isYear(cell) && parseNumber(above[n] ?? '') !== null;
  if (cells.some((cell, n) => isWord(cell) && nameKey(cell) === nameKey(header[n] ?? ''))) return true;
  if (afterGap) return !cells.some(isDateCell) || (!header.some(isDateColumn) && cells.some(isUnderFigure));
  const filled = cells.filter(isFilled);
  // A spreadsheet pads the header of a narrower table on its right.
  const isNarrower = filled.length > 1 && cells.slice(0, filled.length).every(isFilled) && cells.some(isUnderFigure);
  return filled.every(isWord) && (filled.length >= columns || isNarrower);
}

/** What a line says of the period, unless it is a row of the table above, such as that of a campaign with dates in its name. */
function rangeIn(cells: string[], table: Table | null, afterGap: boolean, separator: string): RangeLine | null {
  const filled = cells.filter(isFilled);
  if (filled.length > MOST_RANGE_CELLS) return null;
  const text = filled.join(separator === ',' ? ', ' : ' ');
  if (table && cells.length === table.header.length && countFilled(table.header) >= Math.max(2, cells.length - 1)) {
    const startsWithDate = /^\d/.test(text) || monthNumber(/^[a-z]*/i.exec(text)?.[0] ?? '');
    const isCaption = RANGE_LABEL.test(text) || (filled.length === 1 && startsWithDate);
    const mayBeRow = table.header.some(isDateColumn) ? filled.length > 1 || !afterGap : !isCaption && !afterGap;
    if (mayBeRow && !text.startsWith('# ')) return null;
  }
  return rangeInLine(text);
}

function nextRange(range: RangeLine | null, line: RangeLine): RangeLine {
  const isOpen = typeof range === 'object' && range?.start && !range.end;
  return isOpen && typeof line === 'object' && !line.start ? { ...range, ...line } : line;
}

const wholeRange = (range: RangeLine | null): Table['range'] =>
  range === null || typeof range === 'string' ? range : range.start && range.end ? (range as Period) : 'unclear';

/** Tables that stand side by side: an empty column has figures on its left, and new names on its right. */
function sideBySide(table: Table): Table[] {
  const { header, rows } = table;
  const first = rows[0]?.cells ?? [];
  const start = header.findIndex(
    (name, n) =>
      n > 1 &&
      isFilled(name) &&
      !isFilled(header[n - 1] ?? '') &&
      (isWord(first[n] ?? '') || isDateColumn(name)) &&
      first.slice(0, n).some(isFigure) &&
      rows.every(({ cells }) => !isFilled(cells[n - 1] ?? '')),
  );
  if (start < 0) return [table];
  const part = (from: number, to?: number) => ({
    ...table,
    header: header.slice(from, to),
    rows: rows.map((row) => ({ ...row, cells: row.cells.slice(from, to) })).filter(({ cells }) => cells.some(isFilled)),
  });
  return [part(0, start), ...sideBySide(part(start))];
}

/** Splits lines at their headers. A title becomes a table with no rows, or with none that a watch asks for. */
export function splitIntoTables(lines: Row[], separator: string): Table[] {
  const tables: Table[] = [];
  let table = null as Table | null;
  let range: RangeLine | null = null;
  let afterGap = true;

  for (const line of lines) {
    const { cells } = line;
    const [first = '', filled] = [cells[0], countFilled(cells)];
    const stated: RangeLine | null = filled > 0 ? rangeIn(cells, table, afterGap, separator) : null;
    if (stated) [range, table] = [nextRange(range, stated), null];
    const isComment = /^#(?:[ -].*)?$/.test(first) && (filled === 1 || /^# [^:]*:/.test(first));
    if (filled === 0 || stated || isComment) {
      afterGap = true;
      continue;
    }
    // A caption or a footer. What follows it may be a new header, or more rows.
    if (afterGap && filled === 1 && cells.some(isWord) && countFilled(table?.header ?? []) > 1) continue;

    const starts = !table || startsTable(cells, table, afterGap);
    // With no gap before it, a header may as well be a row with words where figures belong.
    if (!starts || (!afterGap && table && (table.rows.length > 0 || countFilled(table.header) > 1)))
      table?.rows.push(line);
    if (starts) tables.push((table = { header: cells, line: line.line, rows: [], range: wholeRange(range) }));
    afterGap = false;
  }
  return tables.flatMap(sideBySide);
}
