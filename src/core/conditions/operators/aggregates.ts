import { sumOf } from '../evaluate/values.ts';
import type { Words } from '../syntax/words.ts';

/** The numbers of one period, with their sum, which is worked out once. */
export interface Batch {
  numbers: ArrayLike<number>;
  sum: number;
}

interface Definition {
  words: Words;
  /** How it is said back. */
  plainly: Words;
  /** NaN where there are too few numbers. */
  of: (batches: Batch[]) => number;
}

export const countOf = (batches: Batch[]): number => batches.reduce((count, { numbers }) => count + numbers.length, 0);
const total = (batches: Batch[]) => sumOf(batches.map(({ sum }) => sum));

const extreme = (pick: (a: number, b: number) => number) => (batches: Batch[]) => {
  let best: number | undefined;
  for (const { numbers } of batches) {
    for (let n = 0; n < numbers.length; n += 1) best = pick(best ?? numbers[n] ?? NaN, numbers[n] ?? NaN);
  }
  return best ?? NaN;
};

function median(batches: Batch[]): number {
  const sorted = Float64Array.from(batches.flatMap(({ numbers }) => Array.from(numbers))).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export const AGGREGATES = {
  sum: { words: { en: 'sum of|total of', id: 'jumlah|total' }, plainly: { en: 'the sum of', id: 'total' }, of: total },
  average: {
    words: { en: 'average of|average', id: 'rata-rata|rata rata' },
    plainly: { en: 'the average of', id: 'rata-rata' },
    of: (batches) => total(batches) / countOf(batches),
  },
  median: { words: { en: 'median of', id: 'median' }, plainly: { en: 'the median of', id: 'median' }, of: median },
  highest: {
    words: { en: 'highest', id: 'tertinggi' },
    plainly: { en: 'the highest', id: 'angka tertinggi' },
    of: extreme(Math.max),
  },
  lowest: {
    words: { en: 'lowest', id: 'terendah' },
    plainly: { en: 'the lowest', id: 'angka terendah' },
    of: extreme(Math.min),
  },
} satisfies Record<string, Definition>;

export type Aggregate = keyof typeof AGGREGATES;
