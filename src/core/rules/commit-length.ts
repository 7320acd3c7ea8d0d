import { DEFAULT_CONFIG } from '../config/config.ts';
import { rule } from '../engine/rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'commit-length',
  level: 'error',
  about:
    'The subject has more characters than `commits.max-length`, which is 71 unless set. The ` (#123)` that GitHub adds to a squashed pull request is not counted.',
  needs: ['messages'],
  modes: ['change', 'message'],
  *check({ messages }, { config }) {
    const most = config.commits['max-length'];
    const isRaised = most > DEFAULT_CONFIG.commits['max-length'];
    for (const { subject, place, byGitHub } of messages) {
      const read = subject.slice(0, LONGEST_SUBJECT_READ);
      // A raised limit counts all that the author typed, as commitlint's does. The usual one never counted the number.
      const length = visibleLength(isRaised && !byGitHub ? read : read.replace(/ \(#\d+\)$/, ''), most);
      if (length <= most) continue;
      const values = { length, most, cut: subject.length > LONGEST_SUBJECT_READ };
      yield { ...place, message: message('commit.long', values), hint: message('commit.long.hint') };
    }
  },
});

/** Counting graphemes is slow, and no subject that is short enough comes near this many code units. */
const LONGEST_SUBJECT_READ = 4000;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them, where that can matter. */
function visibleLength(text: string, most: number): number {
  if (text.length <= most || /^[ -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter('en');
  return [...segmenter.segment(text)].length;
}
