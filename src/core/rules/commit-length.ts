import { rule } from '../engine/rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'commit-length',
  level: 'error',
  about:
    'The subject has more characters than `commits.max-length`, which is 71 unless set. A closing ` (#123)` is not counted.',
  needs: ['messages'],
  modes: ['change', 'message'],
  *check({ messages }, { config }) {
    const most = config.commits['max-length'];
    for (const { subject, place } of messages) {
      const length = visibleLength(subject.slice(0, LONGEST_SUBJECT_READ).replace(/ \(#\d+\)$/, ''), most);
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
