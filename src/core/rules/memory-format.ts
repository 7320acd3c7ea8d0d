import { rule } from './rule.ts';
import { UserError } from '../messages/errors.ts';
import { sentences } from '../messages/message.ts';

export default rule({
  id: 'memory-format',
  level: 'error',
  about:
    'A new or changed memory lacks its category, tags or text, has a bad value, or is of the category `credentials`.',
  needs: ['memories'],
  modes: ['change', 'all'],
  *check({ memories }) {
    for (const { file, memory } of memories) {
      if (!(memory instanceof UserError)) continue;
      const named = memory.field ? file.text.search(new RegExp(`^${memory.field}:`, 'im')) : 0;
      const line = file.text.slice(0, Math.max(named, 0)).split('\n').length;
      yield { path: file.path, line, message: memory.problem, hint: sentences(memory.fix) };
    }
  },
});
