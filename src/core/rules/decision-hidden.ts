import { newlyIn } from '../decisions/change.ts';
import { displayName, partOffset, placeOf, type Entry } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

const isActiveInArchive = (entry: Entry) => entry.status === 'active' && entry.archived;

export default rule({
  id: 'decision-hidden',
  level: 'error',
  about: 'An active entry is put in an archive, and no rulebook cites it.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  tags: ['appendOnly'],
  check: ({ decisions }) =>
    newlyIn(decisions, isActiveInArchive)
      .filter(({ key }) => !decisions.rulebook.after.has(key ?? ''))
      .map((entry) => ({
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message('decision.hidden', { name: displayName(entry) }),
        hint: message('decision.hidden.hint'),
      })),
});
