import { distance } from 'fastest-levenshtein';
import { message, type Message } from '../messages/message.ts';
import { shorten } from '../text.ts';
import { isDateCell, periodInName, periodsOfCells } from './export-dates.ts';
import type { Source } from './grammar.ts';
import { decimalMarkOf, isBlank, onlyValue, parseNumber, type DecimalMark, type Figure } from './numbers.ts';
import { overlap, periodKey, type Period } from './period.ts';
import { DATE_COLUMNS, nameKey, START_AND_END_COLUMNS, type Row, type Table } from './tables.ts';

/** A source's figure for one period, or why there is none. */
export interface Found {
  period: Period | null;
  /** The export ends, or starts, inside the period. */
  cutShort: boolean;
  path: string;
  line: number | null;
  cell: string;
  /** The search for a near name is slow, so a reason is worked out only if it is shown. */
  figure: Figure | (() => Message);
  /** The last day that its file covers. Of two files, the one that reaches later has the newer figure. */
  reach: string;
}

/** What one file says of one source. */
export interface InFile {
  path: string;
  found: Found[];
  /** The periods that the file covers without having the column or the row. */
  gaps: Found[];
  /** Why nothing was found. */
  lacks: { what: 'column' | 'row'; reason: () => Message } | null;
  /** Something in it cannot be read, and may be of any period. */
  fault: Message | null;
}

export const unreadFile = (path: string, fault: Message): InFile => ({ path, found: [], gaps: [], lacks: null, fault });

/** The one of several cells or files that stands for all: equal figures count once, and others are unknown. */
export function agreed(first: Found, next: Found): Found {
  const [a, b] = [first.figure, next.figure];
  if (typeof a === 'function') return first;
  if (typeof b === 'function') return next;
  if (a.value === b.value && a.percent === b.percent && a.bound === b.bound) return first;
  const place = ({ cell, path, line }: Found) => message('watch.cellAt', { cell: shorten(cell, 30), path, line });
  return { ...first, figure: fixed(message('watch.disagree', { first: place(first), second: place(next) })) };
}

// These two stand outside the reader, so that the reasons that they return do not keep a whole file in memory.
const fixed = (reason: Message) => () => reason;
const noSuch = (what: 'column' | 'row', path: string, name: string, names: string[]) => () => {
  const key = nameKey(name);
  const remoteness = (other: string) => {
    const keys = keysOf(other);
    const edits = Math.min(...keys.map((one) => distance(key, one.slice(0, 200))));
    return keys.some((one) => one.includes(key)) ? edits / 100 : edits;
  };
  let [nearest, least] = ['', Infinity];
  for (const other of names) {
    const far = remoteness(other);
    if (far < least) [nearest, least] = [other, far];
  }
  if (!nearest) return message('watch.noFigures', { path });
  return message(`watch.no.${what}`, { path, name, nearest: shorten(nearest) });
};

/** A cell answers to its own text, and an address to its path too. */
function keysOf(cell: string): string[] {
  const key = nameKey(cell);
  const path = key.includes('/') ? /^(?:https?:\/\/[^/\s]+|[\w-]+(?:\.[\w-]+)+(?=\/))([^?#\s]*)/.exec(key)?.[1] : null;
  return typeof path === 'string' ? [key, nameKey(decoded(path)) || '/', path] : [key];
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

const isName = (cell: string) => !isBlank(cell) && !parseNumber(cell) && !isDateCell(cell);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|sen|sel|rab|kam|jum|sab|min)[a-z']*$/i;

interface Dating {
  columns: number[];
  /** Null for a row with no date. */
  periodOf: (row: Row) => Period | 'unclear' | 'unreadable' | null;
}

/** How a table's own columns date its rows, if they do. */
function datingOf({ rows }: Table, header: string[]): Dating | null {
  const cellsAt = (column: number) => rows.map(({ cells }) => cells[column] ?? '');
  const pairs = START_AND_END_COLUMNS.map((names) => ({ names, unit: 'day' as const }));
  const candidates = [...pairs, ...DATE_COLUMNS.map(([name, unit]) => ({ names: [name], unit }))]
    .map(({ names, unit }) => ({ columns: names.map((name) => header.indexOf(name)), unit }))
    .filter(({ columns }) => !columns.includes(-1))
    .map(({ columns, unit }) => ({ columns, cells: columns.flatMap(cellsAt), unit }))
    .filter(({ cells }) => cells.some((cell) => !isBlank(cell) && !WEEKDAY.test(cell.trim())))
    .map(({ columns, cells, unit }) => ({ columns, periods: periodsOfCells(cells, unit) }));
  const chosen = candidates.find(({ periods }) => periods.size > 0) ?? candidates[0];
  if (!chosen) return null;
  const { columns, periods } = chosen;
  const inCell = (cell = '') => {
    const meantAsDate = () => (periods.size === 0 ? !isBlank(cell) : /\d/.test(cell)) && !/total|jumlah/i.test(cell);
    return periods.get(cell) ?? (meantAsDate() ? 'unreadable' : null);
  };
  return {
    columns,
    periodOf({ cells }) {
      const [first = null, last = first] = columns.map((column) => inCell(cells[column]));
      if (first === null || typeof first === 'string' || first === last) return first;
      if (last === null || typeof last === 'string') return last;
      return first.start <= last.end ? { start: first.start, end: last.end } : 'unreadable';
    },
  };
}

/** The rows that have each of the wanted names, and the columns in which they have it. */
function indexRows(table: Table, header: string[], wanted: Set<string>): Map<string, Map<Row, number[]>> {
  const index = new Map([...wanted].map((name) => [name, new Map<Row, number[]>()]));
  const add = (name: string, row: Row, column: number) => {
    const rows = index.get(name);
    rows?.set(row, [...(rows.get(row) ?? []), column]);
  };
  const wantsDigits = [...wanted].some((name) => /^\d/.test(name));
  // In JSON, what names an item of an array does not name the object around it.
  const ofItem = header.map((name) => table.within !== undefined && /\.\d+\./.test(name));
  for (const row of wanted.size > 0 ? table.rows : []) {
    row.cells.forEach((cell, column) => {
      if (cell === '' || ofItem[column] || (!wantsDigits && /^\d[\d.,%]*$/.test(cell))) return;
      for (const key of keysOf(cell)) add(key, row, column);
    });
  }
  if (wanted.has('total')) {
    // Meta's total row has words in other columns, such as the attribution setting.
    const isMeta = START_AND_END_COLUMNS.some(([start = '']) => header.includes(start));
    const nameColumn = isMeta ? header.findIndex((name) => /\bname$|^nama\b/.test(name)) : -1;
    for (const row of table.rows) {
      if (nameColumn >= 0 ? row.cells[nameColumn]?.trim() === '' : !row.cells.some(isName)) add('total', row, -1);
    }
  }
  return index;
}

/** Whether a row's cells stand under the header's, which a lost or an extra separator would shift. */
function rowFitter({ header, rows, within }: Table): (row: Row) => boolean {
  if (within !== undefined) return () => true;
  const named = header.findLastIndex((cell) => cell.trim() !== '') + 1;
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const widest = Math.max(header.length, narrowest);
  return ({ cells }) => {
    const extra = cells.slice(named).join('').trim();
    // GA4 writes "Grand total" one cell past the header.
    return cells.length >= named && (extra === '' ? cells.length <= widest : /^\D*total\D*$/i.test(extra));
  };
}

function once<Value>(work: () => Value): () => Value {
  let done: { value: Value } | undefined;
  return () => (done ??= { value: work() }).value;
}

/** Looks up all the sources in one file's tables. */
export function figuresIn(path: string, tables: Table[], sources: Source[]): InFile[] {
  const wanted = new Set(sources.flatMap(({ rows }) => rows.map(nameKey)));
  const inName = periodInName(path);
  const opened = tables.map((table) => {
    const header = table.header.map(nameKey);
    const dating = once(() => datingOf(table, header));
    const stated = table.range === 'unclear' ? (inName ?? table.range) : (table.range ?? inName);
    const range = stated === 'all time' ? null : stated;
    const periods = once(() => {
      const all = new Set(table.rows.map((row) => dating()?.periodOf(row)));
      const dated = [...all, dating() ? null : range].filter((one) => typeof one === 'object' && one !== null);
      return [...new Map(dated.map((period) => [periodKey(period), period])).values()];
    });
    const covered = typeof range === 'object' ? range : null;
    return {
      table,
      header,
      dating,
      range,
      periods,
      // One day in a file's name is the day of the export, and cuts nothing short.
      limits: covered === inName && covered?.start === covered?.end ? null : covered,
      reach: once(() => `${periods().reduce((last, { end }) => (end > last ? end : last), '')} ${covered?.end ?? ''}`),
      index: once(() => indexRows(table, header, wanted)),
      fits: once(() => rowFitter(table)),
    };
  });
  type Opened = (typeof opened)[number];

  const decimalMark = once(() => decimalMarkOf(figureCells()));
  function* figureCells() {
    for (const { table, dating } of opened) {
      const dates = dating()?.columns ?? [];
      for (const { cells } of table.rows) yield* cells.filter((_, column) => !dates.includes(column));
    }
  }
  const columnNames = once(() =>
    tables.filter(({ rows }) => rows.length > 0).flatMap(({ header }) => header.filter((name) => name.trim())),
  );
  const rowNames = once(() => {
    const names = new Set<string>();
    for (const { rows } of tables) {
      for (const { cells } of rows) for (const cell of cells) if (/\p{L}/u.test(cell)) names.add(cell);
    }
    return [...names];
  });

  function placeIn({ limits, reach }: Opened, period: Period | null) {
    const sticksOut = period && limits && (period.start < limits.start || period.end > limits.end);
    return { period, cutShort: Boolean(sticksOut && overlap(period, limits)), path, reach: reach() };
  }

  function lookUp({ column: columnName, rows: rowsNamed }: Source): InFile {
    const [key, names] = [nameKey(columnName), rowsNamed.map(nameKey)];
    const withColumn = opened.flatMap((one) => {
      const prefix = nameKey(`${one.table.within ?? ''}.`);
      return one.header.flatMap((name, column) => (name === key || prefix + name === key ? [{ one, column }] : []));
    });
    // In JSON a path from the top is exact, so an array's key of the same name does not compete with it.
    const fromTop = withColumn.filter(({ one }) => one.table.within === null && names.length === 0);
    const found = new Map<string, Found>();
    let fault: Message | null = null;

    for (const { one, column } of fromTop.length > 0 ? fromTop : withColumn) {
      const named = names.map((name) => one.index().get(name) ?? new Map<Row, number[]>());
      for (const row of named[0]?.keys() ?? one.table.rows) {
        if (!named.every((rows) => rows.get(row)?.some((at) => at !== column))) continue;
        const dating = one.dating();
        const period = dating ? dating.periodOf(row) : one.range;
        const line = row.lines?.[column] ?? row.line;
        if (typeof period === 'string') {
          const cell = shorten(row.cells[dating?.columns[0] ?? 0] ?? '', 30);
          fault ??= dating
            ? message(`watch.date.${period}`, { cell, path, line })
            : message('watch.unclearRange', { path });
        } else if (period ?? !dating) {
          const cell = (row.cells[column] ?? '').trim();
          const where = { column: columnName, cell: shorten(cell, 30), path, line };
          const read = one.fits()(row) ? figureIn(cell, decimalMark) : 'shifted';
          const figure = typeof read === 'string' ? fixed(message(`watch.cell.${read}`, where)) : read;
          const next = { ...placeIn(one, period), line, cell, figure };
          const slot = period ? `${period.start}/${period.end}` : '';
          const earlier = found.get(slot);
          found.set(slot, earlier ? agreed(earlier, next) : next);
        }
      }
    }

    const holders = withColumn.map(({ one }) => one).filter(({ table }) => table.rows.length > 0);
    const absent = rowsNamed.find((name) => !holders.some(({ index }) => index().get(nameKey(name))?.size));
    const noRow = fixed(message('watch.noRowFor', { path, names: rowsNamed }));
    const lacks = ((): InFile['lacks'] => {
      if (found.size > 0) return null;
      if (withColumn.length === 0) return { what: 'column', reason: noSuch('column', path, columnName, columnNames()) };
      if (holders.length === 0) return { what: 'row', reason: fixed(message('watch.noFigures', { path })) };
      return { what: 'row', reason: absent ? noSuch('row', path, absent, rowNames()) : noRow };
    })();
    const gaps = (withColumn.length > 0 ? withColumn.map(({ one }) => one) : opened).flatMap((one) =>
      one
        .periods()
        .filter(({ start, end }) => !found.has(`${start}/${end}`))
        .map((period) => ({ ...placeIn(one, period), line: null, cell: '', figure: lacks?.reason ?? noRow })),
    );
    return { path, found: [...found.values()], gaps, lacks, fault };
  }
  return sources.map(lookUp);
}

function figureIn(
  cell: string,
  decimalMark: () => DecimalMark | null,
): Figure | 'blank' | 'notANumber' | 'twoReadings' {
  const written = parseNumber(cell);
  if (!written) return isBlank(cell) ? 'blank' : 'notANumber';
  const mark = onlyValue(written) === null ? decimalMark() : null;
  const value = mark ? written.values[mark] : onlyValue(written);
  return value === null ? 'twoReadings' : { value, percent: written.percent, bound: written.bound };
}
