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
    for (const { entry, meaning, isMet, before, now, ...place } of watchChanges) {
      const [name, id] = [displayName(entry), entry.id ?? undefined];
      yield {
        ...place,
        id,
        message: isMet
          ? sentences(message('facts.meets', { name, meaning }), now)
          : message('facts.quiets', { name, meaning, before, now }),
        hint: message(isMet ? 'facts.meets.hint' : 'facts.quiets.hint', { id: id ?? 'ID' }),
      };
    }
  },
});
