import { formatOf } from '../formats/index.ts';
import type { Difference } from '../logs/difference.ts';
import type { Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';

/** Where two versions of an entry differ in their frozen words. */
export const firstDifference = (before: Entry, after: Entry, options?: { skipHeading?: boolean }): Difference | null =>
  formatOf(after).difference(before, after, options);

export const sameEntryWords = (before: Entry, after: Entry): boolean => firstDifference(before, after) === null;

export const sameStatus = (a: Entry, b: Entry): boolean =>
  a.status === b.status && idKey(a.supersededBy ?? '') === idKey(b.supersededBy ?? '');
