import type { DecisionChange } from '../decisions/change.ts';
import { firstDifference, onlyRewrapped } from '../decisions/compare.ts';
import type { Difference } from '../logs/difference.ts';
import { editedEntries } from '../decisions/edits.ts';
import { displayName, isUndecided, logOf, partOffset, placeOf, statusName, type Entry } from '../logs/entry.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from '../engine/rule.ts';
import { editedMessage, excerptEdit } from '../files/excerpt.ts';
import { formatOf } from '../formats/index.ts';
import { message, sentences, type Message } from '../messages/message.ts';

export default rule({
  id: 'decision-edited',
  level: 'error',
  about:
    'An old entry changed in more than its status, or a merge with the target branch would give it a status that neither side chose.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  *check({ decisions }, { mode }) {
    const edits = [...editedEntries(decisions)].filter(({ joined }) => !joined);
    for (const { entry, difference } of mode === 'history' ? [...edits, ...editedWhileJoining(decisions)] : edits) {
      // The earlier version says how strict to be, so that moving an entry cannot soften its own edit.
      const old = decisions.earlier.get(entry) ?? entry;
      const allowance = old.living ? 'decision.living.hint' : difference.advisory && 'decision.relinked.hint';
      yield {
        ...edited(entry, difference),
        hint: allowance
          ? message(allowance)
          : mode === 'history'
            ? message('decision.pastRewrite.hint', { id: entry.id })
            : wayBack(entry, old),
        advisory: !!allowance || old.unnamed,
      };
    }

    const hint = message('decision.merge.hint');
    const onMerge = (what: Message) => message('check.afterMerge', { what });
    for (const { entry, difference } of decisions.mergeDamage.reworded)
      yield {
        ...edited(entry, difference, onMerge),
        hint,
        advisory: [difference.advisory, entry.living, entry.unnamed].some(Boolean),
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
});

function wayBack({ id }: Entry, old: Entry): Message {
  const mend = message(formatOf(old).filePerEntry ? 'decision.editedRecord.hint' : 'decision.edited.hint', { id });
  const more = [
    old.record?.settings.amendments && message('decision.amend.hint'),
    isUndecided(old) && message('decision.onceDecided.hint'),
    old.unnamed && message('decision.unnamed.hint', { path: logOf(old) }),
  ];
  return more.some(Boolean) ? sentences(mend, ...more) : mend;
}

function edited(entry: Entry, difference: Difference, framed = (what: Message) => what): Problem {
  const [name, edit] = [displayName(entry), excerptEdit(difference.before, difference.after)];
  return {
    ...placeOf(entry, difference.offset),
    message: framed(editedMessage(name, edit)),
    edit: { ...edit, headline: framed(message('check.edited', { name })) },
  };
}

/** The gate refuses joined fields whatever their words. The past cannot be refused, so there the words decide. */
function* editedWhileJoining({ earlier }: DecisionChange) {
  for (const [entry, old] of earlier) {
    const difference = entry.joined && !old.joined && !onlyRewrapped(old, entry) && firstDifference(old, entry);
    if (difference) yield { entry, difference };
  }
}
