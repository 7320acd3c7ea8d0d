import { groupBy } from '../text/collections.ts';
import { byAge, type DecisionChange } from '../decisions/change.ts';
import { displayName, placeOf, type Entry, type Log } from '../logs/entry.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { wasLooseText } from '../decisions/loose-text.ts';

export default rule({
  id: 'decision-order',
  level: 'error',
  about: 'A new entry stands above an old one, or old ones changed places. Archives may have any order.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  tags: ['appendOnly', 'repairable'],
  check({ decisions }, { mode }) {
    const logs = decisions.after.logs.filter((log) => !log.archived);
    const problems = logs.flatMap((log) => misplacedIn(log, decisions));
    return mode === 'history'
      ? problems.map((problem) => ({ ...problem, hint: message('decision.pastOrder.hint') }))
      : problems;
  },
  fix: (_, { entry, isError }) => (entry && isError ? { kind: 'reorder', entry } : null),
  instead: message('guard.instead.order'),
});

function misplacedIn(log: Log, change: DecisionChange): Problem[] {
  const entries = byAge(log.entries);
  const newestFirst = log.order === 'newest-first';
  // An entry that comes back from an archive has no place to keep, and neither has a proposal.
  const isOld = (entry: Entry) => {
    const old = change.earlier.get(entry);
    return old !== undefined && !old.archived && change.isFrozen(old);
  };
  const groups = [...groupBy(entries, ({ path, group = '' }) => `${path}\n${group}`).values()];
  const early = groups.flatMap((group) => {
    const lastOld = group.findLastIndex(isOld);
    const newest = group[lastOld];
    if (!newest) return [];
    return group
      .slice(0, lastOld)
      .filter((entry) => !change.earlier.has(entry) && !change.isOnTip(entry) && !isBackInPlace(entry, entries, change))
      .filter((entry) => !wasLooseText(entry, change.before.logs) && !isOfSameDay(entry, newest))
      .map((entry) => ({
        ...placeOf(entry),
        message: message('decision.early', { name: displayName(entry), older: displayName(newest), newestFirst }),
        hint: message('decision.early.hint', { newestFirst, grouped: groups.length > 1 }),
      }));
  });

  const oldLine = (entry: Entry) => (change.earlier.get(entry)?.line ?? 0) * (newestFirst ? -1 : 1);
  const moved = [...groupBy(entries.filter(isOld), (entry) => change.earlier.get(entry)?.path).values()]
    .flatMap((fromOneLog) => outOfSequence(fromOneLog, oldLine))
    .filter((entry) => !isBackInPlace(entry, entries, change))
    .map((entry) => ({
      ...placeOf(entry),
      message: message('decision.moved', { name: displayName(entry) }),
      hint: message('decision.moved.hint'),
    }));
  return [...early, ...moved];
}

/** With no id and no date to tell them apart, nothing says at which end such entries grow. */
const isOfSameDay = (entry: Entry, newest: Entry) => !entry.key && entry.date === newest.date;

/** Whether the entry again has the words, and the elders, that it first had on the base. */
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
