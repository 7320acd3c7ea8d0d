import { oneLine, plainHyphens } from './strings.ts';

// Dates are `YYYY-MM-DD` and months `YYYY-MM`, in UTC, so that both compare as text.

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
const DAY_MS = 86_400_000;

type Digits = string | number | undefined;
const twoDigits = (value: Digits) => String(value).padStart(2, '0');

export const dateAt = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 10);
export const monthOf = (date: string): string => date.slice(0, 7);
export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);

/** The date, or null where the calendar has no such day. */
export function realDate(year: Digits, month: Digits, day: Digits): string | null {
  const [y, m, d] = [Number(year), Number(month), Number(day)];
  const real = m >= 1 && m <= 12 && d >= 1 && Date.UTC(y, m - 1, d) < Date.UTC(y, m, 1);
  return real ? `${String(year)}-${twoDigits(month)}-${twoDigits(day)}` : null;
}

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && findDate(text) === text;

/** The same day some months on, or the last day of a shorter month. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  return dateAt(Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)));
}

const YEAR_FIRST = /(?<!\d)(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})(?!\d)/;
const YEAR_LAST = /(?<![\d.])(?<day>\d{1,2})[-/.](?<month>\d{1,2})[-/.](?<year>\d{4})(?!\d)/;
const DAY_THEN_NAME = /(?<!\d)(?<day>\d{1,2})(?:st|nd|rd|th)?(?: of)?[ -](?<month>[a-z]{3,9})[.,]*[ -](?<year>\d{4})/;
const NAME_THEN_DAY = /(?<![a-z])(?<month>[a-z]{3,9})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})/;
const DATE_FORMS = [YEAR_FIRST, DAY_THEN_NAME, NAME_THEN_DAY];
const MONTH_FORMS = [
  /(?<year>\d{4})[-/. ](?<month>\d{1,2}|[a-z]{3,9})/,
  /(?<month>\d{1,2}|[a-z]{3,9})[-/., ]{1,2}(?<year>\d{4})/,
  ...DATE_FORMS,
].map((form) => new RegExp(`^${form.source}$`));

const tidy = (text: string) => oneLine(plainHyphens(text).toLowerCase());

function dateFrom(match: RegExpExecArray | null): string | null {
  if (!match?.groups) return null;
  const { year, month = '', day = '1' } = match.groups;
  return realDate(year, MONTH_NUMBERS.get(month) ?? month, day);
}

function firstDate(forms: RegExp[], text: string): string | null {
  for (const form of forms) {
    const date = dateFrom(form.exec(text));
    if (date) return date;
  }
  return null;
}

/** The first real date in a text, in digits (year first) or in English or Indonesian words. */
export const findDate = (text: string): string | null => firstDate(DATE_FORMS, tidy(text));

/** Also true of `03/04/2026`, which is a real day whichever way round it is meant. */
export function hasDate(text: string): boolean {
  const { year, month, day } = YEAR_LAST.exec(text)?.groups ?? {};
  return (findDate(text) ?? realDate(year, month, day) ?? realDate(year, day, month)) !== null;
}

const ANY_DATE = [...DATE_FORMS, YEAR_LAST].map((form) => new RegExp(form.source, 'i'));

/** Where a line has a date. Its `date` is null where day and month could be either way round. */
export function locateDate(line: string): { date: string | null; start: number; end: number } | null {
  for (const match of /\d{4}/.test(line) ? ANY_DATE.map((form) => form.exec(plainHyphens(line))) : []) {
    if (!match || !hasDate(match[0])) continue;
    const { year, month, day } = match.groups ?? {};
    const [only = null, other] = new Set([realDate(year, month, day), realDate(year, day, month)].filter(Boolean));
    return {
      date: findDate(match[0]) ?? (other ? null : only),
      start: match.index,
      end: match.index + match[0].length,
    };
  }
  return null;
}

/** The month that a whole text names. `03/04/2026` is ambiguous and names none. */
export function parseMonth(text: string): string | null {
  if (/^\d{4}-(?:0[1-9]|1[0-2])$/.test(text)) return text;
  const date = firstDate(MONTH_FORMS, tidy(text));
  return date && monthOf(date);
}

const TIME_AHEAD = /^(?:\+(\d{1,3}) ?[mb]|(?:in |\+)?(\d{1,3}) ?(?:bulan|bln|months?|(tahun|years?))(?: lagi)?)$/;

/** A month as it is typed in a command: one that a log may have, or some time ahead, as `+3m` or `3 bulan lagi`. */
export function monthFrom(text: string, today: string): string | null {
  const typed = tidy(text).replace(/^next (\w+)$|^(\w+) depan$/, '1 $1$2');
  const [, short, spelled, inYears] = TIME_AHEAD.exec(typed) ?? [];
  const count = short ?? spelled;
  return count ? monthOf(addMonths(today, Number(count) * (inYears ? 12 : 1))) : parseMonth(text);
}
