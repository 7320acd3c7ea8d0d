import { addDays } from '../text/dates.ts';
import { periodsOfCells } from './export-dates.ts';
import { isBlank } from '../facts/tables/numbers.ts';
import { lengthOf, monthAround, overlap, periodKey, unitOf, type Period, type Unit } from '../facts/period.ts';
import { DATE_COLUMNS, nameKey, START_AND_END_COLUMNS, type Row, type Table } from './tables.ts';

// The period of each row of a table, and whether the export covers all of it.

/** Null where there is no date. */
type Dated = Period | 'unclear' | 'unreadable' | null;

export interface Dating {
  /** Those that give the dates. With none, every row has the table's range. */
  columns: number[];
  periodOf: (row: Row) => Dated;
  /** Each period once. */
  periods: Period[];
  /** The export ends, or starts, inside the period. */
  cutsShort: (period: Period) => boolean;
  /** Compares as text. Of two files, the one that reaches later has the newer figure. */
  reach: string;
}

interface DateColumns {
  columns: number[];
  byRow: Map<Row, Dated>;
  periods: Period[];
}

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|sen|sel|rab|kam|jum|sab|min)[a-z']*$/i;

const isPeriod = (dated: Dated): dated is Period => typeof dated === 'object' && dated !== null;
const distinct = (all: Iterable<Dated>) => [
  ...new Map([...new Set(all)].filter(isPeriod).map((period) => [`${period.start}/${period.end}`, period])).values(),
];
const spanOf = (periods: Period[]): Period | undefined =>
  periods.reduce<Period | undefined>(
    (span, { start, end }) => ({
      start: span && span.start < start ? span.start : start,
      end: span && span.end > end ? span.end : end,
    }),
    undefined,
  );

/** Reads one column of dates, or a start and an end. Nothing where the table has none of that name. */
function readColumns({ header, rows }: Table, names: string[], unit: Unit): DateColumns[] {
  const columns = names.map((name) => header.findIndex((cell) => nameKey(cell) === name));
  if (columns.includes(-1)) return [];
  const cells = columns.flatMap((column) => rows.map((row) => row.cells[column] ?? ''));
  if (cells.every((cell) => isBlank(cell) || WEEKDAY.test(cell.trim()))) return [];

  const read = periodsOfCells(cells, unit);
  // A period may as well be "Before" or "After", which names a row.
  if (read.size === 0 && names[0]?.startsWith('period')) return [];
  const inCell = (cell = ''): Dated => {
    const meantAsDate = () => (read.size === 0 ? !isBlank(cell) : /\d/.test(cell)) && !/total|jumlah/i.test(cell);
    return read.get(cell) ?? (meantAsDate() ? 'unreadable' : null);
  };
  const inRow = (row: Row): Dated => {
    const [first = null, last = first] = columns.map((column) => inCell(row.cells[column]));
    if (!isPeriod(first) || first === last) return first;
    if (!isPeriod(last)) return last;
    return first.start <= last.end ? { start: first.start, end: last.end } : 'unreadable';
  };
  const byRow = new Map(rows.map((row) => [row, inRow(row)]));
  return [{ columns, byRow, periods: distinct(byRow.values()) }];
}

/** By key, the whole month or week of each part that borders on a whole one, as 1 to 3 November does on October. */
function wholesOfParts(periods: Period[]): Map<string, Period> {
  const [starts, ends] = [new Set<string>(), new Set<string>()];
  for (const period of periods) {
    starts.add(`${unitOf(period)} ${period.start}`);
    ends.add(`${unitOf(period)} ${period.end}`);
  }
  const wholeOf = ({ start, end }: Period): Period | null => {
    const follows = (unit: Unit) => ends.has(`${unit} ${addDays(start, -1)}`);
    const leads = (unit: Unit) => starts.has(`${unit} ${addDays(end, 1)}`);
    if (follows('month') || leads('month')) return monthAround(start);
    if (follows('week')) return { start, end: addDays(start, 6) };
    return leads('week') ? { start: addDays(end, -6), end } : null;
  };
  const span = spanOf(periods);
  const atEdges = periods.filter(({ start, end }) => start === span?.start || end === span?.end);
  return new Map(
    atEdges.flatMap((part) => {
      const whole = wholeOf(part);
      return whole && lengthOf(part) < lengthOf(whole) && part.end <= whole.end ? [[periodKey(part), whole]] : [];
    }),
  );
}

/** `inName` is what the file's name says. */
export function datingOf(table: Table, inName: Period | 'unclear' | null): Dating {
  // One day in a file's name is often the day of the export, which says nothing of when its range starts.
  const day = isPeriod(inName) && inName.start === inName.end ? inName.start : null;
  const stated = table.range === 'unclear' ? ((day ? null : inName) ?? table.range) : (table.range ?? inName);
  const range = stated === 'all time' ? null : stated;

  const [pair] = START_AND_END_COLUMNS.flatMap((names) => readColumns(table, names, 'day'));
  const singles = DATE_COLUMNS.flatMap(([name, unit]) => readColumns(table, [name], unit));
  const single = singles.find(({ periods }) => periods.length > 0);
  // Beside a column of days or months, Meta's start and end may be those of the whole report.
  const own = single ?? pair ?? singles[0];
  const wholes = wholesOfParts(own?.periods ?? []);
  const widened = (dated: Dated) => (wholes.size > 0 && isPeriod(dated) && wholes.get(periodKey(dated))) || dated;
  const periods = distinct(own ? own.periods.map(widened) : [range]);

  const covered = isPeriod(range) ? range : null;
  const limits = [spanOf(own?.periods ?? []), spanOf(pair?.periods ?? []), day && range === inName ? null : covered];
  return {
    columns: own?.columns ?? [],
    periodOf: (row) => (own ? widened(own.byRow.get(row) ?? null) : range),
    periods,
    cutsShort: (period) =>
      limits.some(
        (limit) => limit && overlap(period, limit) && (period.start < limit.start || period.end > limit.end),
      ) ||
      (day !== null && range === inName && period.start < day && day < period.end),
    reach: `${spanOf(periods)?.end ?? ''} ${covered?.end ?? ''}`,
  };
}
