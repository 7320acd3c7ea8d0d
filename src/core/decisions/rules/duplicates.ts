import { groupBy } from '../../collections.ts';
import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { sameEntryWords } from '../compare.ts';
import { mention, partOffset, placeOf, type Entry } from '../entry.ts';
import { idDispenser } from '../ids.ts';

/** Entries that the change gives an id which the head or the base's tip has already. */
export function duplicateIds(change: DecisionChange): Fault[] {
  const { before, after, tip, earlier } = change;
  const newcomers = after.entries.filter((entry) => entry.key !== null && earlier.get(entry)?.key !== entry.key);
  const isNewcomer = new Set(newcomers);
  const keys = new Set(newcomers.map(({ key }) => key));
  const contested = (entry: Entry) => (keys.has(entry.key) ? entry.key : null);
  const [atHead, atTip] = [groupBy(after.entries, contested), groupBy(tip === before ? [] : tip.entries, contested)];
  const holders = new Map(
    [...atHead].map(([key, group]) => [key, group.find((entry) => !isNewcomer.has(entry)) ?? group[0]]),
  );
  let nextId: ((like: string) => string) | undefined;

  return newcomers.flatMap((entry): Fault[] => {
    const holder = holders.get(entry.key ?? '');
    const takenOnBase = change.isOnTip(entry) ? undefined : atTip.get(entry.key ?? '')?.[0];
    const other = holder === entry ? takenOnBase : holder;
    if (!other) return [];
    nextId ??= idDispenser([...after.entries, ...tip.entries].flatMap(({ id }) => id ?? []));
    const copy = sameEntryWords(other, entry) ? 'If it is a copy, keep only one. Otherwise give' : 'Give';
    const where = `${other.path}:${other.line}${other === takenOnBase ? ' on the base branch' : ''}`;
    return [
      {
        rule: 'decision-duplicate-id',
        ...placeOf(entry, partOffset(entry, 'id')),
        message: `${mention(entry)} is already the id of the entry at ${where}.`,
        hint: `${copy} this entry the next free id, ${nextId(entry.id ?? '')}.`,
      },
    ];
  });
}
