import { displayName } from '../logs/entry.ts';
import { message, sentences } from '../messages/message.ts';
import { rule } from './rule.ts';

export default rule({
  id: 'watch-changed',
  level: 'warning',
  about: 'The change meets a watch, or edits, moves or deletes the figures that met one.',
  needs: ['watchChanges'],
  modes: ['change'],
  *check({ watchChanges }) {
    for (const { entry, meaning, isMiss, isRaised, before, now, ...place } of watchChanges) {
      const [name, id] = [displayName(entry), entry.id ?? undefined];
      yield {
        ...place,
        id,
        message: isRaised
          ? sentences(message('facts.meets', { name, meaning, isMiss }), now)
          : message('facts.quiets', { name, meaning, isMiss, before, now }),
        hint: message(isRaised ? 'facts.meets.hint' : 'facts.quiets.hint', { id: id ?? 'ID' }),
      };
    }
  },
});
