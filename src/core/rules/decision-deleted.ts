import { groupBy } from '../text/collections.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { sameEntryWords } from '../decisions/compare.ts';
import { wasLooseText } from '../decisions/loose-text.ts';
import { displayName, historyKey, isUndecided, placeOf, type Entry } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';
import { message, sentences } from '../messages/message.ts';
import { quoted } from '../text/strings.ts';
import { newDefects } from '../logs/problems.ts';

export default rule({
  id: 'decision-deleted',
  level: 'error',
  about:
    'An old entry is in no log or archive. Fencing it, commenting it out, changing its id or dropping its log from the config all count.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  tags: ['appendOnly', 'lost', 'harm'],
  *check({ decisions }, { mode }) {
    for (const entry of deletedEntries(decisions)) {
      const [{ id, title }, { advice }] = [entry, formatOf(entry)];
      const name = id ? `${id} (${quoted(title)})` : displayName(entry);

      yield {
        ...placeOf(entry),
        message: advice.deleted(name),
        hint: sentences(
          mode === 'history' ? message('decision.pastRewrite.hint', { id }) : advice.putBack(entry),
          isOutOfList(entry, decisions) && message('decision.outOfList.hint'),
          isUndecided(entry) && message('decision.onceDecided.hint'),
        ),
      };
    }
    for (const [entry, old] of mode === 'change' ? decisions.earlier : []) {
      const isLoosened = !!entry.living && !old.living;
      if (!(isLoosened || (entry.unnamed && !old.unnamed && entry.path !== old.path)) || !decisions.isFrozen(old))
        continue;
      const kind = isLoosened ? 'decision.movedOut' : 'decision.outOfSight';
      yield {
        ...placeOf(entry),
        message: message(kind, { name: displayName(old), path: entry.path }),
        hint: message(`${kind}.hint`),
      };
    }
    for (const entry of decisions.mergeDamage.lost) {
      const name = displayName(entry);
      yield {
        ...placeOf(entry),
        message: message('decision.mergeLoses', { name }),
        hint: message('decision.merge.hint'),
      };
    }
  },
  fix: (_, { lost, decisions, changed, isError }) =>
    lost && isError && canPutBack(lost, decisions, changed) ? { kind: 'putBack', earlier: lost } : null,
});

/** Only the heading above it made it an entry, and its words are still there. */
const isOutOfList = (entry: Entry, { after }: DecisionChange) =>
  !entry.id && !entry.date && wasLooseText(entry, after.logs);

function deletedEntries({ gone, before, after, tip, earlier, isFrozen }: DecisionChange): Entry[] {
  if (gone.length === 0) return [];
  const unreadable = new Set(after.unreadable.map(({ path }) => path));
  const stillOnBase = tip === before || tip.unreadable.length > 0 ? null : new Set(tip.entries.map(historyKey));
  const left = groupBy(after.entries, historyKey);
  const wasCopy = (entry: Entry) =>
    left.get(historyKey(entry))?.some((twin) => {
      const old = earlier.get(twin);
      return (
        (sameEntryWords(entry, twin) || (!!old && formatOf(entry).isStaleCopy(entry, old))) && isFrozen(old ?? twin)
      );
    });
  return gone
    .filter((entry) => !unreadable.has(entry.path) && (stillOnBase?.has(historyKey(entry)) ?? true))
    .filter((entry) => isFrozen(entry) && !wasCopy(entry));
}

/** Not where the entry is still there in another shape, or its file is still there and no longer a log. */
function canPutBack(lost: Entry, { before, after, added, earlier }: DecisionChange, changed: string[]): boolean {
  const format = formatOf(lost);
  if (!changed.includes(lost.path)) return false;
  if (after.entries.some((entry) => format.sharePlace(lost, entry))) return false;
  const isRecast = (entry: Entry) => formatOf(entry) === format && format.isRecast(lost, entry);
  const [was, log] = [before, after].map(({ logs }) => logs.find(({ path }) => path === lost.path));
  const lostItsHeading =
    newDefects(log?.problems ?? [], was?.problems).length > 0 ||
    log?.entries.some((entry) => {
      const old = earlier.get(entry);
      if (!old || old.text === entry.text) return false;
      return entry.text.includes(lost.text.slice(lost.text.indexOf('\n') + 1).trim()) && !sameEntryWords(old, entry);
    });
  return !added.some(isRecast) && !lostItsHeading;
}
