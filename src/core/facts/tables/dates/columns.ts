import { addDays, monthNumber } from '../../../text/dates.ts';
import type { Order } from '../../../text/date-grammar.ts';
import { periodFrom, type Period } from '../../../text/periods.ts';
import { wordsOf } from '../../../text/strings.ts';
import { cellAt, rowNumbers } from '../column.ts';
import { isBlank } from '../numbers.ts';
import { sampleOf, type Role } from '../roles.ts';
import type { Table } from '../table.ts';
import { dayOfCell, periodInCell, WEEKDAY } from './cells.ts';
import { areReal, lieWithin, narrowed, settled, type Evidence } from './orders.ts';
import { limitOf, type Range } from './range.ts';
import { periodAround, unitInHeader, unitOfSpacing } from './spacing.ts';
import { yearOfMonths } from './stated.ts';

// The columns that have dates, and the period of each of their cells.

/** Null where there is no date. */
export type Dated = Period | 'unclear' | 'unreadable' | null;
export const isPeriod = (dated: Dated | undefined): dated is Period => typeof dated === 'object' && dated !== null;

export interface DateColumn {
  column: number;
  /** The header in lower-case words. */
  words: string;
  /** The header says no more than that these are the rows' periods. Cells that are no dates are then a fault. */
  isDeclared: boolean;
  /** The cell of a row, as it is read. */
  textAt: (row: number) => string;
}

export const DECLARED =
  /^(?:(?:by|per|time|year|iso) )?(?:date|tanggal|tgl|day|hari|week|minggu|pekan|month|bulan|bln|quarter|kuartal|periode?)(?: (?:starting|ending|start|end|of|beginning|commencing))?$/;
export const ENDS = /\b(?:ends?|ending|to|until|stop|akhir|berakhir|selesai|sampai)\b/;
export const STARTS = /\b(?:starts?|starting|begins?|from|awal|mulai|dari)\b/;

const areDayNumbers = (cells: string[]) => cells.length > 1 && cells.every((cell) => /^4[4-8]\d{3}$/.test(cell));

/** Seconds or milliseconds since 1970. An amount of rupiah looks the same, so the header must speak of time. */
const UNIX_TIME = /^(1[4-9]\d{8})(?:\d{3})?$/;
const OF_TIME = /(?:^| )(?:timestamp|ts|epoch|date|at)$|^(?:time|waktu)$/;

function dayOfUnixTime(cell: string): string {
  const seconds = UNIX_TIME.exec(String(Math.floor(Number(cell))))?.[1];
  return seconds ? new Date(Number(seconds) * 1000).toISOString().slice(0, 10) : cell;
}

const isYear = (cell: string) => /^(?:19|20)\d\d$/.test(cell.trim());

export function dateColumnsOf(table: Table, roles: Role[], range: Range, path: string): DateColumn[] {
  const { header, columns, size } = table;
  const allWords = header.map((name) => wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).join(' '));
  const ofYears = allWords.findIndex((words) => /^(?:year|tahun|thn)$/.test(words));
  const years = columns[ofYears];
  const start = range.source === 'stated' && isPeriod(range.period) ? range.period.start : null;

  const found = allWords.flatMap((words, column): DateColumn | [] => {
    const [unit, isDeclared] = [unitInHeader(words), DECLARED.test(words)];
    const cell = (row: number) => cellAt(columns[column], row);
    const declared = (textAt: DateColumn['textAt']) => ({ column, words, isDeclared: true, textAt });
    const sample = unit || isDeclared || OF_TIME.test(words) ? sampleOf(columns[column]) : [];
    const are = (test: (cell: string) => unknown) => 2 * sample.filter(test).length > sample.length;

    // GA4 counts days from the start of its range.
    if (unit === 'day' && start && are((one) => /^0\d{3}$/.test(one)))
      return declared((row) => (/^\d{4}$/.test(cell(row)) ? addDays(start, Number(cell(row))) : cell(row)));
    if (unit === 'month' && years && are((one) => /^\d\d?$/.test(one) || monthNumber(one.trim())))
      return declared((row) => (isBlank(cell(row)) ? '' : `${cell(row)}-${cellAt(years, row)}`));
    if (unit === 'month' && are((one) => monthNumber(one.trim()))) {
      const months = [...new Set(rowNumbers(size).map(cell))].filter((one) => monthNumber(one.trim()));
      const year = yearOfMonths(months, table, path);
      if (year) return declared((row) => (months.includes(cell(row)) ? `${cell(row)} ${year}` : cell(row)));
    }
    if (OF_TIME.test(words) && are((one) => dayOfUnixTime(one) !== one))
      return { column, words, isDeclared, textAt: (row) => dayOfUnixTime(cell(row)) };
    if (roles[column] === 'date' || ((unit !== null || isDeclared) && are(periodInCell)))
      return { column, words, isDeclared, textAt: (row) => dayOfCell(cell(row)) };
    // A spreadsheet's day numbers would leave the rows undated in silence.
    const mayBeDates = column === 0 && header.length > 1 && !range.period && !roles.includes('date');
    if (mayBeDates && areDayNumbers(sampleOf(columns[0]))) return declared(cell);
    // A period may as well be "Before" or "After", which names a row.
    const isOtherwise =
      sample.every((one) => WEEKDAY.test(one.trim())) ||
      (/period/.test(words) && !are((one) => monthNumber(one.trim())));
    return isDeclared && !isOtherwise ? declared(cell) : [];
  });
  // Where anything else gives a date, a year may be a model's or a vintage.
  if (found.length > 0 || range.period || !sampleOf(years).some(isYear)) return found;
  const daysOf = (year: string) => (isYear(year) ? `${year}-01-01 - ${year}-12-31` : year);
  return [{ column: ofYears, words: '', isDeclared: true, textAt: (row) => daysOf(cellAt(years, row).trim()) }];
}

/** `isSeries` says that the rows are figures at intervals, and not events that happen to be spaced so. */
export function periodsOfColumn(
  { words, textAt }: DateColumn,
  size: number,
  { range, evidence, isSeries }: { range: Range; evidence: Evidence[]; isSeries: () => boolean },
): Dated[] {
  const texts = Array.from({ length: size }, (_, row) => textAt(row));
  const named = unitInHeader(words);
  const written = new Map(
    [...new Set(texts)].map((text) => {
      const period = periodInCell(text);
      // In a column of weeks, 2026-11 is the eleventh week. `Nov-26` may be a day, unless the column has months.
      const isDoubtful =
        period?.unit === 'month' && (named === 'week' || (/^\D+\d\d$/.test(text) && /^(?:date|day)$/.test(words)));
      return [text, isDoubtful ? null : period];
    }),
  );
  const all = [...written.values()].filter((period) => period !== null);
  const onFirsts = (order: Order) =>
    named === 'month' && all.every(({ readings }) => readings[order]?.start.endsWith('-01'));
  const real = areReal(all);
  const fitting = narrowed([real, onFirsts, lieWithin(all, limitOf(range)), ...evidence]);
  // Where the cells contradict each other, nothing settles those that could be either.
  const orders = fitting.some(real) ? fitting : narrowed([]);

  const days = all.flatMap((period) => {
    const day = period.unit === 'day' && settled(period, orders);
    return typeof day === 'object' ? day.start : [];
  });
  const spaced = named ?? unitOfSpacing([...new Set(days)]);
  const unit = named || spaced === 'day' || isSeries() ? spaced : 'day';
  const dated = new Map(
    [...written].map(([text, period]): [string, Dated] => {
      if (period) {
        const read = settled(period, orders);
        if (read === 'unclear' || period.unit !== 'day') return [text, read];
        return [text, unit === 'day' ? periodFrom(read.start, unit) : periodAround(read.start, unit, ENDS.test(words))];
      }
      const isMeantAsDate = (all.length === 0 ? !isBlank(text) : /\d/.test(text)) && !/total|jumlah/i.test(text);
      return [text, isMeantAsDate ? 'unreadable' : null];
    }),
  );
  return texts.map((text) => dated.get(text) ?? null);
}
