import { addDays, addMonths } from './calendar.ts';
import { DATE_UNITS, monthNumber, ORDERS, TIME_OF_DAY, writtenDates } from './date-grammar.ts';
import type { DateUnit, Order, Setting, WrittenDate } from './date-grammar.ts';
import { oneLine, plainHyphens } from './strings.ts';

/** The first and the last day. */
export interface Period {
  start: string;
  end: string;
}

/** A day, a week, a month or a quarter as it was written, or all from one to another. */
export interface WrittenPeriod {
  unit: DateUnit | 'range';
  /** What it means in each order that makes it real. None does for 31 February, or a range that runs backwards. */
  readings: Partial<Record<Order, Period>>;
}

/** The period of this unit that starts on a day. */
export function periodFrom(start: string, unit: DateUnit): Period {
  if (unit === 'day' || unit === 'week') return { start, end: addDays(start, unit === 'week' ? 6 : 0) };
  return { start, end: addDays(addMonths(start, unit === 'quarter' ? 3 : 1), -1) };
}

const TO = String.raw`,? ?(?:-+|to|until|through|s[/.-]?d\.?|sampai(?: dengan)?|hingga|-to-) ?`;
const JOINS = new RegExp(`^(?:${TO}|/)$`);
const TIMES = new RegExp(String.raw`^[t, ]{1,2}${TIME_OF_DAY}(?![\d./-]\d)`);
const NAME = '[a-z]{3,9}';
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`;
/** `1 - 30 Nov 2026`, `1 Oct - 30 Nov 2026`, `Nov 1 - 30, 2026` and `Sep - Nov 2026` say the month or the year once. */
const SHORTENED = [
  String.raw`(?<![\w/.-])(?<d1>\d\d?)(?: (?<m1>${NAME}))?${TO}(?<d2>\d\d?) (?<m2>${NAME}),? ${YEAR}`,
  String.raw`(?<![a-z])(?<m1>${NAME}) (?<d1>\d\d?)${TO}(?:(?<m2>${NAME}) )?(?<d2>\d\d?), ?${YEAR}`,
  String.raw`(?<![a-z]|\d[- ]?)(?<m1>${NAME})${TO}(?<m2>${NAME})[- ]?${YEAR}`,
].map((source) => new RegExp(source, 'g'));

function withRangesInFull(line: string): string {
  for (const { 0: written, groups = {} } of SHORTENED.flatMap((form) => [...line.matchAll(form)])) {
    const { d1, m1, d2, m2, year = '' } = groups;
    const [first, last] = [m1 ?? m2, m2 ?? m1].map((name) => monthNumber(name ?? ''));
    if (!first || !last) continue;
    const iso = (inYear: number, month: number, day?: string) =>
      [inYear, month, ...(day ? [day] : [])].map((part) => String(part).padStart(2, '0')).join('-');
    const firstYear = Number(year) - Number(first > last);
    return line.replace(written, `${iso(firstYear, first, d1)} - ${iso(Number(year), last, d2)}`);
  }
  return line;
}

/** An account in another language dates its exports in that language: German, French, Spanish, Italian, Dutch, Portuguese. */
const FOREIGN_MONTHS = [
  'jan januar jänner janvier enero gennaio janeiro',
  'feb februar février febrero febbraio fevereiro',
  'mar märz mars marzo maart março',
  'apr april avril abril aprile',
  'may mai mayo maggio maio mei',
  'jun juni juin junio giugno junho',
  'jul juli juillet julio luglio julho',
  'aug august août agosto augustus',
  'sep september septembre septiembre settembre setembro',
  'oct oktober octobre octubre ottobre outubro',
  'nov november novembre noviembre novembro',
  'dec dezember décembre diciembre dicembre dezembro',
].map((names) => names.split(' '));
const MONTH_AND_YEAR = /(?:(?<![\d.])(\d\d?)(?:\.|er| de) )?([a-zà-ü]{3,10})(?: de)?(?=[- ]20\d\d)/g;

const inEnglish = (line: string) =>
  line.replace(MONTH_AND_YEAR, (whole, day: string | undefined, name: string) => {
    const month = FOREIGN_MONTHS.find((names) => names.includes(name))?.[0];
    return month ? `${day ? `${day} ` : ''}${month}` : whole;
  });

/** From left to right. Of two that overlap, the finer counts, and then the earlier. */
function datesIn(line: string, setting: Setting): WrittenDate[] {
  const kept: WrittenDate[] = [];
  for (const unit of DATE_UNITS) {
    for (const date of [...writtenDates(line, unit, setting)].sort((a, b) => a.start - b.start))
      if (kept.every(({ start, end }) => date.end <= start || end <= date.start)) kept.push(date);
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** All from the start of one date to the end of another, or of the same. */
function spanning(from: WrittenDate, to: WrittenDate): WrittenPeriod {
  const readings: WrittenPeriod['readings'] = {};
  for (const order of ORDERS) {
    const [start, last] = [from.firstDay(order), to.firstDay(order)];
    if (start && last && start <= last) readings[order] = { start, end: periodFrom(last, to.unit).end };
  }
  return { unit: from === to ? from.unit : 'range', readings };
}

/** No text that is about a period is longer, and a cell may hold a whole page. */
const LONGEST_READ = 300;

/** The periods in a text from left to right, and the rest of it in lower case. A time of day goes with its date. */
export function periodsIn(text: string, setting: Setting): { periods: WrittenPeriod[]; rest: string } {
  const plain = oneLine(plainHyphens(text.slice(0, LONGEST_READ)).replace(/[—_]/g, '-').toLowerCase());
  const line = withRangesInFull(inEnglish(plain));
  const spans: { from: WrittenDate; to: WrittenDate }[] = [];
  const pieces: string[] = [];
  let read = 0;
  for (const date of datesIn(line, setting)) {
    const [between, last] = [line.slice(read, date.start), spans.at(-1)];
    if (last && last.from === last.to && JOINS.test(between)) last.to = date;
    else {
      spans.push({ from: date, to: date });
      pieces.push(between);
    }
    read = date.end + (TIMES.exec(line.slice(date.end))?.[0].length ?? 0);
  }
  const rest = oneLine([...pieces, line.slice(read)].join(' '));
  return { periods: spans.map(({ from, to }) => spanning(from, to)), rest };
}

/** The different periods that one may mean in these orders: none if it is not real, and several if that is open. */
export function meaningsOf({ readings }: WrittenPeriod, orders: readonly Order[] = ORDERS): Period[] {
  const all = orders.flatMap((order) => readings[order] ?? []);
  return all.filter((one, n) => all.findIndex(({ start, end }) => start === one.start && end === one.end) === n);
}
