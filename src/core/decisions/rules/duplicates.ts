import { groupBy } from '../../collections.ts';
import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { sameEntryWords } from '../compare.ts';
import { displayName, partOffset, placeOf, historyKey, type Entry } from '../entry.ts';
import { idDispenser } from '../ids.ts';

const keepsId = (entry: Entry, old: Entry | undefined) =>
  old === entry || (old !== undefined && historyKey(old) === historyKey(entry));

/** Entries that the change gives an id which the head or the base's tip has already. */
export function duplicateIds(change: DecisionChange): Fault[] {
  const { before, after, tip, earlier } = change;
  const newcomers = after.entries.filter((entry) => entry.key !== null && !keepsId(entry, earlier.get(entry)));
  const isNewcomer = new Set(newcomers);
  const keys = new Set(newcomers.map(historyKey));
  const contested = (entry: Entry) => (entry.key !== null && keys.has(historyKey(entry)) ? historyKey(entry) : null);
  const [atHead, atTip] = [groupBy(after.entries, contested), groupBy(tip === before ? [] : tip.entries, contested)];
  const holders = new Map(
    [...atHead].map(([key, group]) => [key, group.find((entry) => !isNewcomer.has(entry)) ?? group[0]]),
  );
  let nextId: ((like: string) => string) | undefined;

  return newcomers.flatMap((entry): Fault[] => {
    const holder = holders.get(historyKey(entry));
    const takenOnBase = change.isOnTip(entry) ? undefined : atTip.get(historyKey(entry))?.[0];
    const other = holder === entry ? takenOnBase : holder;
    // Records that shared a number before are no new clash in the folder that they both move to.
    const [was, otherWas] = [earlier.get(entry), other && earlier.get(other)];
    const movedTogether = was?.record && was.record.folder !== entry.record?.folder && keepsId(was, otherWas);
    if (!other || movedTogether) return [];
    nextId ??= idDispenser([...after.entries, ...tip.entries].flatMap(({ id }) => id ?? []));
    const copy = sameEntryWords(other, entry) ? 'If it is a copy, keep only one. Otherwise give' : 'Give';
    const where = `${other.path}:${other.line}${other === takenOnBase ? ' on the base branch' : ''}`;
    return [
      {
        rule: 'decision-duplicate-id',
        ...placeOf(entry, partOffset(entry, 'id')),
        message: `${displayName(entry)} is already the id of the entry at ${where}.`,
        hint: entry.record
          ? `${copy} this record the next free number, ${
              nextId(entry.id ?? '')
                .split('-')
                .at(-1) ?? ''
            }, in its file name and heading.`
          : `${copy} this entry the next free id, ${nextId(entry.id ?? '')}.`,
      },
    ];
  });
}
