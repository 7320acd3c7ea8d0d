import { currenciesDiffer } from '../../facts/tables/currencies.ts';
import type { Figure } from '../../facts/tables/numbers.ts';
import type { Reason } from '../../facts/tables/series.ts';
import { message, type Message } from '../../messages/message.ts';

/**
 * In order, so that `and` is the least of its parts and `or` the greatest. Both of the middle two are unknown:
 * `ABSENT` has no figure that could hold, and `UNREAD` has one that could.
 */
export const [NO, ABSENT, UNREAD, YES] = [0, 1, 2, 3];

export const isUnknown = (truth: number): boolean => truth === ABSENT || truth === UNREAD;

export interface Value {
  /** 40% is 0.4. */
  number: number;
  /** A `share` comes from a division, and is a plain number and a percentage alike. */
  unit: 'plain' | 'percent' | 'share';
  currency: string | null;
  bound: Figure['bound'];
  /** It stands in the condition itself. */
  written?: boolean;
  /** A plain number from a column such as `CTR (%)`, where 2 is what a division gives as 0.02. */
  inPerCent?: boolean;
}

export interface Unknown {
  /** What a test on it comes to. */
  truth: number;
  reason: Reason;
}

export const isKnown = (value: Value | Unknown): value is Value => 'number' in value;
export const absent = (reason: Reason): Unknown => ({ truth: ABSENT, reason });
export const unread = (reason: Reason): Unknown => ({ truth: UNREAD, reason });
export const unreadFor = (why: Message): Unknown => unread(() => why);

export const valueOf = ({
  value,
  percent,
  bound = null,
  currency = null,
}: Partial<Figure> & Pick<Figure, 'value'>): Value => ({
  number: percent ? value / 100 : value,
  unit: percent ? 'percent' : 'plain',
  currency,
  bound,
});

export function currencyClash(a: Pick<Value, 'currency'>, b: Pick<Value, 'currency'>): Unknown | null {
  if (!currenciesDiffer(a.currency, b.currency)) return null;
  return unreadFor(message('condition.twoCurrencies', { first: a.currency ?? '', second: b.currency ?? '' }));
}

const fitsPercent = ({ unit, written, number }: Value) => unit !== 'plain' || (written === true && number === 0);

/** Why the two cannot be compared or added, if they cannot. */
export function clash(a: Value, b: Value): Unknown | null {
  if (a.unit === 'percent' && !fitsPercent(b)) return unreadFor(message('condition.percentOnLeft'));
  if (b.unit === 'percent' && !fitsPercent(a)) return unreadFor(message('condition.percentOnRight'));
  if ((a.inPerCent && b.unit === 'share') || (b.inPerCent && a.unit === 'share'))
    return unreadFor(message('condition.shareAndPerCent'));
  return currencyClash(a, b);
}

/** To a computer, 3 times 0.1 is not 0.3. So what differs only in its last digits is equal. */
export function isClose(a: number, b: number): boolean {
  if (a === b) return true;
  if (!Number.isFinite(a - b) || (Number.isInteger(a) && Number.isInteger(b))) return false;
  return Math.abs(a - b) <= 1e-13 * Math.max(Math.abs(a), Math.abs(b));
}

/** Adds as on paper: 100.1 less 100 is 0.1, and no error grows with the count. */
export function sumOf(numbers: ArrayLike<number>): number {
  let [sum, lost, largest] = [0, 0, 0];
  for (let n = 0; n < numbers.length; n += 1) {
    const number = numbers[n] ?? 0;
    const next = sum + number;
    lost += Math.abs(sum) >= Math.abs(number) ? sum - next + number : number - next + sum;
    sum = next;
    largest = Math.max(largest, Math.abs(number), Math.abs(sum));
  }
  if (!Number.isFinite(sum) || largest === 0) return sum;
  const decimals = 14 - Math.floor(Math.log10(largest));
  return Number((sum + lost).toFixed(Math.min(Math.max(decimals, 0), 100))) + 0;
}

/** The number as people write it, without the noise of arithmetic in its last digits. */
export function inFigures({ number, unit }: Value, asPercent = unit === 'percent'): number {
  const exact = asPercent ? number * 100 : number;
  if (Number.isInteger(exact)) return exact + 0;
  const short = Number(exact.toPrecision(13));
  return Math.abs(short - exact) <= 1e-15 * Math.abs(exact) ? short : exact;
}
