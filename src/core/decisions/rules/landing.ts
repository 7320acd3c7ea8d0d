import { groupBy } from '../../collections.ts';
import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { firstDifference, sameEntryWords, sameStatus } from '../compare.ts';
import { isUndecided, displayName, partOffset, placeOf, historyKey, statusText, type Entry } from '../entry.ts';
import { matchEntries } from '../match.ts';
import { deletedFault, editedFault } from './append-only.ts';

const MERGE_HINT = 'Merge the base branch into this one, then run `tinjau resolve`, which merges logs entry by entry.';

/** What git's line-by-line merge would do to the base's entries although neither side did it. */
export function landingFaults({ afterMerge, before, after, tip, gone }: DecisionChange): Fault[] {
  if (!afterMerge) return [];
  const { earlier, added, gone: lost } = matchEntries(tip.entries, afterMerge.decisions.entries);
  const atHead = groupBy(after.entries, historyKey);
  const twinsOf = (entry: Entry) => atHead.get(historyKey(entry)) ?? [];
  const faults: Fault[] = [];

  for (const entry of afterMerge.decisions.entries) {
    const [onTip, twins] = [earlier.get(entry), twinsOf(entry)];
    const sides = onTip ? [onTip, ...twins] : twins;
    const [first] = sides;
    if (!first || isUndecided(first)) continue;
    const difference = sides.some((side) => sameEntryWords(side, entry)) ? null : firstDifference(first, entry);
    if (difference) {
      const fault = editedFault(entry, difference);
      faults.push({ ...fault, message: `After a merge with the base: ${fault.message}`, hint: MERGE_HINT });
    } else if (!sides.some((side) => sameStatus(side, entry))) {
      const message = `A merge with the base would leave ${displayName(entry)} ${statusText(entry)}, which neither side asked for.`;
      faults.push({
        rule: 'decision-edited',
        ...placeOf(entry, partOffset(entry, 'status')),
        message,
        hint: MERGE_HINT,
      });
    }
  }
  // With a file in conflict, an entry that moved would seem lost or doubled.
  if (!afterMerge.clean || afterMerge.decisions.unreadable.length > 0) return faults;

  const deleted = new Set(gone.map(historyKey));
  for (const entry of lost.filter((candidate) => !deleted.has(historyKey(candidate)) && !isUndecided(candidate))) {
    faults.push({
      ...deletedFault(entry),
      message: `A merge with the base would lose ${displayName(entry)}.`,
      hint: MERGE_HINT,
    });
  }
  const [onTip, atStart] = [groupBy(tip.entries, ({ key }) => key), groupBy(before.entries, ({ key }) => key)];
  for (const entry of added.filter(({ record }) => !record)) {
    const holders = onTip.get(entry.key ?? '') ?? [];
    const isCopy = holders.some((holder) => sameEntryWords(holder, entry)) || atStart.has(entry.key ?? '');
    if (holders.length === 0 || !isCopy || twinsOf(entry).length > 1) continue;
    const message = `A merge with the base would leave ${displayName(entry)} in the logs twice.`;
    faults.push({ rule: 'decision-duplicate-id', ...placeOf(entry), message, hint: MERGE_HINT });
  }
  return faults;
}
