import { commonEnds, groupBy } from '../text/collections.ts';
import type { MatchPass } from '../formats/format.ts';
import { formatOf } from '../formats/index.ts';
import type { Entry } from '../logs/entry.ts';
import { firstDifference } from './compare.ts';

/** Which entries of a later version are which of an earlier one. */
export interface Matching {
  /** The earlier version of each entry that has one. */
  earlier: Map<Entry, Entry>;
  added: Entry[];
  gone: Entry[];
}

const isUnchanged = (old?: Entry, now?: Entry) =>
  old?.text === now?.text && old?.path === now?.path && old?.date === now?.date;

/** Follows entries from one version to the next, across files. Each pass pairs some of those that are left. */
export function matchEntries(before: Entry[], after: Entry[]): Matching {
  // Nearly always, most entries stand unchanged and in the same order.
  const { start } = commonEnds(before, after, isUnchanged);
  const matching: Matching = { earlier: new Map(), gone: before.slice(start), added: after.slice(start) };
  after.slice(0, start).forEach((entry, n) => matching.earlier.set(entry, before[n] ?? entry));
  pair(matching, { keyOf: ({ text }) => text, accepts: isUnchanged });

  const passesOf = (entry: Entry) => formatOf(entry).matchPasses;
  for (const passes of new Set(matching.gone.map(passesOf))) {
    const takesPart = (entry: Entry) => passesOf(entry) === passes;
    for (const { keyOf, only = () => true, ...pass } of passes(before.filter(takesPart), after.filter(takesPart)))
      pair(matching, {
        ...pass,
        keyOf: (entry) => (takesPart(entry) ? keyOf(entry) : null),
        only: (old) => takesPart(old) && only(old),
      });
  }
  return matching;
}

/** Moves the pairs that one pass finds from `gone` and `added` to `earlier`. */
function pair(matching: Matching, { keyOf, only, sameWords, skipHeading, accepts }: MatchPass): void {
  const candidates = only ? matching.gone.filter(only) : matching.gone;
  if (candidates.length === 0 || matching.added.length === 0) return;
  const waiting = groupBy(candidates, keyOf);
  const paired = new Set<Entry>();
  matching.added = matching.added.filter((entry) => {
    const key = keyOf(entry);
    const group = (key === null ? undefined : waiting.get(key)) ?? [];
    const index = group.findIndex(
      (old) => (accepts?.(old, entry) ?? true) && (!sameWords || !firstDifference(old, entry, { skipHeading })),
    );
    const [old] = index < 0 ? [] : group.splice(index, 1);
    if (!old) return true;
    matching.earlier.set(entry, old);
    paired.add(old);
    return false;
  });
  matching.gone = matching.gone.filter((entry) => !paired.has(entry));
}
