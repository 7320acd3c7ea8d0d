import { monthAround, type Period } from '../../facts/period.ts';
import { isCurrencyCode } from '../../facts/tables/currencies.ts';
import { isRupiah, onlyValue, parseNumber } from '../../facts/tables/numbers.ts';
import { message, type Message } from '../../messages/message.ts';
import { findDate, parseMonth, writtenDateAt } from '../../text/dates.ts';
import { Fault, pattern, type Reader } from './reader.ts';
import { sign } from './words.ts';

// Names, files, numbers and dates: how each is read.

/** Where a part starts in the condition's text. */
export interface Placed {
  at: number;
}

/** A number as it was written: 40% has the value 40. */
export interface Amount extends Placed {
  kind: 'amount';
  value: number;
  percent: boolean;
  currency: string | null;
}

export interface Day extends Placed {
  day: string;
}

const NAME = pattern(String.raw`“([^“”]+)”|["“”„]((?:\\.|[^"“”\\])+)["“”]`);
const FILES = pattern('`([^`]*[^` ][^`]*)`');

export function readName(reader: Reader, wanted?: Message): string | null {
  return reader.attempt(() => {
    const match = reader.match(NAME, wanted);
    // A Markdown formatter puts a backslash before _ and *.
    return (match?.[1] ?? match?.[2])?.replace(/\\([^\p{L}\p{N}])/gu, '$1').trim() || null;
  });
}

export const printName = (name: string): string => `"${name.replace(/["“”\\]/g, '\\$&')}"`;

export const readFiles = (reader: Reader, wanted = message('condition.part.files')): string | null =>
  reader.match(FILES, wanted)?.[1]?.trim() ?? null;

const COUNT = pattern(String.raw`[1-9]\d{0,3}(?!\d)`);
const COUNTS = {
  1: { words: { en: 'one', id: 'satu' } },
  2: { words: { en: 'two', id: 'dua' } },
  3: { words: { en: 'three', id: 'tiga' } },
  4: { words: { en: 'four', id: 'empat' } },
  5: { words: { en: 'five', id: 'lima' } },
  6: { words: { en: 'six', id: 'enam' } },
  7: { words: { en: 'seven', id: 'tujuh' } },
  8: { words: { en: 'eight', id: 'delapan' } },
  9: { words: { en: 'nine', id: 'sembilan' } },
  10: { words: { en: 'ten', id: 'sepuluh' } },
  11: { words: { en: 'eleven', id: 'sebelas' } },
  12: { words: { en: 'twelve', id: 'dua belas' } },
};

export function readCount(reader: Reader): number | null {
  const count = reader.oneOf<string>(COUNTS, false) ?? reader.match(COUNT, message('condition.part.count'))?.[0];
  return count ? Number(count) : null;
}

const NUMBER = pattern(
  String.raw`[-−+]?(?:[a-z]{0,2}\p{Sc}|rp\.?|rm|(?<code>[a-z]{3}))? ?[-−]?(?:\d(?:[\d.,]*\d)?|\.\d+)`,
);
const SCALES = {
  1e3: { words: { en: 'k|thousand', id: 'ribu|rb' } },
  1e6: { words: { en: 'million', id: 'juta|jt' } },
  1e9: { words: { en: 'billion|bn', id: 'miliar|milyar' } },
  1e12: { words: { en: 'trillion', id: 'triliun' } },
};
/** A million in English, and a thousand million in Indonesian. */
const UNCLEAR_SCALE = sign('m');
const PERCENT = { en: '%|percent', id: 'persen' };
const AFTER_TEST = /^(?:and|or|for|from|dan|atau|selama|mulai)(?![a-z])/;
/** The start of an amount that may follow a comparison with no space. */
export const MONEY = /^(?:[a-z]{1,2}\p{Sc}|rp\.?|[a-z]{3}) ?[-−]?\.?\d/u;
const LATE_CURRENCY = pattern(String.raw`\p{Sc}|(?:rupiah|(?<code>[a-z]{3}))(?![a-z])`);

/** Three letters beside a number belong to it only if they are a currency's. */
const withRealCode = (reader: Reader, sticky: RegExp, wanted?: Message) =>
  reader.attempt(() => {
    const match = reader.match(sticky, wanted);
    const code = match?.groups?.code;
    return match && (!code || isCurrencyCode(code.toUpperCase())) && match[0];
  });

function readDigits(reader: Reader): Omit<Amount, 'kind' | 'at'> | null {
  const at = reader.at();
  const text = withRealCode(reader, NUMBER, message('condition.part.number'));
  if (!text) return null;
  if (reader.word(UNCLEAR_SCALE, false)) throw new Fault(at, message('condition.unclearScale', { text }));
  const scale = Number(reader.oneOf<string>(SCALES, false) ?? 1);
  const after = reader.word(PERCENT, false, AFTER_TEST) ? '%' : (withRealCode(reader, LATE_CURRENCY) ?? '');
  const written = parseNumber(`${text} ${after}`.toUpperCase().replace('RUPIAH', 'IDR'));
  if (!written) throw new Fault(at, message('condition.notANumber', { text }));

  const { values, currency, percent } = written;
  const [thousands, decimal] = text.includes(',') ? [values['.'], values[',']] : [values[','], values['.']];
  // "Rp 1.250 juta" may well be a million and a quarter.
  const marksThousands = scale === 1 && (isRupiah(written) || /\$.*,/.test(text));
  const value = onlyValue(written) ?? (marksThousands ? thousands : null);
  if (value !== null)
    return { value: scale === 1 ? value : Number((value * scale).toPrecision(15)), percent, currency };
  const readings = { thousands: String(thousands), decimal: decimal?.toFixed(3) ?? '' };
  throw new Fault(at, message('condition.twoReadings', { text, ...readings }));
}

export function readAmount(reader: Reader): Amount | null {
  const at = reader.at();
  const count = reader.oneOf<string>(COUNTS, false);
  const number = count
    ? { value: Number(count), percent: reader.word(PERCENT, false), currency: null }
    : readDigits(reader);
  return number && { kind: 'amount', at, ...number };
}

/** A day, or a month. */
export function readDate(reader: Reader): (Period & Placed) | null {
  const at = reader.at();
  const text = reader.take(writtenDateAt, message('condition.part.date'));
  if (!text) return null;
  const day = findDate(text);
  if (day) return { at, start: day, end: day };
  const month = parseMonth(text);
  if (month) return { at, ...monthAround(month) };
  throw new Fault(at, message('condition.notADate', { text }));
}
