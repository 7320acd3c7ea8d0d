import { addDays, monthNumber, realDate } from '../text/dates.ts';
import { oneLine, plainHyphens } from '../text/strings.ts';
import { monthAround, periodKey, type Period, type Unit } from '../facts/period.ts';

// The periods that exports state: in cells, in the lines above a header, and in a file's name.

/** How `03/04/27` is meant: day, month or year first. */
type Order = 'dmy' | 'mdy' | 'ymd';
const ORDERS: Order[] = ['dmy', 'mdy', 'ymd'];

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NAME = '(?<![a-z])(?<month>[a-z]{3,9})(?![a-z])';
const GAP = '[-/., ]{1,3}';
const form = (source: string) => new RegExp(String.raw`(?<!\d)${source}(?!\d)`, 'g');

const DAY_FORMS = [
  String.raw`(?<year>${YEAR})(?<gap>[-/. ])(?<month>\d\d?|[a-z]{3,9})\k<gap>${DAY}`,
  String.raw`(?<year>${YEAR})(?<month>\d\d)(?<day>\d\d)`,
  `${DAY}(?:${GAP})?${NAME}(?:${GAP})?(?<year>${YEAR})`,
  `${NAME}${GAP}${DAY}${GAP}(?<year>${YEAR})`,
  String.raw`(?<a>\d\d?)(?<gap>[-/.])(?<b>\d\d?)\k<gap>(?<c>${YEAR})`,
].map(form);
/** With two digits for the year. In a title or a file's name these could be anything, so only cells have them. */
const SHORT_DAY_FORMS = [
  String.raw`^${DAY}[- ]${NAME}[- ](?<year>\d\d)`,
  String.raw`^(?<a>\d\d?)(?<gap>[-/.])(?<b>\d\d?)\k<gap>(?<c>\d\d)`,
].map(form);
const MONTH_FORMS = [
  String.raw`(?<year>${YEAR})[-/. ]?(?<month>\d\d|[a-z]{3,9}(?![a-z]))`,
  `${NAME}(?:${GAP})?(?<year>${YEAR})`,
  String.raw`(?<![a-z])(?<month>\d\d)[-/.](?<year>${YEAR})`,
].map(form);
/** What Excel makes of a month, `Jan-26`, and months whose number has one digit. */
const SHORT_MONTH_FORMS = [
  String.raw`^${NAME}[-.' ]{1,2}(?<year>\d\d)$`,
  String.raw`^(?<month>\d)[-/](?<year>${YEAR})$`,
  String.raw`^(?<year>${YEAR})[-/](?<month>\d)$`,
].map(form);

const TO = ' ?(?:-|to|s/d|s\\.d\\.|sampai|hingga) ?';
/** Stands for a date that was taken out of a text. It is a kind of space, and `tidy` leaves none. */
const DATE_MARK = '\t';
const JOINED = new RegExp(DATE_MARK + TO + DATE_MARK);
/** `1 - 30 Nov 2026`, `1 Oct - 30 Nov 2026` and `Nov 1 - 30, 2026` say the month or the year once. */
const SHORTENED = [
  String.raw`(?<![\w/.-])(?<d1>\d\d?)(?: (?<m1>[a-z]{3,9}))?${TO}(?<d2>\d\d?) (?<m2>[a-z]{3,9}),? (?<year>${YEAR})`,
  String.raw`(?<![a-z])(?<m1>[a-z]{3,9}) (?<d1>\d\d?)${TO}(?:(?<m2>[a-z]{3,9}) )?(?<d2>\d\d?), ?(?<year>${YEAR})`,
].map((source) => new RegExp(source));

function tidy(text: string): string {
  const line = oneLine(plainHyphens(text.slice(0, 300)).replace(/[—_]/g, '-').toLowerCase());
  for (const shortened of SHORTENED) {
    const match = shortened.exec(line);
    const { d1, m1, d2, m2, year } = match?.groups ?? {};
    const [first = 0, last = 0] = [m1 ?? m2, m2 ?? m1].map((name) => monthNumber(name ?? ''));
    const [start, end] = [realDate(Number(year) - Number(first > last), first, d1), realDate(year, last, d2)];
    if (match && start && end) return line.replace(match[0], `${start} - ${end}`);
  }
  return line;
}

function dateOf(groups: Record<string, string | undefined>, order: Order): string | null {
  const { a, b, c, gap } = groups;
  if (a && order === 'ymd' && (c?.length !== 2 || a.length !== 2 || gap !== '-')) return null;
  const inOrder = { dmy: [c, b, a], mdy: [c, a, b], ymd: [a, b, c] }[order];
  const [year = '', month = '', day = '1'] = a ? inOrder : [groups.year, groups.month, groups.day];
  return realDate(year.padStart(4, '20'), monthNumber(month) ?? month, day);
}

/** The dates in a text from left to right, and the text around them. One that is no real day in this order is null. */
function datesIn(text: string, forms: RegExp[], order: Order): { dates: (string | null)[]; rest: string } {
  const matches = forms
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .filter(({ groups = {} }) => !/[a-z]/.test(groups.month ?? '') || monthNumber(groups.month ?? ''))
    .sort((x, y) => x.index - y.index);
  const dates = [];
  let [rest, end] = ['', 0];
  for (const match of matches) {
    if (match.index < end) continue;
    dates.push(dateOf(match.groups ?? {}, order));
    rest += text.slice(end, match.index) + DATE_MARK;
    end = match.index + match[0].length;
  }
  return { dates, rest: rest + text.slice(end) };
}

const between = (start?: string | null, end?: string | null): Period | null =>
  start && end && start <= end ? { start, end } : null;

/** The one period that a text gives, in whichever order its dates are read. */
function inAnyOrder(read: (order: Order) => Period | null): Period | 'unclear' {
  const [first, ...others] = ORDERS.flatMap((order) => read(order) ?? []);
  return first && others.every((other) => periodKey(other) === periodKey(first)) ? first : 'unclear';
}

/** A month, a day, or all from one to another. Null where the name has no date. */
export function periodInName(path: string): Period | 'unclear' | null {
  const name = tidy(path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, ''));
  for (const forms of [DAY_FORMS, MONTH_FORMS]) {
    const { length } = datesIn(name, forms, 'dmy').dates;
    if (length === 0) continue;
    return inAnyOrder((order) => {
      const { dates, rest } = datesIn(name, forms, order);
      const last = dates.at(-1);
      // In `nov-2026-exported-2026-12-03`, or `sep-nov-2026`, the date that was found is not the whole period.
      if (length > 2 || rest.split(/[^a-z]+/).some(monthNumber) || datesIn(rest, MONTH_FORMS, order).dates[0])
        return null;
      return between(dates[0], last && forms === MONTH_FORMS ? monthAround(last).end : last);
    });
  }
  return null;
}

/** What a line above a header says of the period. GA4 gives the start and the end on lines of their own. */
export type RangeLine = Partial<Period> | 'all time' | 'unclear';

export function rangeInLine(text: string): RangeLine | null {
  const line = tidy(text).replace(/^# ?/, '');
  if (/^(?:all time|sepanjang waktu|semua waktu)$/.test(line)) return 'all time';
  const { dates, rest } = datesIn(line, DAY_FORMS, 'dmy');
  const hasOtherDigits = /\d/.test(rest.replace(/\d\d?:\d\d(?::\d\d)?|\(.*\)|(?:gmt|utc)\S*/g, ''));
  if (dates.length === 2 && (!hasOtherDigits || JOINED.test(rest))) {
    return inAnyOrder((order) => between(...datesIn(line, DAY_FORMS, order).dates));
  }
  const [, start, end] =
    /^(?:(start date|report start|tanggal (?:mulai|awal))|(end date|report end|tanggal (?:akhir|berakhir|selesai)))\b/.exec(
      line,
    ) ?? [];
  if (dates.length === 1 && (start ?? end)) {
    const day = inAnyOrder((order) => cellPeriod(line.slice((start ?? end)?.length), 'day', order));
    return day === 'unclear' ? day : { [start ? 'start' : 'end']: day.start };
  }
  const months = datesIn(line, MONTH_FORMS, 'dmy');
  const last = months.dates.at(-1);
  if (last && /^(?:(?:periode?|bulan|month)\b[:,]?)?[-\s]*$/.test(months.rest) && /[-a-z]/.test(line))
    return between(months.dates[0], monthAround(last).end);
  // Two years around a dash are a range in a language that is not read.
  return new RegExp(`${YEAR}\\D{0,6} - .{0,20}${YEAR}`).test(line) ? 'unclear' : null;
}

const TIME = /[t ]?\d\d?[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|[-+]\d\d:?\d\d))?/g;

function cellPeriod(cell: string, unit: Unit, order: Order): Period | null {
  const { dates, rest } = datesIn(cell, [...DAY_FORMS, ...SHORT_DAY_FORMS], order);
  const [day] = dates;
  if (dates.length === 0) {
    const months = datesIn(cell, unit === 'month' ? [...MONTH_FORMS, ...SHORT_MONTH_FORMS] : MONTH_FORMS, order);
    const [month] = months.dates;
    // In a column of weeks, 2026-11 and 202611 are the eleventh week.
    return month && months.rest.trim() === '' && unit !== 'week' ? monthAround(month) : null;
  }
  if (!day || dates.length > 2 || /\d/.test(rest.replace(TIME, ''))) return null;
  if (dates.length === 2) return between(...dates);
  return unit === 'month' ? monthAround(day) : { start: day, end: addDays(day, unit === 'week' ? 6 : 0) };
}

export const isDateCell = (cell: string): boolean =>
  /\d\d/.test(cell) && cell.length < 60 && ORDERS.some((order) => cellPeriod(tidy(cell), 'month', order));

/**
 * The period of each cell of a column. Its dates settle together whether the day or the month comes first.
 * A cell that they leave open is `unclear`, and one that is no date is left out.
 */
export function periodsOfCells(cells: Iterable<string>, unit: Unit): Map<string, Period | 'unclear'> {
  const read = [...new Set(cells)].flatMap((cell) => {
    const text = tidy(cell);
    const periods = ORDERS.map((order) => cellPeriod(text, unit, order));
    return periods.some(Boolean) ? [{ cell, text, periods }] : [];
  });
  const fitting = ORDERS.filter((_, n) => read.every(({ periods }) => periods[n]));
  const onFirsts = fitting.filter(
    (order) => unit === 'month' && read.every(({ text }) => cellPeriod(text, 'day', order)?.start.endsWith('-01')),
  );
  const orders = [onFirsts, fitting].find(({ length }) => length > 0) ?? ORDERS;
  return new Map(
    read.map(({ cell, periods }) => [
      cell,
      inAnyOrder((order) => (orders.includes(order) ? (periods[ORDERS.indexOf(order)] ?? null) : null)),
    ]),
  );
}
