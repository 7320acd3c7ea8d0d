import { displayName, partOffset, placeOf } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'decision-status-unknown',
  level: 'warning',
  about:
    'An entry gets a status that Tinjau does not know, so it is frozen as if accepted. `decisions.statuses` says what the word means.',
  needs: ['decisions'],
  modes: ['change', 'all'],
  *check({ decisions: { fresh, earlier } }) {
    const restated = [...earlier].flatMap(([entry, old]) => (entry.unknownStatus === old.unknownStatus ? [] : entry));
    for (const entry of [...fresh, ...restated]) {
      const word = entry.unknownStatus;
      if (!word) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message('decision.unknownStatus', { name: displayName(entry), word }),
        hint: message('decision.unknownStatus.hint', { word }),
      };
    }
  },
});
