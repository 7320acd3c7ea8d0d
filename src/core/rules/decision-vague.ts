import { freshWithFields } from '../decisions/change.ts';
import { displayName, partOffset, placeOf } from '../logs/entry.ts';
import { isPlaceholder, isVague } from '../logs/vague.ts';
import { conditionHint } from '../logs/field-hints.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'decision-vague',
  level: 'warning',
  about: 'A new cancel condition has only words that would fit any decision. A short one can be fine.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions }) {
    for (const entry of freshWithFields(decisions)) {
      const condition = entry.cancelIf ?? '';
      if (isPlaceholder(condition) || !isVague(condition)) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'cancelIf')),
        message: message('logs.vague', { name: displayName(entry), condition: shorten(condition) }),
        hint: conditionHint(entry),
      };
    }
  },
});
