import type { Period } from '../../../text/periods.ts';
import { areApart, lengthOf, overlap, slotOf, unitOf } from '../../period.ts';
import { cellAt } from '../column.ts';
import { columnsWith, type Role } from '../roles.ts';
import type { Table } from '../table.ts';
import { dateColumnsOf, ENDS, isPeriod, periodsOfColumn, STARTS, type DateColumn, type Dated } from './columns.ts';
import { rangeOf, type Range, type Surroundings } from './range.ts';
import { spanOf } from './spacing.ts';
import { wordsOf } from '../../../text/strings.ts';

// The period of each row of a table, and how much of it the export covers.

export interface Dating {
  /** Those that give the dates. With none, every row has the table's range. */
  columns: number[];
  /** Rows of one period get the same object. */
  periodOf: (row: number) => Dated;
  /** Each period once. */
  periods: Period[];
  /** Its periods are given by a start and an end, so one may be a part of a week or a month. */
  hasSpans: boolean;
  /** The days of a period that the export has. */
  partOf: (period: Period) => Period;
  covered: Period | null;
  /** Compares as text. Of two files, the one that reaches later has the newer figure. */
  reach: string;
  /** A column whose dates reach outside the month that the file is named for, so that the rows may be of other months. */
  doubted?: number;
}

/** The periods that one column, or a start and an end, would give the rows. */
interface Candidate {
  columns: number[];
  isDeclared: boolean;
  byRow: Dated[];
  periods: Period[];
}

function candidate(from: DateColumn[], dated: Dated[]): Candidate {
  const periods = new Map<string, Period>();
  const one = new Map(
    [...new Set(dated)].filter(isPeriod).map((period) => {
      if (!periods.has(slotOf(period))) periods.set(slotOf(period), period);
      return [period as Dated, periods.get(slotOf(period))];
    }),
  );
  return {
    columns: from.map(({ column }) => column),
    isDeclared: from.every(({ isDeclared }) => isDeclared),
    byRow: dated.map((period) => one.get(period) ?? period),
    periods: [...periods.values()].sort((a, b) => (slotOf(a) < slotOf(b) ? -1 : 1)),
  };
}

function between(first: Dated, last: Dated): Dated {
  if (!isPeriod(first)) return first;
  if (!isPeriod(last)) return last;
  return first.start <= last.end ? { start: first.start, end: last.end } : 'unreadable';
}

const shortest = ({ periods }: Candidate) => periods.reduce((least, one) => Math.min(least, lengthOf(one)), 1e9);
const undated = ({ byRow }: Candidate) => byRow.filter((dated) => !isPeriod(dated)).length;

/** Whether one name has several dates, as in a report by day. A campaign's own start date never does. */
function namesRecur(table: Table, names: number[], { textAt }: DateColumn): boolean {
  const dates = new Map<string, string>();
  for (let row = 0; row < table.size; row += 1) {
    const [name, date] = [names.map((n) => cellAt(table.columns[n], row)).join('\n'), textAt(row)];
    if (!/\d/.test(date)) continue;
    if ((dates.get(name) ?? date) !== date) return true;
    dates.set(name, date);
  }
  return false;
}

/** A row of such a list happened on its date. */
const OF_EVENT =
  /\b(?:orders?|ordered|invoices?|invoiced|transactions?|payments?|paid|purchased?|sold|receipt|pesanan|faktur|transaksi|pembayaran|bayar|pembelian)\b/;
/** Such a date is of a thing that lasts, as a campaign does. */
const OF_LIFETIME =
  /\b(?:launch(?:ed)?|published|modified|updated|edited|last|expir\w+|due|diubah|terakhir|terbit|tempo)\b/;
const isOfLifetime = ({ words }: DateColumn) => [STARTS, ENDS, OF_LIFETIME].some((pattern) => pattern.test(words));

function candidatesOf(table: Table, roles: Role[], range: Range, { evidence, path }: Surroundings) {
  const all = dateColumnsOf(table, roles, range, path);
  const names = columnsWith(roles, 'name').filter((n) => all.every(({ column }) => column !== n));
  const recurs = (column: DateColumn) => namesRecur(table, names, column);
  const read = (column: DateColumn, isSeries: () => boolean) =>
    periodsOfColumn(column, table.size, { range, evidence, isSeries });
  const whole = range.source !== 'day' && isPeriod(range.period) ? range.period : null;

  const start = all.find(({ words }) => STARTS.test(words));
  const end = all.find(({ words, column }) => ENDS.test(words) && start && column > start.column);
  const ends = start && end ? read(end, () => false) : [];
  const pair =
    start &&
    end &&
    candidate(
      [start, end],
      read(start, () => false).map((day, row) => between(day, ends[row] ?? null)),
    );
  // The days on which campaigns ran overlap, and reach past the report.
  const isReports =
    pair &&
    (!whole ||
      (areApart(pair.periods) && pair.periods.every((one) => one.start >= whole.start && one.end <= whole.end)) ||
      /report|pelaporan/.test(start.words));

  // A JSON object's several dates say when things happened to it, and not when it was measured.
  const isOneOfMany = table.within === null && all.length > 1;
  const singles = all
    .filter((one) => !(pair && (one === start || one === end)))
    .filter(
      (one) =>
        one.isDeclared ||
        (!isOneOfMany && (names.length === 0 || !(whole ?? isReports) || (!isReports && recurs(one)))),
    )
    .map((one) =>
      candidate(
        [one],
        read(one, () => recurs(one)),
      ),
    );
  if (isReports || singles.length > 0 || !whole || table.range || isOneOfMany)
    return { pair: isReports ? pair : undefined, singles };

  // A list that grows is saved under each month's name, with all that it had before.
  const spilling = all
    .filter((one) => !isOfLifetime(one))
    .map((one) => ({
      ...one,
      ...candidate(
        [one],
        read(one, () => false),
      ),
    }))
    .filter(({ periods }) => periods.some((period) => !overlap(period, whole)));
  const firstHeader = wordsOf(table.header[0] ?? '').join(' ');
  return {
    singles: spilling.filter(({ words }) => OF_EVENT.test(`${firstHeader} ${words}`)),
    doubted: spilling.find(({ periods }) => periods.some((period) => overlap(period, whole)))?.column,
  };
}

/** A column that says it has the periods, the finest first. Then a start and an end, and then the fullest other column. */
function chosen(singles: Candidate[], pair: Candidate | undefined): Candidate | undefined {
  const read = singles.filter(({ periods }) => periods.length > 0);
  const [declared] = read.filter(({ isDeclared }) => isDeclared).sort((a, b) => shortest(a) - shortest(b));
  return (
    declared ??
    pair ??
    singles.find(({ isDeclared }) => isDeclared) ??
    read.sort((a, b) => undated(a) - undated(b))[0] ??
    singles[0]
  );
}

/** A file named for a month has all of it, unless it has a row for every day and they stop early. */
function coveredBy(range: Range, periods: Period[]): Period | null {
  const [span, stated] = [spanOf(periods), isPeriod(range.period) ? range.period : null];
  if (!span || !stated || range.source === 'day') return span;
  if (range.source === 'stated') return overlap(span, stated) ? stated : span;
  const isUnbroken = periods.length === lengthOf(span) && (periods.length > 2 || span.start === stated.start);
  if (!overlap(span, stated) || span.start < stated.start || span.end > stated.end) return span;
  return isUnbroken ? { start: stated.start, end: span.end } : stated;
}

export function datingOf(table: Table, roles: Role[], around: Surroundings): Dating {
  const range = rangeOf(table, around);
  const { pair, singles, doubted } = candidatesOf(table, roles, range, around);
  const own = chosen(singles, pair);
  const stated = isPeriod(range.period) ? range.period : null;
  if (!own) {
    const reach = `${stated?.end ?? ''} ${stated?.end ?? ''}`;
    const periods = stated ? [stated] : [];
    return {
      columns: [],
      periodOf: () => range.period,
      periods,
      hasSpans: range.source === 'stated',
      partOf: (period) => period,
      covered: stated,
      reach,
      doubted,
    };
  }

  const { byRow, periods } = own;
  // Beside a column of days or months, Meta's start and end may be those of the whole report.
  const limits = [spanOf(own.periods), spanOf(pair?.periods ?? []), range.source === 'day' ? null : stated];
  const partOf = (period: Period) => {
    const downloaded =
      range.source === 'day' && stated && period.start < stated.end ? { ...period, end: stated.end } : null;
    return [...limits, downloaded].reduce<Period>((part, limit) => {
      if (!limit || !overlap(part, limit)) return part;
      return {
        start: part.start > limit.start ? part.start : limit.start,
        end: part.end < limit.end ? part.end : limit.end,
      };
    }, period);
  };
  return {
    columns: own.columns,
    periodOf: (row) => byRow[row] ?? null,
    periods,
    hasSpans: own === pair || periods.some((period) => unitOf(period) === null),
    partOf,
    covered: coveredBy(
      pair && pair !== own ? { period: spanOf(pair.periods), source: 'stated' } : range,
      periods.map(partOf),
    ),
    reach: `${spanOf(periods)?.end ?? ''} ${stated?.end ?? spanOf(own.periods)?.end ?? ''}`,
  };
}
