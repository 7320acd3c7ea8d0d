import { hasReference } from '../commits/reference.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'commit-reference',
  level: 'warning',
  about:
    'The message names no task or user in parentheses: `(#12)`, `(org/repo#12)`, `(ABC-12)`, `(ads-004)`, `(bd-a1b2)`, `(AB#123)`, `(@login)`, a URL, or a task that has a worklog.',
  needs: ['messages', 'tasks'],
  modes: ['change', 'message'],
  tags: ['strict'],
  check: ({ messages, tasks }) =>
    messages
      .filter(({ text }) => !hasReference(text, tasks))
      .map(({ place }) => ({
        ...place,
        message: message('commit.noReference'),
        hint: message('commit.noReference.hint'),
      })),
});
