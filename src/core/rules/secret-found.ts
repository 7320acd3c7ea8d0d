import { rule } from './rule.ts';
import { message, sentences } from '../messages/message.ts';

export default rule({
  id: 'secret-found',
  level: 'error',
  about:
    'New text in a log, note, worklog, memory, changelog or commit message has a password, token or key. No finding repeats it.',
  needs: ['secrets'],
  modes: ['change', 'all', 'message'],
  tags: ['leak'],
  check: ({ secrets }) =>
    secrets.map(({ kind, ...place }) => {
      const id = place.path ? 'secret.inFile' : 'secret.inMessage';
      return {
        ...place,
        message: message(id, { kind }),
        hint: sentences(message(`${id}.hint`), message('secret.keep')),
      };
    }),
});
