import { currencyOf, isCurrencyCode } from './currencies.ts';
import { withoutWideForms } from './names.ts';

export type DecimalMark = '.' | ',';

/** A number as an export gives it. With a `bound`, the true figure lies on that side of `value`, as in `< 10%`. */
export interface Figure {
  value: number;
  percent: boolean;
  bound: '<' | '>' | null;
  /** A code such as IDR, or a sign that several share. */
  currency?: string | null;
}

/** A number whose decimal mark may still be open: `1.234` has two values, and `1.25` one. */
export interface WrittenNumber extends Omit<Figure, 'value'> {
  /** Its value where the decimal mark is a point, and where it is a comma. Null where it cannot be written so. */
  values: Record<DecimalMark, number | null>;
  currency: string | null;
}

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[Rr][Pp]\.?|RM|[A-Z]{3}`;
const NUMBER = new RegExp(
  String.raw`^(?<bound>[<>])? ?(?<sign>[-+])? ?(?<before>${CURRENCY})? ?(?<lateSign>-)?` +
    String.raw`(?<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)(?<exponent>[eE][-+]?\d{1,3})?(?:,-)? ?(?<after>%|${CURRENCY})?$`,
  'u',
);
/** Thousands are grouped in threes, or in India as 12,34,567. */
const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/,
};
const BLANK = /^(?:-{0,3}|[–—]|null|none|nan|n\/?a|#n\/a|#[a-z/0]+[!?])$/i;
const LONGEST_NUMBER = 60;

const isCurrency = (text: string) => !/^[A-Z]{3}$/.test(text) || isCurrencyCode(text);

/** Whether a cell is empty, or holds what tools print for "no figure". */
export const isBlank = (cell: string): boolean => BLANK.test(cell.trim());

export function parseNumber(text: string): WrittenNumber | null {
  if (text.length > LONGEST_NUMBER || !/[\d０-９]/.test(text)) return null;
  const plain = withoutWideForms(text)
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[−–]/, '-')
    .replaceAll('’', "'")
    .replace(/[\u200e\u200f]/g, '')
    // Spreadsheets guard a cell with ' or ="…", and accountants put a loss in brackets.
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/^\((.*)\)$/, '-$1');
  const parts = NUMBER.exec(plain)?.groups;
  if (!parts) return null;
  const { bound, sign, before = '', lateSign, digits = '', exponent = '', after = '' } = parts;
  if ((sign && lateSign) || !isCurrency(before) || !isCurrency(after)) return null;

  const valueWith = (mark: DecimalMark) => {
    if (!FORMS[mark].test(digits) || (exponent && !/^\d*$/.test(digits.replace(mark, '')))) return null;
    const value = Number(digits.replace(/\D/g, (other) => (other === mark ? '.' : '')) + exponent);
    if (!Number.isFinite(value)) return null;
    return (sign ?? lateSign) === '-' ? 0 - value : value;
  };
  const [point, comma] = [valueWith('.'), valueWith(',')];
  if (point === null && comma === null) return null;
  return {
    // Programs write 1.5e3 with a point in any locale, so it says nothing about the file's mark.
    values: exponent ? { '.': point ?? comma, ',': point ?? comma } : { '.': point, ',': comma },
    percent: after === '%',
    bound: bound === '<' || bound === '>' ? bound : null,
    currency: currencyOf(before || after.replace('%', '')),
  };
}

/** A number that is known exactly, as a cell. With an exponent, a fraction cannot be taken for thousands. */
export const exactText = (value: number): string => (Number.isInteger(value) ? String(value) : value.toExponential());
/** The same, for people. */
export const readable = (cell: string): string =>
  cell.trim().replace(/\d(?:\.\d+)?e[-+]\d+/, (exact) => String(Number(exact)));

export const isRupiah = ({ currency }: WrittenNumber): boolean => currency === 'IDR';

/** The number's value, unless that depends on the decimal mark. */
export function onlyValue({ values }: WrittenNumber): number | null {
  const [point, comma] = [values['.'], values[',']];
  return point === null || comma === null || point === comma ? (point ?? comma) : null;
}

/** A cell's figure, or why it has none. `mark` is the file's decimal mark. */
export function figureIn(cell: string, mark: DecimalMark | null): Figure | 'blank' | 'notANumber' | 'twoReadings' {
  const written = parseNumber(cell);
  if (!written) return isBlank(cell) ? 'blank' : 'notANumber';
  const { values, percent, bound, currency } = written;
  const only = onlyValue(written);
  if (only !== null) return { value: only, percent, bound, currency };
  // Rp150.000 is never 150 rupiah. It has thousands, unless the file says otherwise, and then neither is trusted.
  const fitting = isRupiah(written) ? (cell.replace(/^\D+/, '').includes('.') ? ',' : '.') : mark;
  const value = fitting && fitting === (mark ?? fitting) ? values[fitting] : null;
  return value === null ? 'twoReadings' : { value, percent, bound, currency };
}

/** Whether all of `a` lies below all of `b`. Null where a bound leaves it open. */
export function isBelow(a: Figure, b: Figure): boolean | null {
  const low = ({ value, bound }: Figure) => (bound === '<' ? -Infinity : value);
  const high = ({ value, bound }: Figure) => (bound === '>' ? Infinity : value);
  if (high(a) < low(b) || (high(a) === low(b) && (a.bound ?? b.bound) !== null)) return true;
  return low(a) >= high(b) ? false : null;
}
