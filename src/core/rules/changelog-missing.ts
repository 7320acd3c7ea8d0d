import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'changelog-missing',
  level: 'error',
  about: 'A file that users see changed, and the nearest changelog above it has no new item or release.',
  needs: ['filesWithoutItem', 'toolWritten'],
  modes: ['change'],
  tags: ['style'],
  *check({ filesWithoutItem, toolWritten }) {
    for (const [path, [file = '', ...others]] of filesWithoutItem) {
      if (toolWritten.has(path)) continue;
      yield {
        path,
        message: message('changelog.missing', { path, file, more: others.length }),
        hint: message('changelog.missing.hint'),
      };
    }
  },
});
