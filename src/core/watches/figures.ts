import { message, type Message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';
import { datingOf } from './dating.ts';
import { periodInName } from './export-dates.ts';
import type { Source } from './grammar.ts';
import { decimalMarkOf, figureIn, type Figure } from '../facts/tables/numbers.ts';
import type { Period } from '../facts/period.ts';
import { indexRows, nearestName } from './row-names.ts';
import { isFilled, nameKey, type Row, type Table } from './tables.ts';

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
  const id = first.period === null && first.path !== next.path ? 'watch.disagree.undated' : 'watch.disagree';
  return { ...first, figure: fixed(message(id, { first: place(first), second: place(next) })) };
}

// These two stand outside the reader, so that the reasons that they return do not keep a whole file in memory.
const fixed = (reason: Message) => () => reason;
const noSuch = (what: 'column' | 'row', path: string, name: string, names: string[]) => () => {
  const nearest = nearestName(name, names);
  if (!nearest)
    return what === 'row' ? message('watch.noRowFor', { path, names: [name] }) : message('watch.noFigures', { path });
  return message(`watch.no.${what}`, { path, name, nearest: shorten(nearest) });
};

/** Their points are no decimal marks. Indonesian writes a time as 19.30. */
const LABEL_COLUMN = /^(?:no\.?|id|code|kode|(?:jam|pukul|waktu)\b.*|(?:.* )?versi(?:on)?)$/;

/** Whether a row's cells stand under the header's, which a lost or an extra separator would shift. */
function rowFitter({ header, rows, within }: Table): (row: Row) => boolean {
  if (within !== undefined) return () => true;
  const named = header.findLastIndex(isFilled) + 1;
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
  const opened = tables.map((table) => ({
    table,
    header: table.header.map(nameKey),
    dating: once(() => datingOf(table, inName)),
    index: once(() => indexRows(table, wanted)),
    fits: once(() => rowFitter(table)),
  }));
  type Opened = (typeof opened)[number];

  const decimalMark = once(() => decimalMarkOf(figureCells()));
  function* figureCells() {
    for (const { table, header, dating } of opened) {
      const hasFigures = header.map((name, column) => !dating().columns.includes(column) && !LABEL_COLUMN.test(name));
      for (const { cells } of table.rows) yield* cells.filter((_, column) => hasFigures[column]);
    }
  }
  const columnNames = once(() =>
    tables.filter(({ rows }) => rows.length > 0).flatMap(({ header }) => header.filter(isFilled)),
  );
  const rowNames = once(() => {
    const names = new Set<string>();
    for (const { rows } of tables) {
      for (const { cells } of rows)
        for (const cell of cells) if (/\p{L}/u.test(cell) && !/^-?[\d.]+e[-+]\d+$/.test(cell)) names.add(cell);
    }
    return [...names];
  });

  const placeIn = ({ dating }: Opened, period: Period | null) => ({
    period,
    cutShort: period !== null && dating().cutsShort(period),
    path,
    reach: dating().reach,
  });

  function noSuchRow(name: string, column: string): () => Message {
    const line = opened.find(({ index }) => index().get(nameKey(name))?.size)?.table.line;
    return line
      ? fixed(message('watch.rowElsewhere', { path, line, name, column }))
      : noSuch('row', path, name, rowNames());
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
        const { periodOf, columns: dates } = one.dating();
        const period = periodOf(row);
        const line = row.lines?.[column] ?? row.line;
        if (typeof period === 'string') {
          fault ??=
            dates[0] === undefined
              ? message('watch.unclearRange', { path })
              : message(`watch.date.${period}`, { cell: shorten(row.cells[dates[0]] ?? '', 30), path, line });
        } else if (period ?? dates.length === 0) {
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
      return { what: 'row', reason: absent ? noSuchRow(absent, columnName) : noRow };
    })();
    const gaps = (withColumn.length > 0 ? withColumn.map(({ one }) => one) : opened).flatMap((one) =>
      one
        .dating()
        .periods.filter(({ start, end }) => !found.has(`${start}/${end}`))
        .map((period) => ({ ...placeIn(one, period), line: null, cell: '', figure: lacks?.reason ?? noRow })),
    );
    return { path, found: [...found.values()], gaps, lacks, fault };
  }
  return sources.map(lookUp);
}
