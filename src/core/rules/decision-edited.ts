import type { DecisionChange } from '../decisions/change.ts';
import { firstDifference, onlyRewrapped } from '../decisions/compare.ts';
import type { Difference } from '../decisions/difference.ts';
import { editedEntries } from '../decisions/edits.ts';
import { displayName, partOffset, placeOf, statusName, type Entry } from '../decisions/entry.ts';
import type { Problem } from '../engine/problem.ts';
import { rule } from '../engine/rule.ts';
import { editedMessage, excerptEdit } from '../excerpt.ts';
import { formatOf } from '../formats/index.ts';
import { message, type Message } from '../messages/message.ts';

export default rule({
  id: 'decision-edited',
  level: 'error',
  about:
    'An old entry changed in more than its status, or a merge with the base would give it a status that neither side chose.',
  needs: ['decisions'],
  modes: ['change', 'history', 'write'],
  *check({ decisions }, { mode }) {
    const hintFor = (entry: Entry) =>
      mode === 'history'
        ? message('decision.pastRewrite.hint', { id: entry.id })
        : message(formatOf(entry).filePerEntry ? 'decision.editedRecord.hint' : 'decision.edited.hint', {
            id: entry.id,
          });
    for (const { entry, difference, joined } of editedEntries(decisions))
      if (!joined) yield { ...edited(entry, difference), hint: hintFor(entry) };
    if (mode === 'history')
      for (const { entry, difference } of editedWhileJoining(decisions))
        yield { ...edited(entry, difference), hint: hintFor(entry) };

    const hint = message('decision.merge.hint');
    const onMerge = (what: Message) => message('check.afterMerge', { what });
    for (const { entry, difference } of decisions.mergeDamage.reworded)
      yield { ...edited(entry, difference, onMerge), hint };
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
