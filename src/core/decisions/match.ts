import { commonEnds, groupBy } from '../collections.ts';
import { wordsOf } from '../text.ts';
import { recordPasses } from '../formats/adr/match.ts';
import { firstDifference, sameEntryWords } from './compare.ts';
import type { Entry } from './entry.ts';

/** Which entries of a later version are which of an earlier one. */
export interface Matching {
  /** The earlier version of each entry that has one. */
  earlier: Map<Entry, Entry>;
  added: Entry[];
  gone: Entry[];
}

export interface Pass {
  keyOf: (entry: Entry) => string | null;
  /** Which earlier entries take part. */
  only?: (entry: Entry) => boolean;
  accepts?: (before: Entry, after: Entry) => boolean;
}

const isUnchanged = (old?: Entry, now?: Entry) =>
  old?.text === now?.text && old?.path === now?.path && old?.date === now?.date;
const headingKey = (entry: Entry) => wordsOf(entry.heading).join(' ');
const bodyKey = (entry: Entry) => wordsOf(entry.text.slice(entry.text.indexOf('\n') + 1 || Infinity)).join(' ') || null;

/** Follows entries across files by id, and those with no id by heading. The surest matches are made first. */
export function matchEntries(before: Entry[], after: Entry[]): Matching {
  const earlier = new Map<Entry, Entry>();
  // Nearly always, most entries stand unchanged and in the same order.
  const { start } = commonEnds(before, after, isUnchanged);
  after.slice(0, start).forEach((entry, n) => earlier.set(entry, before[n] ?? entry));
  let [gone, added] = [before.slice(start), after.slice(start)];
  let doubled: Map<string, Entry[]> | undefined;
  const hasNoId = (entry: Entry) => entry.key === null;
  const mayTakeFreshId = ({ key }: Entry) =>
    key === null || ((doubled ??= groupBy(before, (entry) => entry.key)).get(key)?.length ?? 0) > 1;
  const logKey = (entry: Entry) => (entry.record ? null : entry.key);
  const passes: Pass[] = [
    { keyOf: (entry) => entry.text, accepts: isUnchanged },
    ...(before.some(({ record }) => record) ? recordPasses(before, after) : []),
    { keyOf: logKey, accepts: sameEntryWords },
    {
      keyOf: headingKey,
      only: mayTakeFreshId,
      accepts: (old, now) => !old.record && (hasNoId(old) || !hasNoId(now)) && sameEntryWords(old, now),
    },
    { keyOf: (entry) => logKey(entry) && `${entry.key ?? ''} ${headingKey(entry)}` },
    { keyOf: logKey },
    { keyOf: headingKey, only: hasNoId },
    { keyOf: bodyKey, only: hasNoId, accepts: (old, now) => !firstDifference(old, now, { skipHeading: true }) },
  ];

  for (const { keyOf, only, accepts = () => true } of passes) {
    const candidates = only ? gone.filter(only) : gone;
    if (candidates.length === 0 || added.length === 0) continue;
    const waiting = groupBy(candidates, keyOf);
    const matched = new Set<Entry>();
    added = added.filter((entry) => {
      const key = keyOf(entry);
      const group = (key === null ? undefined : waiting.get(key)) ?? [];
      const index = group.findIndex((old) => accepts(old, entry));
      const [old] = index < 0 ? [] : group.splice(index, 1);
      if (!old) return true;
      earlier.set(entry, old);
      matched.add(old);
      return false;
    });
    gone = gone.filter((entry) => !matched.has(entry));
  }
  return { earlier, added, gone };
}
