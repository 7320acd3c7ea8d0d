import { addDays, realDate } from './calendar.ts';
import { remembering } from './remember.ts';

// Every way to write a date that Tinjau reads, in English and Indonesian.

const MONTH_NAMES = [
  'january januari jan',
  'february februari pebruari feb peb',
  'march maret mar',
  'april apr',
  'may mei',
  'june juni jun',
  'july juli jul',
  'august agustus aug agu agt ags agust',
  'september sep sept',
  'october oktober oct okt',
  'november nopember nov nop',
  'december desember dec des',
];
const MONTH_NUMBERS = new Map(MONTH_NAMES.flatMap((names, n) => names.split(' ').map((name) => [name, n + 1])));
/** From 1, for a month's English or Indonesian name. */
export const monthNumber = (name: string): number | undefined => MONTH_NUMBERS.get(name.toLowerCase());

/**
 * The less else may stand there, the more forms are safe to read:
 * - `prose`: a heading or a sentence.
 * - `name`: a file's name or an export's title. Also `20260304`, `nov2026`, `2026-W11` and `Q3 2026`.
 * - `cell`: where a date is expected. Also `3/4/26` and `Jan-26`.
 */
export type Setting = 'prose' | 'name' | 'cell';

/** How `03/04/27` is meant: day, month or year first. */
export const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type Order = (typeof ORDERS)[number];

/** The finest first. */
export const DATE_UNITS = ['day', 'week', 'quarter', 'month'] as const;
export type DateUnit = (typeof DATE_UNITS)[number];

export const TIME_OF_DAY = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?z\b|[-+]\d\d:?\d\d)?`;
const DAY = String.raw`(?<day>\d\d?)(?!\d)(?:st|nd|rd|th)?`;
const NAME = '(?<![a-z])(?<month>[a-z]{3,9})(?![a-z])';
const QUARTER = '(?<![a-z])(?:q|k|quarter ?|kuartal ?|triwulan ?)(?<quarter>[1-4])';

function sourcesFor(setting: Setting): Record<DateUnit, (string | false)[]> {
  const [inData, inCell] = [setting !== 'prose', setting === 'cell'];
  const year = String.raw`(?<year>${inData ? '(?:19|20)' : '\\d\\d'}\d\d)`;
  const shortYear = String.raw`(?<year>\d\d)`;
  const gap = inData ? '[-/., ]{0,3}' : '[.,]*[ -]';
  const eitherWay = String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.]`;
  return {
    day: [
      String.raw`${year}[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
      `${DAY}(?: of)?${inData ? gap : '[ -]'}${NAME}${gap}${year}`,
      `${NAME}${gap}${DAY}${gap}${year}`,
      `${year}${inData ? '[-/. ]' : '-'}${NAME}[-/. ]${DAY}`,
      `${inData ? '' : '(?<!\\.)'}${eitherWay}${year}`,
      inData && String.raw`${year}(?<space> ?)(?<month>\d\d)\k<space>(?<day>\d\d)`,
      inCell && `^${DAY}[- ]${NAME}[- ]${shortYear}`,
      inCell && `^${eitherWay}${shortYear}`,
    ],
    week: [inData && String.raw`${year}[- ]?w(?<week>\d\d?)`],
    quarter: [inData && `${year}${gap}${QUARTER}`, inData && `${QUARTER}${gap}${year}`],
    month: [
      inData ? String.raw`${year}[-/. ]?(?<month>\d\d)` : String.raw`${year}[-/.](?<month>\d\d?)`,
      String.raw`(?<![a-z])(?<month>\d\d${inData ? '' : '?'})[-/.]${year}`,
      `${NAME}${inData ? gap : '[-/., ]{1,3}'}${year}`,
      `${year}[-/. ]${inData ? '?' : ''}${NAME}`,
      inCell && `^${NAME}[-.' ]{1,2}${shortYear}$`,
      inCell && String.raw`^(?<month>\d)[-/]${year}$`,
      inCell && String.raw`^${year}[-/](?<month>\d)$`,
    ],
  };
}

const compiled = remembering<RegExp[]>(Infinity);

const formsOf = (unit: DateUnit, setting: Setting) =>
  compiled(`${unit} ${setting}`, () =>
    sourcesFor(setting)[unit].flatMap((source) => (source ? new RegExp(`(?<!\\d)${source}(?!\\d)`, 'gi') : [])),
  );

/** What has the form of a date, from `start` up to `end` in a text. */
export interface WrittenDate {
  start: number;
  end: number;
  unit: DateUnit;
  /** Only digits, with the year last, so that day and month could be either way round. */
  eitherWay: boolean;
  /** Its first day in that order. Null where the calendar has none. */
  firstDay: (order: Order) => string | null;
}

/** The dates of one unit in a text that has plain hyphens and spaces. The surest forms come first, and they may overlap. */
export function* writtenDates(text: string, unit: DateUnit, setting: Setting): Generator<WrittenDate> {
  if (!(setting === 'cell' ? /\d\d/ : /\d{4}/).test(text)) return;
  for (const form of formsOf(unit, setting)) {
    for (const { 0: written, index: start, groups = {} } of text.matchAll(form)) {
      if (/\D/.test(groups.month ?? '') && !monthNumber(groups.month ?? '')) continue;
      const firstDay = (order: Order) => firstDayOf(groups, order, written);
      yield { start, end: start + written.length, unit, eitherWay: !!groups.first, firstDay };
    }
  }
}

function firstDayOf(groups: Record<string, string | undefined>, order: Order, written: string): string | null {
  const { first, second, year = '', month = '', day = '1', week, quarter } = groups;
  const fullYear = year.padStart(4, '20');
  if (week) return mondayOf(fullYear, Number(week));
  if (quarter) return realDate(fullYear, Number(quarter) * 3 - 2, 1);
  if (!first) return realDate(fullYear, monthNumber(month) ?? month, day);
  if (order === 'ymd') return /^\d\d-\d\d?-\d\d$/.test(written) ? realDate(`20${first}`, second, year) : null;
  return order === 'dmy' ? realDate(fullYear, second, first) : realDate(fullYear, first, second);
}

/** By ISO 8601: the first week has 4 January in it, and a week belongs to the year of its Thursday. */
function mondayOf(year: string, week: number): string | null {
  const fourth = `${year}-01-04`;
  const monday = addDays(fourth, (week - 1) * 7 - ((new Date(fourth).getUTCDay() + 6) % 7));
  return addDays(monday, 3).startsWith(year) ? monday : null;
}
