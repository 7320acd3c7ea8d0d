import type { DecisionChange } from '../decisions/change.ts';
import { idKey } from '../logs/ids.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import type { NotesChange } from '../notes/compare.ts';
import type { Owner } from '../notes/notes.ts';
import { ownerFinder, titleKey } from '../notes/owners.ts';
import { stepEdits } from '../worklog/compare.ts';

export default rule({
  id: 'note-edited',
  level: 'error',
  about: 'An old note changed, moved or went, or a notes file was removed or given to another decision.',
  needs: ['notes', 'decisions'],
  modes: ['change'],
  tags: ['appendOnly'],
  *check({ notes, decisions }) {
    for (const change of notes) {
      const { path, removed, old } = change;
      if (removed && old.length > 0)
        yield { path, message: message('notes.removed', { path }), hint: message('notes.removed.hint') };
      if (removed) continue;
      yield* stepEdits(change).map((problem) => ({ ...problem, hint: message('notes.edited.hint') }));
      if (changedOwner(change, decisions))
        yield { path, line: 1, message: message('notes.ownerChanged'), hint: message('notes.ownerChanged.hint') };
    }
  },
  instead: message('guard.instead.note'),
});

const ownerKey = (owner: Owner | null) =>
  owner && `${idKey(owner.id) ?? ''} ${titleKey(`${owner.path} ${owner.title}`)}`;

/** The name and the first line may follow their decision to a new id or place. Stray notes may be given an owner. */
function changedOwner({ before, after }: NotesChange, decisions: DecisionChange): boolean {
  if (!before || !after || (before.path === after.path && ownerKey(before.owner) === ownerKey(after.owner)))
    return false;
  const [old, now] = [ownerFinder(decisions.before.entries)(before), ownerFinder(decisions.after.entries)(after)];
  if (!old) return false;
  if (!now || decisions.earlier.get(now) !== old) return true;
  if (!after.owner) return before.owner !== null;
  return idKey(after.owner.id) !== now.key || titleKey(after.owner.title) !== titleKey(now.title);
}
