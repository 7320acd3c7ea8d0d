import { groupBy } from '../collections.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { sameEntryWords } from '../decisions/compare.ts';
import { displayName, historyKey, isUndecided, placeOf, type Entry } from '../decisions/entry.ts';
import { rule } from '../engine/rule.ts';
import { formatOf } from '../formats/index.ts';
import { message } from '../messages/message.ts';
import { quoted } from '../text.ts';

export default rule({
  id: 'decision-deleted',
  level: 'error',
  about:
    'An old entry is in no log or archive. Fencing it, commenting it out, changing its id or dropping its log from the config all count.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  *check({ decisions }, { mode }) {
    for (const entry of deletedEntries(decisions)) {
      const [{ id, title }, { filePerEntry }] = [entry, formatOf(entry)];
      const name = id ? `${id} (${quoted(title)})` : displayName(entry);
      const mend = filePerEntry ? 'decision.deletedRecord.hint' : 'decision.deleted.hint';
      yield {
        ...placeOf(entry),
        message: message(filePerEntry ? 'decision.deletedRecord' : 'decision.deleted', { name }),
        hint: message(mode === 'history' ? 'decision.pastRewrite.hint' : mend, { id }),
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
});

function deletedEntries({ gone, before, after, tip }: DecisionChange): Entry[] {
  if (gone.length === 0) return [];
  const unreadable = new Set(after.unreadable.map(({ path }) => path));
  const stillOnBase = tip === before || tip.unreadable.length > 0 ? null : new Set(tip.entries.map(historyKey));
  const left = groupBy(after.entries, historyKey);
  const wasCopy = (entry: Entry) => left.get(historyKey(entry))?.some((twin) => sameEntryWords(entry, twin));
  return gone
    .filter((entry) => !unreadable.has(entry.path) && (stillOnBase?.has(historyKey(entry)) ?? true))
    .filter((entry) => !isUndecided(entry) && !wasCopy(entry));
}
