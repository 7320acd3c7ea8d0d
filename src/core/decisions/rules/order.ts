import { groupBy } from '../../collections.ts';
import type { Fault } from '../../findings.ts';
import { byAge, type DecisionChange } from '../change.ts';
import { displayName, placeOf, type Entry, type Log } from '../entry.ts';

export const misplacedEntries = (change: DecisionChange): Fault[] =>
  change.after.logs.filter((log) => !log.archived && log.style !== 'adr').flatMap((log) => misplacedIn(log, change));

function misplacedIn(log: Log, change: DecisionChange): Fault[] {
  const entries = byAge(log.entries);
  const [side, end] = log.order === 'newest-first' ? ['below', 'top'] : ['above', 'bottom'];
  const fault = (entry: Entry, message: string, hint: string): Fault => ({
    rule: 'decision-order',
    ...placeOf(entry),
    message,
    hint,
  });

  // An entry that comes back from an archive has no place to keep.
  const isOld = (entry: Entry) => change.earlier.get(entry)?.archived === false;
  const groups = log.style === 'free' ? [...groupBy(entries, ({ group }) => group).values()] : [entries];
  const early = groups.flatMap((group) => {
    const lastOld = group.findLastIndex(isOld);
    const newest = group[lastOld];
    if (!newest) return [];
    return group
      .slice(0, lastOld)
      .filter((entry) => !change.earlier.has(entry) && !change.isOnTip(entry) && !isBackInPlace(entry, entries, change))
      .map((entry) =>
        fault(
          entry,
          `${displayName(entry)} is new, but stands ${side} the older ${displayName(newest)}.`,
          `Move it to the ${end} of ${groups.length > 1 ? 'its group' : 'the log'}.`,
        ),
      );
  });

  const oldLine = (entry: Entry) => (change.earlier.get(entry)?.line ?? 0) * (log.order === 'newest-first' ? -1 : 1);
  const moved = [...groupBy(entries.filter(isOld), (entry) => change.earlier.get(entry)?.path).values()]
    .flatMap((fromOneLog) => outOfSequence(fromOneLog, oldLine))
    .filter((entry) => !isBackInPlace(entry, entries, change))
    .map((entry) =>
      fault(
        entry,
        `${displayName(entry)} has changed places with other old entries.`,
        'Move it back to where it stood.',
      ),
    );
  return [...early, ...moved];
}

/** Whether the entry again has the words, and the elders, that it first landed with. */
function isBackInPlace(entry: Entry, entries: Entry[], change: DecisionChange): boolean {
  const origin = change.repaired(entry);
  if (!origin) return false;
  const index = entries.indexOf(entry);
  const wasLost = !change.earlier.has(entry);
  return !entries.slice(index + 1).some(origin.isOlder) && (wasLost || entries.slice(0, index).every(origin.isOlder));
}

/** The fewest items to take out so that the rest ascend: those outside a longest increasing subsequence. */
function outOfSequence<Item>(items: Item[], rankOf: (item: Item) => number): Item[] {
  interface Link {
    item: Item;
    rank: number;
    previous: Link | undefined;
  }
  if (items.every((item, n) => n === 0 || rankOf(items[n - 1] ?? item) < rankOf(item))) return [];
  const tails: Link[] = [];
  for (const item of items) {
    const rank = rankOf(item);
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.rank ?? 0) < rank) low = middle + 1;
      else high = middle;
    }
    tails[low] = { item, rank, previous: tails[low - 1] };
  }
  const kept = new Set<Item>();
  for (let link = tails.at(-1); link; link = link.previous) kept.add(link.item);
  return items.filter((item) => !kept.has(item));
}
