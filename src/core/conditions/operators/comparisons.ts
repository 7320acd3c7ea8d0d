import { isBelow } from '../../facts/tables/numbers.ts';
import { message } from '../../messages/message.ts';
import { absent, clash, isClose, unreadFor, type Unknown, type Value } from '../evaluate/values.ts';
import type { Words } from '../syntax/words.ts';

/** Whether the left side is below the right, and whether it is above. Null where a bound leaves that open. */
type Holds = (below: boolean | null, above: boolean | null) => boolean | null;

const not = (truth: boolean | null) => (truth === null ? null : !truth);

export const COMPARISONS = {
  above: {
    words: {
      en: 'is above|is more than|is greater than|is higher than|is over|exceeds|rises above|>',
      id: 'di atas|diatas|lebih dari|lebih tinggi dari|lebih besar dari|melebihi|naik di atas',
    },
    holds: (_, above) => above,
  },
  below: {
    words: {
      en: 'is below|is less than|is fewer than|is lower than|is under|falls below|drops below|<',
      id: 'di bawah|dibawah|kurang dari|lebih rendah dari|lebih kecil dari|turun di bawah',
    },
    holds: (below) => below,
  },
  atLeast: { words: { en: 'is at least|>=|≥', id: 'minimal|paling sedikit' }, holds: (below) => not(below) },
  atMost: { words: { en: 'is at most|<=|≤', id: 'maksimal|paling banyak' }, holds: (_, above) => not(above) },
  equal: {
    words: { en: 'is|equals|is equal to|=|==', id: 'sama dengan' },
    holds: (below, above) => (below === true || above === true ? false : below === null ? null : not(above)),
  },
} satisfies Record<string, { words: Words; holds: Holds }>;

export type Comparison = keyof typeof COMPARISONS;

export function compare(comparison: Comparison, a: Value, b: Value): boolean | Unknown {
  const unfit = clash(a, b);
  if (unfit) return unfit;
  if (a.number === b.number && !Number.isFinite(a.number)) return absent(() => message('condition.endless'));
  const left = { value: a.number, bound: a.bound, percent: false };
  const right = { value: isClose(a.number, b.number) ? a.number : b.number, bound: b.bound, percent: false };
  const holds = COMPARISONS[comparison].holds(isBelow(left, right), isBelow(right, left));
  return holds ?? unreadFor(message('condition.boundTooWide'));
}
