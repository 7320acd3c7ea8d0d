import { DECLARED } from './dates/columns.ts';
import { monthNumber } from '../../text/dates.ts';
import { cellAt, hasCell } from './column.ts';
import { isDateCell } from './dates/cells.ts';
import { nextRange, rangeInLine, wholeRange, type RangeLine } from './dates/stated.ts';
import { nameKey } from './names.ts';
import { parseNumber } from './numbers.ts';
import { isFigure, isWord } from './roles.ts';
import { cellsOfRow, isFilled, tableOf, tableWriter, type Table, type TableWriter } from './table.ts';

// Which lines of a sheet are titles, date ranges, headers and rows.

/** An unquoted `Mar 27, 2026 - Apr 23, 2026` is three cells, and a label may stand before it. */
const MOST_RANGE_CELLS = 4;
const MOST_CAPTIONS = 12;
const RANGE_LABEL = /^(?:period|date range|rentang|tanggal|start date|end date|report)/i;
/** A number that can be no year and no date, so that its line is a row. */
const PLAIN_FIGURE = /^(?!(?:19|20)\d\d)(?:[$€£]|Rp ?)?-?\d+(?:[.,]\d{3})*(?:[.,]\d\d?)?%?$/;

const isPlainFigure = (cell: string) => PLAIN_FIGURE.test(cell);
const isYear = (cell: string) => /^20[1-3]\d$/.test(cell.trim());
const countFilled = (cells: string[]) => cells.filter(isFilled).length;
const isAllWords = (cells: string[]) => cells.every((cell) => !isFilled(cell) || isWord(cell));

/** A table whose rows are still coming. */
interface Open {
  writer: TableWriter;
  header: string[];
  /** The last row, or the header. */
  above: string[];
  /** No row has had a figure or a date, so the last one may yet turn out to be a header. */
  isWords: boolean;
  line: number;
}

const hasDatedRows = ({ writer, above }: Open) => writer.size() > 0 && above.some(isDateCell);
const repeatsHeader = (cells: string[], { header }: Open) =>
  cells.length === header.length && cells.every((cell, n) => cell === header[n]);

const mayGoOn = (cells: string[], { header, writer, isWords }: Open, afterGap: boolean) =>
  cells.length === header.length &&
  writer.size() > 1 &&
  (isWords || !afterGap) &&
  !cells.some((cell, n) => isFilled(cell) && cell === header[n]);

/** Figures under lines of words show that the last of those was the header. */
const endsPreamble = (cells: string[], { isWords, writer, above, header }: Open) =>
  isWords &&
  writer.size() > 0 &&
  writer.size() < MOST_CAPTIONS &&
  countFilled(above) >= countFilled(header) &&
  cells.some((cell) => parseNumber(cell));

/** Whether a line below a table's header or rows is the header of another. Words, years and dates can name columns. */
function startsTable(cells: string[], table: Open, afterGap: boolean): boolean {
  const { header, above, writer } = table;
  const columns = countFilled(header);
  if (columns === 1 && writer.size() === 0 && countFilled(cells) > 1) return true;
  if (afterGap && cells.length !== above.length) return true;
  if (cells.some((cell) => isFigure(cell) && !isYear(cell) && !isDateCell(cell))) return false;

  const isUnderFigure = (cell: string, n: number) =>
    isFilled(cell) && !isYear(cell) && parseNumber(above[n] ?? '') !== null;
  const isLikeHeader = (cell: string, n: number) => nameKey(cell) === nameKey(header[n] ?? '') && isWord(cell);
  if (afterGap && cells.some(isDateCell))
    return cells.some(isLikeHeader) || (!hasDatedRows(table) && cells.some(isUnderFigure));
  if (afterGap) return true;
  // In a list of words, such as one of leads, every row looks like a header.
  const changesKind = cells.some(isUnderFigure) || (hasDatedRows(table) && !cells.some(isDateCell));
  if (!changesKind)
    return table.isWords && isAllWords(cells) && countFilled(cells) > columns + Number(!isFilled(header[0] ?? ''));
  const filled = cells.filter(isFilled);
  // A spreadsheet pads the header of a narrower table on its right.
  const isNarrower = filled.length > 1 && cells.slice(0, filled.length).every(isFilled) && cells.some(isUnderFigure);
  return cells.some(isLikeHeader) || (isAllWords(cells) && (filled.length >= columns || isNarrower));
}

/** What a line says of the period, unless it is a row of the table above, such as that of a campaign with dates in its name. */
function rangeIn(cells: string[], table: Open | null, afterGap: boolean, separator: string): RangeLine | null {
  const filled = cells.filter(isFilled);
  if (filled.length > MOST_RANGE_CELLS) return null;
  const text = filled.join(separator === ',' ? ', ' : ' ');
  if (table && cells.length === table.header.length && countFilled(table.header) >= Math.max(2, cells.length - 1)) {
    const startsWithDate = /^\d/.test(text) || monthNumber(/^[a-z]*/i.exec(text)?.[0] ?? '');
    const isCaption = RANGE_LABEL.test(text) || (filled.length === 1 && startsWithDate);
    const isOfDates =
      hasDatedRows(table) || (DECLARED.test(nameKey(table.header[0] ?? '')) && isDateCell(cells[0] ?? ''));
    const mayBeRow = isOfDates ? filled.length > 1 || !afterGap : !isCaption && !afterGap;
    if (mayBeRow && !text.startsWith('# ')) return null;
  }
  // Months may head the columns.
  const heads = cells.slice(1).filter(isFilled);
  if (heads.length > 1 && heads.every(isDateCell) && !RANGE_LABEL.test(text) && !/\d/.test(cells[0] ?? '')) return null;
  return rangeInLine(text);
}

/** Tables that stand side by side: an empty column has figures on its left, and new names on its right. */
function sideBySide(table: Table): Table[] {
  const { header, columns, size } = table;
  const first = cellsOfRow(table, 0);
  const start = header.findIndex(
    (name, n) =>
      n > 1 &&
      isFilled(name) &&
      !isFilled(header[n - 1] ?? '') &&
      (isWord(first[n] ?? '') || isDateCell(first[n] ?? '')) &&
      first.slice(0, n).some(isFigure) &&
      !hasCell(columns[n - 1], /\S/),
  );
  if (start < 0) return [table];
  const part = (from: number, to?: number) => {
    const rows = Array.from({ length: size }, (_, row) => ({
      cells: columns.slice(from, to).map((column) => cellAt(column, row)),
      line: table.lineOf(row, from),
    }));
    return tableOf(
      { ...table, header: header.slice(from, to) },
      rows.filter(({ cells }) => cells.some(isFilled)),
    );
  };
  return [part(0, start), ...sideBySide(part(start))];
}

export interface Layout {
  add: (cells: string[], line: number) => void;
  close: () => Table[];
}

/** Splits lines at their headers, as they come. A title becomes a table with no rows, or with none that is asked for. */
export function layout(separator = ''): Layout {
  const writers: TableWriter[] = [];
  let table: Open | null = null;
  let range: RangeLine | null = null;
  let captions: string[] = [];
  let afterGap = true;

  function addRow(to: Open, cells: string[], line: number): void {
    to.writer.add(cells, line);
    to.above = cells;
    to.line = line;
    to.isWords &&= isAllWords(cells);
    afterGap = false;
  }

  function open(header: string[], line: number): Open {
    const writer = tableWriter({ header, line, range: wholeRange(range), captions });
    writers.push(writer);
    afterGap = false;
    return { writer, header, above: header, isWords: true, line };
  }

  function addOther(cells: string[], line: number): void {
    const [first = '', filled] = [cells[0], countFilled(cells)];
    const stated = filled > 0 ? rangeIn(cells, table, afterGap, separator) : null;
    if (stated) [range, table] = [nextRange(range, stated), null];
    const isComment = /^#(?:[ -].*)?$/.test(first) && (filled === 1 || /^# [^:]*:/.test(first));
    const isAmongRows = !afterGap && (table?.writer.size() ?? 0) > 0;
    if (!stated && (isComment || (filled === 1 && !isAmongRows)))
      captions = [...captions.slice(1 - MOST_CAPTIONS), cells.filter(isFilled).join(', ')];
    if (filled === 0 || stated || isComment) return void (afterGap = true);
    // A caption or a footer. What follows it may be a new header, or more rows.
    if (afterGap && filled === 1 && cells.some(isWord) && countFilled(table?.header ?? []) > 1) return;
    if (table && !afterGap && repeatsHeader(cells, table)) return;

    if (table && !afterGap && endsPreamble(cells, table)) table = open(table.above, table.line);
    if (table && !startsTable(cells, table, afterGap)) {
      addRow(table, cells, line);
      return;
    }
    // With no gap before it, a header may as well be a row with words where figures belong.
    if (table && !afterGap && (table.writer.size() > 0 || countFilled(table.header) > 1)) addRow(table, cells, line);
    if (table && mayGoOn(cells, table, afterGap)) table.writer.head.mayGoOnAt = line;
    table = open(cells, line);
  }

  return {
    add(cells, line) {
      const goesOn = table && !afterGap && cells.length === table.header.length && !table.isWords;
      if (table && goesOn && !cells[0]?.startsWith('#') && cells.findLastIndex(isPlainFigure) >= 0)
        addRow(table, cells, line);
      else addOther(cells, line);
    },
    close: () => writers.flatMap((writer) => sideBySide(writer.close())),
  };
}
