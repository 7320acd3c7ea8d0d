import { oncePer } from '../../text/remember.ts';
import { cellAt, hasCell, type Column } from './column.ts';
import type { Dating } from './dates/dating.ts';
import { EACH_ROW, type Figures } from './figures.ts';
import { nameKey } from './names.ts';
import { isBlank } from './numbers.ts';

import { rowFinder, wholeName, type RowIndex } from './rows.ts';
import type { Request } from './series.ts';
import type { Origin, Sheet } from './sheets.ts';
import { isFilled, type Table } from './table.ts';
import { totalsOf, unnamedRows } from './totals.ts';

/** What the requests need of a table: its names, its dates and the columns that they ask for. The rest is let go. */
export interface Kept
  extends Pick<Table, 'size' | 'line' | 'lineOf' | 'within' | 'mayGoOnAt'>, Pick<Sheet, 'isPreamble'> {
  origin: Origin;
  title: string;
  header: string[];
  /** Where periods are the columns, the rows' names serve as columns too. */
  isAcross: boolean;
  /** The columns that name its rows, by their headers' keys. */
  names: Map<string, Column>;
  /** Those of them that say which row it is. A status does not. */
  identity: string[];
  dating: Dating;
  dates: Column | undefined;
  /** The header of the column that `dating` doubts. */
  doubted: string | undefined;
  /** By a column's key, the columns that have it. */
  columns: Map<string | null, { column: number; figures: Figures }[]>;
  index: RowIndex;
  totals: Set<number>;
  /** Bytes of another encoding spoil only the cells that have them. */
  isSpoiled: boolean;
}

/** In place of a column, for the rows that are called "Total" because they have no name. */
const NO_NAME = -2;
const STATE = /\b(?:status|state|stage|tahap|delivery|penayangan|currency|mata uang)\b/;

function keep(sheet: Sheet, asked: Set<string>, index: RowIndex, needsTotals: boolean): Kept {
  const { origin, table, dating, isPreamble } = sheet;
  // A piece of a string holds on to the whole file, and a clone does not.
  const { header, title = '' } = structuredClone({ header: table.header, title: table.captions[0] });
  const keys = header.map(nameKey);
  const columns: Kept['columns'] = new Map([[null, [{ column: -1, figures: EACH_ROW }]]]);
  keys.forEach((key, column) => {
    for (const name of [key, ...(table.within ? [nameKey(`${table.within}.`) + key] : [])].filter((one) =>
      asked.has(one),
    ))
      columns.set(name, [...(columns.get(name) ?? []), { column, figures: sheet.figuresOf(column) }]);
  });
  const names = new Map(sheet.names.map((n) => [keys[n] || String(n), table.columns[n] ?? []]));
  const stable = [...names.keys()].filter((key) => !STATE.test(key));

  return {
    origin,
    title,
    header: header.filter(isFilled),
    isAcross: sheet.across.size > 0,
    isPreamble,
    size: table.size,
    line: table.line,
    lineOf: table.lineOf,
    within: table.within,
    mayGoOnAt: table.mayGoOnAt,
    names,
    identity: stable.length > 0 ? stable : [...names.keys()],
    dating,
    dates: table.columns[dating.columns[0] ?? -1],
    doubted: header[dating.doubted ?? -1],
    columns,
    index,
    totals: needsTotals ? totalsOf(sheet) : new Set(),
    isSpoiled: header.join().includes('\uFFFD') || [...names.values()].some((column) => hasCell(column, /\uFFFD/)),
  };
}

export const columnKeys = (requests: Request[]): Set<string> =>
  new Set(requests.flatMap(({ column }) => (column === null ? [] : nameKey(column))));

/** Cuts tables down to what these requests need. */
export function keeperFor(requests: Request[]): (sheet: Sheet) => Kept {
  const [asked, findRows, total] = [columnKeys(requests), rowFinder(requests), wholeName('Total')];
  const needsTotals = requests.some(({ rows }) => rows === 'each');
  const wantsTotal = requests.some(({ names }) => names.map(wholeName).includes(total));
  return (sheet) => {
    const index = findRows(sheet.table, sheet.names);
    const unnamed = wantsTotal ? unnamedRows(sheet) : [];
    if (unnamed.length > 0) index.set(total, new Map(index.get(total)).set(NO_NAME, unnamed));
    return keep(sheet, asked, index, needsTotals);
  };
}

const namesAt = ({ names }: Kept, row: number, keys: string[]) => keys.map((key) => cellAt(names.get(key), row).trim());

export const rowKeyOf = (kept: Kept, row: number, keys = kept.identity): string =>
  nameKey(namesAt(kept, row, keys).join('|'));

/** Its first names, which in a report are the finest. */
export const rowNameOf = (kept: Kept, row: number, keys = kept.identity): string =>
  namesAt(kept, row, keys)
    .filter((name) => !isBlank(name))
    .slice(0, 3)
    .join(', ');

/** The headers of the columns that name its rows, and of those that say which row it is. */
export const nameColumnsOf = oncePer(({ header, names, identity }: Kept) => {
  const written = (key: string) => header.find((name) => nameKey(name) === key) ?? key;
  return { all: [...names.keys()].map(written), identity: identity.map(written) };
});

/** Every name that a row has. */
export function rowNamesOf({ names, size }: Kept, keys = [...names.keys()]): Set<string> {
  const all = new Set<string>();
  for (const key of keys) for (let row = 0; row < size; row += 1) all.add(cellAt(names.get(key), row).trim());
  return new Set([...all].filter((name) => !isBlank(name)));
}
