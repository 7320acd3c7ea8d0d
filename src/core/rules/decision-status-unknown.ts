import { sameEntryWords } from '../decisions/compare.ts';
import { displayName, partOffset, placeOf } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'decision-status-unknown',
  level: 'warning',
  about:
    'An ADR is added, edited or deleted, and its status is a word that Tinjau does not know. `decisions.statuses` says what the word means.',
  needs: ['decisions'],
  modes: ['change', 'all'],
  *check({ decisions: { fresh, earlier, gone, isFrozen } }) {
    const touched = [...fresh, ...gone].map((entry) => ({ entry, word: entry.unknownStatus }));
    for (const [entry, old] of earlier) {
      if (entry.text === old.text) continue;
      const wasUnknown = old.unknownStatus && !isFrozen(old) && !sameEntryWords(old, entry);
      touched.push({ entry, word: entry.unknownStatus ?? (wasUnknown ? old.unknownStatus : null) });
    }
    for (const { entry, word } of touched) {
      if (!word) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message('decision.unknownStatus', { name: displayName(entry), word }),
        hint: message('decision.unknownStatus.hint', { word: word.toLowerCase() }),
      };
    }
  },
});
