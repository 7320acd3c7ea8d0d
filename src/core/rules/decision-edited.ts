import type { DecisionChange } from '../decisions/change.ts';
import { firstDifference } from '../decisions/compare.ts';
import type { Difference } from '../logs/difference.ts';
import { editedEntries } from '../decisions/edits.ts';
import {
  displayName,
  isActive,
  isUndecided,
  logOf,
  partOffset,
  placeOf,
  statusName,
  type Entry,
} from '../logs/entry.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { editedMessage, excerptEdit } from '../files/excerpt.ts';
import { formatOf } from '../formats/index.ts';
import { message, sentences, type Message } from '../messages/message.ts';
import { isPlaceholder } from '../logs/vague.ts';
import { keyWords } from '../search/words.ts';
import type { Fix } from './fix.ts';

export default rule({
  id: 'decision-edited',
  level: 'error',
  about:
    'An old entry changed in more than its status, or a merge with the target branch would give it a status that neither side chose.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  tags: ['appendOnly', 'edited', 'harm', 'repairable'],
  *check({ decisions }, { mode }) {
    const edits = [...editedEntries(decisions)].filter(({ joined }) => !joined);
    for (const { entry, difference } of mode === 'history' ? [...edits, ...editedWhileJoining(decisions)] : edits) {
      // The earlier version says how strict to be, so that moving an entry cannot soften its own edit.
      const old = decisions.earlier.get(entry) ?? entry;
      const allowance = old.living ? 'decision.living.hint' : isRelinked(old, difference) && 'decision.relinked.hint';
      yield {
        ...edited(entry, difference),
        hint: allowance
          ? message(allowance)
          : mode === 'history'
            ? message('decision.pastRewrite.hint', { id: entry.id })
            : wayBack(old, difference),
        advisory: !!allowance,
      };
    }

    const hint = message('decision.merge.hint');
    const onMerge = (what: Message) => message('check.afterMerge', { what });
    for (const { entry, difference } of decisions.mergeDamage.reworded)
      yield {
        ...edited(entry, difference, onMerge),
        hint,
        advisory: entry.living,
      };
    for (const entry of decisions.mergeDamage.restated) {
      const values = { name: displayName(entry), status: statusName(entry) };
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message('decision.mergeRestates', values),
        hint,
      };
    }
  },
  fix: (_, { entry, decisions, isError }) => (entry && isError ? correction(entry, decisions) : null),
});

/** A team that amends its entries may also point their links elsewhere. */
const isRelinked = ({ settings }: Entry, { moves }: Difference) =>
  !!settings?.amendments && !!moves?.every(({ move }) => move?.folders && move.to !== null);

function wayBack(old: Entry, { isAmendment, moves }: Difference): Message {
  const mend = formatOf(old).advice.edited(old);
  const more = [
    !!old.settings?.amendments && message('decision.amend.hint'),
    isAmendment && message('decision.allowAmendments.hint', { path: logOf(old) }),
    moves && message('decision.unmoved.hint'),
    !!old.unknownStatus && message('decision.frozenByDefault.hint', { word: old.unknownStatus }),
    isUndecided(old) && message('decision.onceDecided.hint'),
  ];
  return more.some(Boolean) ? sentences(mend, ...more) : mend;
}

function edited(entry: Entry, difference: Difference, framed = (what: Message) => what): Problem {
  const [name, edit] = [displayName(entry), excerptEdit(difference.before, difference.after)];
  return {
    ...placeOf(entry, difference.offset),
    message: framed(editedMessage(name, edit)),
    edit: { ...edit, headline: framed(message('check.edited', { name })), isAmendment: difference.isAmendment },
  };
}

/** The gate refuses joined fields whatever their words. The past cannot be refused, so there the words decide. */
function* editedWhileJoining({ earlier }: DecisionChange) {
  for (const [entry, old] of earlier) {
    const difference =
      entry.joined && !old.joined && !formatOf(entry).isRewrapped(old, entry) && firstDifference(old, entry);
    if (difference) yield { entry, difference };
  }
}

/** The edited words must make a sound new entry, and the old ones must mean what they did once they are back. */
function correction(entry: Entry, { earlier: earlierOf, before, tip }: DecisionChange): Fix | null {
  const earlier = earlierOf.get(entry);
  if (!earlier?.key || earlier.key !== entry.key) return null;
  // It is another old entry, which has been given this one's id.
  if (before.entries.some((old) => old !== earlier && old.heading === entry.heading && old.why === entry.why))
    return null;
  if (isAnotherDecision(entry, earlier)) return { kind: 'putBack', earlier, usurper: entry };
  const onTip = tip.entries.find(({ key }) => key === entry.key);
  if (![earlier, entry, onTip].every((version) => version && isActive(version))) return null;
  if (entry.problems.length > 0 || entry.cancelIf === null || isPlaceholder(entry.cancelIf)) return null;
  const redefined = [...(earlier.links ?? [])].some(([label, text]) => (entry.links?.get(label) ?? text) !== text);
  const ownWordsDiffer = firstDifference(earlier, { ...entry, links: earlier.links, wrappers: earlier.wrappers });
  const sameWrappers = (entry.wrappers ?? '') === (earlier.wrappers ?? '');
  return ownWordsDiffer && !redefined && sameWrappers ? { kind: 'correct', entry, earlier } : null;
}

/** Written over the old one, as by keeping one side of a conflict. It corrects nothing, and only needs an id of its own. */
function isAnotherDecision(entry: Entry, earlier: Entry): boolean {
  const oldWords = new Set(keyWords(earlier.title));
  const sameSubject = keyWords(entry.title).some((word) => oldWords.has(word));
  return !sameSubject && entry.why !== earlier.why && entry.expect !== earlier.expect;
}
