import Papa from 'papaparse';
import { message } from '../messages/message.ts';
import { isBlank, parseNumber } from './numbers.ts';
import { isDateCell, rangeInLine, type RangeLine } from './export-dates.ts';
import type { Period } from './period.ts';
import { isDateColumn, type Row, type Table, type Tables } from './tables.ts';

const isFilled = (cell: string) => cell.trim() !== '';
const countFilled = (cells: string[]) => cells.filter(isFilled).length;

/** A header has only words. A row of data has a figure, a date, or a mark such as `--` in their place. */
const hasOnlyWords = (cells: string[]) =>
  !cells.some((cell) => /^\d+$/.test(cell)) &&
  !cells.some((cell) => parseNumber(cell) ?? (isFilled(cell) && isBlank(cell))) &&
  !cells.some(isDateCell);

/**
 * The separator under which most neighbouring lines have the same number of cells.
 * Papa's own guess averages over ten lines, which titles and `#` lines throw off.
 */
function separatorOf(text: string): string {
  const scored = ['\t', ';', ','].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, comments: '# ', preview: 60 });
    const widths = data.filter((cells) => cells.some(isFilled)).map(({ length }) => length);
    const alike = widths.filter((width, n) => width > 1 && width === widths[n - 1]).length;
    return { delimiter, score: alike + Math.max(0, ...widths) / 1000 };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

function nextRange(range: RangeLine | null, line: RangeLine): RangeLine {
  const isOpen = typeof range === 'object' && range?.start && !range.end;
  return isOpen && typeof line === 'object' && !line.start ? { ...range, ...line } : line;
}

const wholeRange = (range: RangeLine | null): Table['range'] =>
  range === null || typeof range === 'string' ? range : range.start && range.end ? (range as Period) : 'unclear';

/** Splits rows at their headers. A title becomes a table with no rows, or with none that a watch asks for. */
function splitIntoTables(rows: Row[], separator: string): Table[] {
  const tables: Table[] = [];
  let table = null as Table | null;
  let range: RangeLine | null = null;
  let [columns, afterGap] = [0, true];

  for (const row of rows) {
    const { cells } = row;
    const filled = countFilled(cells);
    if (filled === 0) {
      afterGap = true;
      continue;
    }
    const fitsHeader = columns > 1 && cells.length === table?.header.length && columns >= cells.length - 1;
    const isComment = /^#(?:[ -].*)?$/.test(cells[0] ?? '') && (filled === 1 || /^# [^:]*:/.test(cells[0] ?? ''));
    const isData = fitsHeader && !isComment && (!afterGap || (filled > 1 && table?.header.some(isDateColumn)));
    const stated: RangeLine | null = isData
      ? null
      : rangeInLine(cells.filter(isFilled).join(`${separator === ',' ? ',' : ''} `));
    if (stated) [range, table, columns] = [nextRange(range, stated), null, 0];
    if (stated || isComment) {
      afterGap = true;
      continue;
    }

    const onlyWords = hasOnlyWords(cells);
    // A caption or a footer. What follows it may be a new header, or more rows.
    if (onlyWords && afterGap && filled === 1 && columns > 1) continue;
    const widthChanged = cells.length !== (table?.rows.at(-1)?.cells ?? table?.header)?.length;
    const belowTitle = columns === 1 && filled > 1 && table?.rows.length === 0;
    if (!table || belowTitle || (onlyWords ? afterGap || filled >= columns : afterGap && widthChanged)) {
      // With no gap before it, it may as well be a row with words where figures belong.
      if (!afterGap && (columns > 1 || table?.rows.length)) table?.rows.push(row);
      tables.push((table = { header: cells, rows: [], range: wholeRange(range) }));
      columns = filled;
    } else table.rows.push(row);
    afterGap = false;
  }
  return tables;
}

export function csvTables(path: string, stored: string): Tables {
  const lines = stored.replace(/\r\n?/g, '\n');
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  const delimiter = declared ?? separatorOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });

  let line = 1;
  const rows = data.map((cells) => {
    const row = { cells, line };
    line += 1;
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return row;
  });
  const [error] = errors;
  if (error) return { fault: message('watch.openQuote', { path, line: rows[error.row ?? 0]?.line ?? 1 }) };
  return { tables: splitIntoTables(rows, delimiter) };
}
