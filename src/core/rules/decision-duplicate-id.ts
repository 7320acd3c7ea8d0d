import { groupBy } from '../text/collections.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { sameEntryWords, sameStatus } from '../decisions/compare.ts';
import { displayName, historyKey, logOf, partOffset, placeOf, type Entry } from '../logs/entry.ts';
import { idDispenser } from '../logs/ids.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';
import { message } from '../messages/message.ts';
import type { Fix } from './fix.ts';

export default rule({
  id: 'decision-duplicate-id',
  level: 'error',
  about:
    'The change gives an id a second entry. Archives count, and so do ids that the target branch has taken in the meantime.',
  needs: ['decisions'],
  modes: ['change', 'all', 'history', 'write'],
  *check({ decisions }, { mode }) {
    let nextId: ((like: string) => string) | undefined;
    for (const { entry, holder, onBase } of clashes(decisions)) {
      nextId ??= idDispenser([...decisions.after.entries, ...decisions.tip.entries].flatMap(({ id }) => id ?? []));
      const [free, mayBeCopy] = [nextId(entry.id ?? ''), sameEntryWords(holder, entry)];
      const mend = formatOf(entry).advice.doubled(free, mayBeCopy);
      yield {
        ...placeOf(entry, partOffset(entry, 'id')),
        message: message('decision.doubled', {
          name: displayName(entry),
          place: `${holder.path}:${holder.line}`,
          onBase,
        }),
        hint: mode === 'history' ? message('decision.pastDoubled.hint') : mend,
      };
    }
    for (const entry of decisions.mergeDamage.doubled) {
      const name = displayName(entry);
      yield {
        ...placeOf(entry),
        message: message('decision.mergeDoubles', { name }),
        hint: message('decision.merge.hint'),
      };
    }
  },
  fix: (_, { entry, decisions }) => (entry ? undouble(entry, decisions) : null),
});

const keepsId = (entry: Entry, old: Entry | undefined) =>
  old === entry || (old !== undefined && historyKey(old) === historyKey(entry));

/** Entries that the change gives an id which the head or the base's tip has already. */
function* clashes({ before, after, tip, earlier, isOnTip }: DecisionChange) {
  const newcomers = new Set(after.entries.filter((entry) => entry.key !== null && !keepsId(entry, earlier.get(entry))));
  const keys = new Set([...newcomers].map(historyKey));
  const contested = (entry: Entry) => (entry.key !== null && keys.has(historyKey(entry)) ? historyKey(entry) : null);
  const [atHead, atTip] = [groupBy(after.entries, contested), groupBy(tip === before ? [] : tip.entries, contested)];
  const holders = new Map(
    [...atHead].map(([key, group]) => [key, group.find((entry) => !newcomers.has(entry)) ?? group[0]]),
  );
  for (const entry of newcomers) {
    const first = holders.get(historyKey(entry));
    const takenOnBase = isOnTip(entry) ? undefined : atTip.get(historyKey(entry))?.[0];
    const holder = first === entry ? takenOnBase : first;
    // Records that shared a number before are no new clash in the folder that they both move to.
    const [was, holderWas] = [earlier.get(entry), holder && earlier.get(holder)];
    const movedTogether = was && logOf(was) !== logOf(entry) && keepsId(was, holderWas);
    if (holder && !movedTogether) yield { entry, holder, onBase: holder === takenOnBase };
  }
}

function undouble(entry: Entry, { after, earlier }: DecisionChange): Fix | null {
  const twin = after.entries.find(
    (other) => other !== entry && other.key === entry.key && sameEntryWords(other, entry),
  );
  // Which of two statuses is meant takes a person.
  if (twin) return sameStatus(twin, entry) ? { kind: 'dropCopy', entry } : null;
  return !earlier.has(entry) && !entry.joined ? { kind: 'renumber', entry } : null;
}
