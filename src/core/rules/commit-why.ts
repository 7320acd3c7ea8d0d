import { givesReason } from '../commits/reason.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'commit-why',
  level: 'warning',
  about:
    'The body has only trailers, references or the subject again, and the subject has no clause such as `because`, `so that`, `karena` or `agar`.',
  needs: ['messages'],
  modes: ['change', 'message'],
  tags: ['strict'],
  check: ({ messages }) =>
    messages
      .filter((judged) => !givesReason(judged))
      .map(({ place }) => ({ ...place, message: message('commit.noReason'), hint: message('commit.noReason.hint') })),
});
