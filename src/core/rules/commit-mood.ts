import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'commit-mood',
  level: 'error',
  about:
    'The subject, after prefixes such as `fix(api):`, is surely no command in English or Indonesian. Unknown words and other languages pass.',
  needs: ['messages', 'judgeMood'],
  modes: ['change', 'message'],
  tags: ['style', 'strict'],
  *check({ messages, judgeMood }) {
    for (const { subject, place } of messages) {
      const wrong = judgeMood(subject);
      if (!wrong) continue;
      yield {
        ...place,
        message: message('commit.mood', { word: shorten(wrong.word), form: wrong.form }),
        hint: message('commit.mood.hint', { command: wrong.command ?? null }),
      };
    }
  },
});
