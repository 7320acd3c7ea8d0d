import { DEFAULT_CONFIG } from '../config/config.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

const USUAL_LENGTH = DEFAULT_CONFIG.commits['max-length'];

export default rule({
  id: 'commit-length',
  level: 'error',
  about:
    'The subject has more characters than `commits.max-length`, which is 71 unless set. The ` (#123)` that GitHub adds to a squashed pull request is not counted.',
  needs: ['messages'],
  modes: ['change', 'message'],
  tags: ['style', 'strict'],
  *check({ messages }, { config }) {
    const most = config.commits['max-length'];
    for (const { subject, place, byGitHub } of messages) {
      const read = subject.slice(0, LONGEST_SUBJECT_READ);
      if (read.length <= most) continue;
      const bare = visibleLength(read.replace(/ \(#\d+\)$/, ''));
      if (bare <= Math.min(most, USUAL_LENGTH)) continue;
      // A raised limit counts all that the author typed, as commitlint's does. The usual one never counted the number.
      const typed = byGitHub ? bare : visibleLength(read);
      if (typed <= most) continue;
      const length = most > USUAL_LENGTH ? typed : bare;
      const values = { length, typed, most, cut: subject.length > LONGEST_SUBJECT_READ };
      yield { ...place, message: message('commit.long', values), hint: message('commit.long.hint') };
    }
  },
});

/** Counting graphemes is slow, and no subject that is short enough comes near this many code units. */
const LONGEST_SUBJECT_READ = 4000;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. */
function visibleLength(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter('en');
  return [...segmenter.segment(text)].length;
}
