import { displayName, hasEnded, isUndecided, partOffset, placeOf, statusName } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'decision-reopened',
  level: 'warning',
  about: 'An entry that had ended is active again, or a decided ADR is a draft again.',
  needs: ['decisions'],
  modes: ['change', 'write'],
  *check({ decisions }) {
    for (const [entry, old] of decisions.earlier) {
      const undecided = isUndecided(entry) && !isUndecided(old);
      if (!undecided && !(hasEnded(old) && entry.status === 'active')) continue;
      const id = undecided ? 'decision.undecidedAgain' : 'decision.activeAgain';
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message(id, { name: displayName(entry), status: statusName(old) }),
        hint: message(`${id}.hint`),
      };
    }
  },
});
