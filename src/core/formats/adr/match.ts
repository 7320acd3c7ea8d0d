import { groupBy } from '../../collections.ts';
import { wordsOf } from '../../text.ts';
import { sameEntryWords } from '../../decisions/compare.ts';
import { historyKey, type Entry } from '../../decisions/entry.ts';
import type { Pass } from '../../decisions/match.ts';

const titleOf = (entry: Entry) => (entry.record ? wordsOf(entry.title).join(' ') : null);
const numberOf = ({ record }: Entry) => (record && !record.date ? String(Number(record.digits)) : null);

/** A record is followed by its number, through a new file name and into a new folder. */
export function recordPasses(before: Entry[], after: Entry[]): Pass[] {
  let slots: Map<string, Entry[]> | undefined;
  const hasMoved = (old: Entry) => !after.some(({ record }) => record?.folder === old.record?.folder);
  const mayTakeFreshNumber = (entry: Entry) =>
    numberOf(entry) === null || ((slots ??= groupBy(before, historyKey)).get(historyKey(entry))?.length ?? 0) > 1;
  return [
    { keyOf: (entry) => (entry.record ? entry.path : null), accepts: sameEntryWords },
    { keyOf: numberOf, accepts: sameEntryWords },
    { keyOf: titleOf, only: mayTakeFreshNumber, accepts: sameEntryWords },
    { keyOf: (entry) => (entry.record ? entry.path : null) },
    {
      keyOf: (entry) => entry.record?.slug ?? null,
      only: (entry) => mayTakeFreshNumber(entry) && !!entry.record?.slug,
    },
    { keyOf: titleOf, only: mayTakeFreshNumber },
    { keyOf: (entry) => (entry.record ? historyKey(entry) : null) },
    { keyOf: numberOf, accepts: (old, now) => hasMoved(old) || titleOf(old) === titleOf(now) },
  ];
}
