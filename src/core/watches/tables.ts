import type { Message } from '../messages/message.ts';
import type { Period, Unit } from '../facts/period.ts';

export interface Row {
  cells: string[];
  line: number;
  /** In JSON, the line of each cell. */
  lines?: number[];
}

export interface Table {
  header: string[];
  /** The header's line. JSON has none. */
  line?: number;
  rows: Row[];
  /** What the nearest line above the header says of the period. */
  range: Period | 'all time' | 'unclear' | null;
  /** In JSON, the dotted path to the array of objects. Null for the file's own object, and absent in CSV. */
  within?: string | null;
}

export type Tables = { tables: Table[]; fault?: never } | { tables?: never; fault: Message };

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Equal for names that differ only in letter case, spacing or the look of quotes and dashes. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  const plain = /[^ -~]/.test(lower)
    ? lower
        .normalize('NFC')
        .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
        .replace(/[‘’]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[\u2010-\u2014]/g, '-')
        .replace(/\s/g, ' ')
    : lower;
  return /^ | $| [ :/()]|[:/()] /.test(plain)
    ? plain
        .replace(/ +/g, ' ')
        .replace(/ ?([:/()]) ?/g, '$1')
        .trim()
    : plain;
}

/** The columns that date a row, the most exact first. */
export const DATE_COLUMNS: [name: string, unit: Unit][] = [
  ['date', 'day'],
  ['tanggal', 'day'],
  ['tgl', 'day'],
  ['day', 'day'],
  ['hari', 'day'],
  ['week', 'week'],
  ['minggu', 'week'],
  ['month', 'month'],
  ['bulan', 'month'],
  ['bln', 'month'],
  ['period', 'day'],
  ['periode', 'day'],
];
export const START_AND_END_COLUMNS = [
  ['reporting starts', 'reporting ends'],
  ['awal pelaporan', 'akhir pelaporan'],
];

const DATE_NAMES = new Set([...DATE_COLUMNS.map(([name]) => name), ...START_AND_END_COLUMNS.flat()]);
export const isDateColumn = (name: string): boolean => DATE_NAMES.has(nameKey(name));
