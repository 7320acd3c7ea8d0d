import { freshWithFields } from '../decisions/change.ts';
import { displayName, partOffset, placeOf } from '../logs/entry.ts';
import { isPlaceholder } from '../logs/vague.ts';
import { conditionHint } from '../logs/field-hints.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'decision-cancel-if',
  level: 'error',
  about: 'A new entry has no cancel condition, or only a placeholder.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  tags: ['repairable'],
  *check({ decisions }) {
    for (const entry of freshWithFields(decisions)) {
      const [name, condition] = [displayName(entry), entry.cancelIf];
      if (condition !== null && !isPlaceholder(condition)) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'cancelIf')),
        message:
          condition === null
            ? message('logs.noCondition', { name })
            : message('logs.placeholderCondition', { name, condition: shorten(condition) }),
        hint: conditionHint(entry),
      };
    }
  },
});
