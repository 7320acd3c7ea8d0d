import { distance } from 'fastest-levenshtein';
import { decodedPath } from '../text/urls.ts';
import { isDateCell } from './export-dates.ts';
import { isBlank, parseNumber } from '../facts/tables/numbers.ts';
import { isDateColumn, isFilled, nameKey, START_AND_END_COLUMNS, type Row, type Table } from './tables.ts';

/** By a name's key, the rows that have it, and the columns in which they have it. */
export type RowIndex = Map<string, Map<Row, number[]>>;

/** Google Ads puts `{ignore}` between a landing page and its tracking parameters. */
const ADDRESS = /^(?:https?:\/\/[^/\s]+|[\w-]+(?:\.[\w-]+)+(?=\/))([^?#\s]*?)(?:\{ignore\}|[?#]|$)/;

/** A cell answers to its own text, and an address to its path too. */
function keysOf(cell: string): string[] {
  const key = nameKey(cell);
  const path = key.includes('/') ? ADDRESS.exec(key)?.[1] : null;
  return typeof path === 'string' ? [key, nameKey(decodedPath(path)) || '/', path] : [key];
}

const isName = (cell = '') => !isBlank(cell) && !parseNumber(cell) && !isDateCell(cell);

/** The rows with no name. Where other rows have names, `404` or `None` in their place is a name too. */
function unnamedRows({ header, rows }: Table): Row[] {
  const keys = header.map(nameKey);
  // Meta's total row has words in other columns, such as the attribution setting.
  const isMeta = START_AND_END_COLUMNS.some(([start = '']) => keys.includes(start));
  const metaName = isMeta ? keys.findIndex((name) => /\bname$|^nama\b/.test(name)) : -1;
  if (metaName >= 0) return rows.filter(({ cells }) => !isFilled(cells[metaName] ?? ''));

  const named = header.findIndex((_, column) => rows.some(({ cells }) => isName(cells[column])));
  // With no words, rows are told apart by their dates, or else by a first cell such as GA4's day 0001.
  const column = named < 0 && rows.length > 1 && !header.some(isDateColumn) ? 0 : named;
  return rows.filter(
    ({ cells }) => !/[\p{L}\d]/u.test(cells[column] ?? '') && !cells.slice(0, header.length).some(isName),
  );
}

export function indexRows(table: Table, wanted: Set<string>): RowIndex {
  const index: RowIndex = new Map([...wanted].map((name) => [name, new Map<Row, number[]>()]));
  const add = (name: string, row: Row, column: number) => {
    const rows = index.get(name);
    rows?.set(row, [...(rows.get(row) ?? []), column]);
  };
  const wantsDigits = [...wanted].some((name) => /^\d/.test(name));
  // In JSON, what names an item of an array does not name the object around it.
  const ofItem = table.header.map((name) => table.within !== undefined && /\.\d+\./.test(name));
  for (const row of wanted.size > 0 ? table.rows : []) {
    row.cells.forEach((cell, column) => {
      if (cell === '' || ofItem[column] || (!wantsDigits && /^\d[\d.,%]*$/.test(cell))) return;
      for (const key of keysOf(cell)) add(key, row, column);
    });
  }
  if (wanted.has('total')) for (const row of unnamedRows(table)) add('total', row, -1);
  return index;
}

/** The real name that a mistyped one most likely means. One that contains it comes first. */
export function nearestName(name: string, names: string[]): string | null {
  const key = nameKey(name);
  let [nearest, least]: [string | null, number] = [null, Infinity];
  for (const other of names) {
    const keys = keysOf(other);
    const edits = Math.min(...keys.map((one) => distance(key, one.slice(0, 200))));
    const far = keys.some((one) => one.includes(key)) ? edits / 100 : edits;
    if (far < least) [nearest, least] = [other, far];
  }
  return nearest;
}
