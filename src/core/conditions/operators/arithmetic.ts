import { message } from '../../messages/message.ts';
import {
  absent,
  clash,
  currencyClash,
  isKnown,
  sumOf,
  unreadFor,
  type Unknown,
  type Value,
} from '../evaluate/values.ts';
import { sign, type Words } from '../syntax/words.ts';

interface Arithmetic {
  words: Words;
  /** How it is said back. */
  plainly: Words;
  /** The stronger is worked out first. */
  strength: number;
  apply: (a: Value, b: Value) => Omit<Value, 'bound'> | Unknown;
}

function add(a: Value, b: Value, number: number): Omit<Value, 'bound'> | Unknown {
  const unit = (['percent', 'share'] as const).find((one) => a.unit === one || b.unit === one) ?? 'plain';
  return clash(a, b) ?? { number, unit, currency: a.currency ?? b.currency };
}

/** Twice a rate is a rate, and so is half of one. A rate of some clicks is a number of clicks. */
function unitOfProduct(a: Value, b: Value): Value['unit'] {
  // 80% of 5000 is a number, and 5% * 2 a rate.
  if (a.written && b.written && a.unit === 'percent' && b.unit === 'plain') return 'share';
  const [factor, other] = b.written && !(a.written && b.unit === 'percent') ? [b, a] : [a, b];
  // Whoever multiplies a share by 100 has made it a number of per cent already.
  if (factor.written) return other.unit === 'share' && factor.number === 100 ? 'plain' : other.unit;
  if (a.unit === 'plain' || b.unit === 'plain') return 'plain';
  return a.unit === b.unit ? a.unit : 'percent';
}

function divide(a: Value, b: Value): Omit<Value, 'bound'> | Unknown {
  if (a.number === 0 && b.number === 0) return absent(() => message('condition.zeroOverZero'));
  const keepsUnit = b.unit === 'plain' && (b.written === true || a.unit === 'percent');
  return (
    currencyClash(a, b) ?? {
      // Adding 0 turns a negative zero into the usual one.
      number: a.number / (b.number + 0),
      unit: keepsUnit ? a.unit : 'share',
      currency: b.currency ? null : a.currency,
    }
  );
}

export const ARITHMETIC = {
  '+': {
    words: sign('+'),
    plainly: { en: 'plus', id: 'ditambah' },
    strength: 1,
    apply: (a, b) => add(a, b, sumOf([a.number, b.number])),
  },
  '-': {
    words: sign('-|−|–'),
    plainly: { en: 'minus', id: 'dikurangi' },
    strength: 1,
    apply: (a, b) => add(a, b, sumOf([a.number, -b.number])),
  },
  '*': {
    words: sign('*|×'),
    plainly: { en: 'times', id: 'kali' },
    strength: 2,
    apply: (a, b) => ({
      number: a.number * b.number,
      unit: unitOfProduct(a, b),
      currency: a.currency && b.currency ? null : (a.currency ?? b.currency),
    }),
  },
  '/': { words: sign('/|÷'), plainly: { en: 'divided by', id: 'dibagi' }, strength: 2, apply: divide },
} satisfies Record<string, Arithmetic>;

export type Operator = keyof typeof ARITHMETIC;

export function calculate(operator: Operator, a: Value | Unknown, b: Value | Unknown): Value | Unknown {
  if (!isKnown(a)) return isKnown(b) || a.truth <= b.truth ? a : b;
  if (!isKnown(b)) return b;
  const [bounded, other] = a.bound ? [a, b] : [b, a];
  const keepsBound = operator === '*' && !other.bound && other.number > 0;
  if (bounded.bound && !keepsBound) return unreadFor(message('condition.boundInSum'));
  const result = ARITHMETIC[operator].apply(a, b);
  if (!('number' in result)) return result;
  if (Number.isNaN(result.number)) return absent(() => message('condition.endless'));
  const { number, unit, currency } = result;
  const inPerCent = [a, b].some((one) => one.inPerCent) && [a, b].every((one) => one.inPerCent ?? one.written);
  return { number, unit, currency, bound: bounded.bound, written: a.written && b.written, inPerCent };
}
