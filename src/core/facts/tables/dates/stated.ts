import { monthNumber, ORDERS } from '../../../text/date-grammar.ts';
import { periodsIn, type WrittenPeriod } from '../../../text/periods.ts';
import { oneLine, plainHyphens } from '../../../text/strings.ts';

import { addMonths } from '../../../text/calendar.ts';
import { monthAround } from '../../period.ts';
import { periodInCell } from './cells.ts';
import { FULL_YEAR, inWords, shortDateIn, withFullYears } from './shortened.ts';

// The periods that exports state outside their rows: above a header, in a title, and in a path.

/** One with no readings is a period that cannot be read. */
export type Stated = WrittenPeriod | 'all time';
/** GA4 gives the start and the end on lines of their own. */
export type RangeLine = Stated | { edge: 'start' | 'end'; day: WrittenPeriod };

const UNCLEAR: WrittenPeriod = { unit: 'range', readings: {} };

function fromTo(first: WrittenPeriod, last: WrittenPeriod): WrittenPeriod {
  const readings: WrittenPeriod['readings'] = {};
  for (const order of ORDERS) {
    const [start, end] = [first.readings[order]?.start, last.readings[order]?.end];
    if (start && end && start <= end) readings[order] = { start, end };
  }
  return { unit: 'range', readings };
}

const EDGE =
  /^(?:(start date|report start|tanggal (?:mulai|awal)|(?:from|dari)(?=[:, ]+\d))|(?:to|sampai)(?=[:, ]+\d)|end date|report end|tanggal (?:akhir|berakhir|selesai))\b/;
/** Two days with short years, up to where each year starts. */
const SHORT_RANGE = /(?<![\d/])(?<first>\d\d?\/\d\d?\/)(?<between>\d\d\D{1,8}\d\d?\/\d\d?\/)(?=\d\d(?!\d))/;
const ONLY_A_LABEL = /^(?:(?:periode?|bulan|month|quarter|kuartal|date range)\b[:,]?)?[-\s]*$/;

/** What a line says of the period, where that is what the line is for. */
export function rangeInLine(text: string): RangeLine | null {
  const line = oneLine(plainHyphens(text.slice(0, 300)).toLowerCase()).replace(/^# ?/, '');
  if (/^(?:all time|sepanjang waktu|semua waktu)$/.test(line)) return 'all time';
  const { periods, rest } = periodsIn(line.replace(SHORT_RANGE, '$<first>20$<between>20'), 'name');
  const [first, second] = periods;
  const hasOtherDigits = /\d/.test(rest.replace(/\d\d?:\d\d(?::\d\d)?|\(.*\)|(?:gmt|utc)\S*/g, ''));
  if (first && periods.length === 1) {
    const edge = EDGE.exec(line);
    if (first.unit === 'range') return first;
    if (first.unit === 'day' && edge) return { edge: edge[1] ? 'start' : 'end', day: first };
    if (first.unit !== 'day' && ONLY_A_LABEL.test(rest) && /[-a-z]/.test(line)) return first;
  }
  if (first?.unit === 'day' && second?.unit === 'day' && periods.length === 2 && !hasOtherDigits)
    return fromTo(first, second);
  const ranges = periods.filter(({ unit }) => unit === 'range');
  if (ranges.length > 0) return UNCLEAR;
  // Two years around a dash are a range in a language that is not read.
  return /(?:19|20)\d\d\D{0,6} - .{0,20}(?:19|20)\d\d/.test(line) ? UNCLEAR : null;
}

export const nextRange = (above: RangeLine | null, line: RangeLine): RangeLine =>
  isEdge(above) && isEdge(line) && above.edge === 'start' && line.edge === 'end' ? fromTo(above.day, line.day) : line;

const isEdge = (line: RangeLine | null) => typeof line === 'object' && line !== null && 'edge' in line;
export const wholeRange = (line: RangeLine | null): Stated | null => (isEdge(line) ? UNCLEAR : line);

/** The period that a name or a title gives among other words. */
export function periodInName(name: string): WrittenPeriod | null {
  const { periods, rest } = periodsIn(name, 'name');
  // Digits that are no real date are an id.
  const real = periods.filter(({ unit, readings }) => unit === 'range' || Object.keys(readings).length > 0);
  const [first, second] = real;
  if (!first) return null;
  // In `nov-2026-exported-2026-12-03`, the date that was found is not the whole period.
  if (real.length > 2 || rest.split(/[^a-z]+/).some(monthNumber)) return UNCLEAR;
  if (!second) return first;
  return first.unit === second.unit && first.unit !== 'range' ? fromTo(first, second) : UNCLEAR;
}

/** Bare months take the one year that the titles or the path give, unless they run on into the next. */
export function yearOfMonths(
  months: string[],
  { captions, header }: Record<'captions' | 'header', string[]>,
  path: string,
): string | null {
  const [year, other] = new Set([...captions, path, header[0]].join(' ').match(FULL_YEAR));
  const numbers = months.map((name) => monthNumber(name.trim()) ?? 0);
  return year && !other && numbers.every((month, n) => month > (numbers[n - 1] ?? 0)) ? year : null;
}

const isDay = (period: WrittenPeriod | null) => period?.unit === 'day';

/** The first that gives a period. A single day is often that of the download, so anything longer comes before it. */
export const surest = (all: (WrittenPeriod | null)[]): WrittenPeriod | null =>
  all.find((period) => period && !isDay(period)) ?? all.find(isDay) ?? null;

/** The period in a file's name, or else in that of the nearest folder. `2026/05/` and `ads-2026.xlsx/Mei` are read as one. */
export function periodInPath(path: string): WrittenPeriod | null {
  const names = path
    .replace(/\.[a-z]+(?=\/|$)/gi, '')
    .replace(
      /(?<=^|\/|\D(?=\d{4}\/[a-z]))((?:19|20)\d\d)\/(\d\d?|[a-z]{3,9}|[qk][1-4])(?:\/(\d\d))?(?=$|[-_ /])/gi,
      (whole, ...parts) => {
        const [year, part = '', day] = parts as (string | undefined)[];
        if (/^[a-z]{3}/i.test(part) && !monthNumber(part)) return whole;
        return [year, part.padStart(2, '0'), ...(day ? [day] : [])].join('-');
      },
    )
    .split('/');
  const found = names
    .reverse()
    .map((name) => periodInName(withFullYears(name, path)) ?? periodInCell(shortDateIn(name)));
  // A folder of one month may hold a file for each of its days.
  const [day, longer] = [found.find(isDay), surest(found)];
  const [inner, outer] = [day?.readings.dmy, longer?.readings.dmy];
  return day && inner && outer && outer.start <= inner.start && inner.end <= outer.end ? day : longer;
}

/**
 * The latest day that a figure with no date can be from. `report-2025.csv` and `mei.csv` are old, whenever they were
 * committed, and so is what a title or a header calls so.
 */
export function lastDayOf(path: string, titles: string[], changed: string): string {
  const years = `${path} ${titles.join(' ').replaceAll('/', ' ')}`.match(
    /(?<=(?:^|\/)(?:fy)?)20[1-3]\d(?=\/)|(?<!\d)20[1-3]\d(?!\d|.*\/)/gi,
  );
  const [last = changed] = [changed, ...(years?.sort().slice(-1) ?? []).map((year) => `${year}-12-31`)].sort();
  // In a sentence, a month has a capital: data may be late.
  const words = [
    ...(titles.join(' ').match(/\b[A-Z]\w+/g) ?? []),
    ...inWords(path.split('/').slice(-2).join(' ')).split(/[^a-z\d]+/i),
  ];
  const month = words.map((word) => monthNumber(word) ?? 3 * Number(/^q([1-4])$/i.exec(word)?.[1])).findLast(Boolean);
  const monthsAgo = month ? (Number(last.slice(5, 7)) - month + 12) % 12 : 0;
  return monthsAgo > 0 ? monthAround(addMonths(last, -monthsAgo)).end : last;
}
