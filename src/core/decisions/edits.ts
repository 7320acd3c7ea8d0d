import { formatOf } from '../formats/index.ts';
import type { DecisionChange } from './change.ts';
import type { Difference } from '../logs/difference.ts';
import type { Move } from '../files/moves.ts';
import type { Entry } from '../logs/entry.ts';

/** An old entry whose words differ. With `joined`, only its line breaks did, and they ran its fields together. */
export interface EditedEntry {
  entry: Entry;
  difference: Difference;
  joined: boolean;
}

export function* editedEntries(change: DecisionChange): Generator<EditedEntry> {
  for (const [entry, old] of change.earlier) {
    if (!change.isFrozen(old)) continue;
    // Joined fields are a defect of the entry, unless they were joined already.
    if (entry.joined && !old.joined) continue;
    const difference = change.difference(old, entry);
    if (!difference || change.isOnTip(entry) || change.repaired(entry)) continue;
    const rewrapped = formatOf(entry).isRewrapped(old, entry);
    const joined = rewrapped && entry.parts.length < old.parts.length;
    if (!rewrapped || joined || (!old.joined && entry.problems.length <= old.problems.length))
      yield { entry, difference, joined };
  }
}

/** The links and paths that are all that some old entries differ by. */
export const movesIn = (change: DecisionChange): Move[] =>
  [...editedEntries(change)].flatMap(({ difference }) => difference.moves ?? []).flatMap(({ move }) => move ?? []);
