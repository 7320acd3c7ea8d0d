import { groupBy } from '../text/collections.ts';
import { firstDifference, sameEntryWords, sameStatus } from './compare.ts';
import type { Difference } from '../logs/difference.ts';
import { historyKey, isUndecided, type Entry } from '../logs/entry.ts';
import { matchEntries } from './match.ts';
import type { Decisions } from './reader.ts';

/** What git's line-by-line merge would do to entries although neither side did it. */
export interface MergeDamage {
  reworded: { entry: Entry; difference: Difference }[];
  /** They would have a status that neither side gave them. */
  restated: Entry[];
  lost: Entry[];
  doubled: Entry[];
}

interface Merge {
  before: Decisions;
  after: Decisions;
  tip: Decisions;
  afterMerge?: { decisions: Decisions; clean: boolean };
}

/** `deleted` are the entries that the change itself takes out. */
export function mergeDamageOf({ afterMerge, before, after, tip }: Merge, deleted: Entry[]): MergeDamage {
  const damage: MergeDamage = { reworded: [], restated: [], lost: [], doubled: [] };
  if (!afterMerge) return damage;
  const { earlier, added, gone } = matchEntries(tip.entries, afterMerge.decisions.entries);
  const atHead = groupBy(after.entries, historyKey);
  const twinsOf = (entry: Entry) => atHead.get(historyKey(entry)) ?? [];

  for (const entry of afterMerge.decisions.entries) {
    const sides = [earlier.get(entry) ?? [], twinsOf(entry)].flat();
    const [first] = sides;
    if (!first || isUndecided(first)) continue;
    const difference = sides.some((side) => sameEntryWords(side, entry)) ? null : firstDifference(first, entry);
    // Each side's links and paths are judged with that side.
    if (difference && !difference.moves) damage.reworded.push({ entry, difference });
    else if (!sides.some((side) => sameStatus(side, entry))) damage.restated.push(entry);
  }

  // With a file in conflict, an entry that moved would seem lost or doubled.
  if (!afterMerge.clean || afterMerge.decisions.unreadable.length > 0) return damage;
  const deletedKeys = new Set(deleted.map(historyKey));
  damage.lost = gone.filter((entry) => !deletedKeys.has(historyKey(entry)) && !isUndecided(entry));
  const [onTip, atStart] = [groupBy(tip.entries, historyKey), groupBy(before.entries, historyKey)];
  damage.doubled = added.filter((entry) => {
    const holders = entry.key ? (onTip.get(historyKey(entry)) ?? []) : [];
    const isCopy = holders.some((holder) => sameEntryWords(holder, entry)) || atStart.has(historyKey(entry));
    return holders.length > 0 && isCopy && twinsOf(entry).length <= 1;
  });
  return damage;
}
