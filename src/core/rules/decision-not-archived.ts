import { newlyIn } from '../decisions/change.ts';
import { displayName, hasEnded, partOffset, placeOf, statusName } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'decision-not-archived',
  level: 'warning',
  about: 'An entry has ended and is still in the log.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  check: ({ decisions }) =>
    newlyIn(decisions, (entry) => hasEnded(entry) && !entry.archived).map((entry) => ({
      ...placeOf(entry, partOffset(entry, 'status')),
      message: message('decision.notArchived', { name: displayName(entry), status: statusName(entry) }),
      hint: message('decision.notArchived.hint'),
    })),
  fix: (_, { entry }) => (entry ? { kind: 'archive', entry } : null),
});
