import { groupBy } from '../text/collections.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { sameEntryWords } from '../decisions/compare.ts';
import { displayName, historyKey, isUndecided, logOf, placeOf, type Entry } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';
import { message, sentences } from '../messages/message.ts';
import { quoted, wordsOf } from '../text/strings.ts';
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
      const [{ id, title }, { filePerEntry }] = [entry, formatOf(entry)];
      const name = id ? `${id} (${quoted(title)})` : displayName(entry);
      const mend = filePerEntry ? 'decision.deletedRecord.hint' : 'decision.deleted.hint';
      yield {
        ...placeOf(entry),
        message: message(filePerEntry ? 'decision.deletedRecord' : 'decision.deleted', { name }),
        hint: sentences(
          message(mode === 'history' ? 'decision.pastRewrite.hint' : mend, { id }),
          isUndecided(entry) && message('decision.onceDecided.hint'),
          entry.unnamed && message('decision.unnamed.hint', { path: logOf(entry) }),
        ),
      };
    }
    for (const [entry, old] of mode === 'change' ? decisions.earlier : []) {
      if (!entry.unnamed || old.unnamed || isUndecided(old)) continue;
      yield {
        ...placeOf(entry),
        message: message('decision.movedOut', { name: displayName(old), path: entry.path }),
        hint: message('decision.movedOut.hint', { path: logOf(entry) }),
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

function deletedEntries({ gone, before, after, tip, earlier, isFrozen }: DecisionChange): Entry[] {
  if (gone.length === 0) return [];
  const unreadable = new Set(after.unreadable.map(({ path }) => path));
  const stillOnBase = tip === before || tip.unreadable.length > 0 ? null : new Set(tip.entries.map(historyKey));
  const left = groupBy(after.entries, historyKey);
  const wasCopy = (entry: Entry) =>
    left.get(historyKey(entry))?.some((twin) => {
      const old = earlier.get(twin);
      return (
        (sameEntryWords(entry, twin) || (formatOf(entry).filePerEntry && !!old && isNearCopy(entry, old))) &&
        isFrozen(old ?? twin)
      );
    });
  return gone
    .filter((entry) => !unreadable.has(entry.path) && (stillOnBase?.has(historyKey(entry)) ?? true))
    .filter((entry) => isFrozen(entry) && !wasCopy(entry));
}

/** The share of their words that two records under one number must have in common, in the title and in all. */
const NEARLY = 0.8;

/** A rename that was merged as an addition leaves two such, and one then goes stale. */
const isNearCopy = (a: Entry, b: Entry) =>
  sharedWords(a.title, b.title) >= NEARLY && sharedWords(a.text, b.text) >= NEARLY;

function sharedWords(a: string, b: string): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const unpaired = groupBy(first, (word) => word);
  return (2 * second.filter((word) => unpaired.get(word)?.pop()).length) / (first.length + second.length);
}

/** Not where the entry is still there in another shape, or its file is still there and no longer a log. */
function canPutBack(lost: Entry, { before, after, added, earlier }: DecisionChange, changed: string[]): boolean {
  const { hasFields, filePerEntry } = formatOf(lost);
  if (!changed.includes(lost.path)) return false;
  if (filePerEntry && after.entries.some(({ path }) => path === lost.path)) return false;
  const isRecast = (entry: Entry) =>
    entry.style === lost.style &&
    (hasFields
      ? entry.heading === lost.heading
      : entry.title === lost.title || (!filePerEntry && entry.date !== null && entry.date === lost.date));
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
