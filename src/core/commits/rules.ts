import type { Fault } from '../findings.ts';
import { quoted, shorten } from '../text.ts';
import { hasExemptAuthor, isGitsOwnWording, isMerge, splitMessage, type Commit } from './commit.ts';
import { moodFault } from './mood.ts';
import { givesReason } from './reason.ts';
import { hasReference } from './reference.ts';

const TOO_LONG = 72;
/** Counting graphemes is slow, and no subject that is short enough comes near this many code units. */
const SURELY_TOO_LONG = 4000;

export const SQUASH_NOTE =
  "Commits were skipped: with `commits.check: squash`, the pull request's title and text are checked.";

export interface CommitContext {
  exempt: string[];
  tasks: ReadonlySet<string>;
}

export function commitFaults(commit: Commit, { exempt, tasks }: CommitContext): Fault[] {
  const message = splitMessage(commit.message);
  if (isMerge(commit) || hasExemptAuthor(commit, exempt) || isGitsOwnWording(message)) return [];
  const subject = message.subject.slice(0, SURELY_TOO_LONG);
  const faults: Fault[] = [];
  const add = (rule: Fault['rule'], what: string, hint: string) =>
    faults.push({ rule, commit: commit.sha || undefined, source: shorten(subject, 200), message: what, hint });

  const length = visibleLength(subject.replace(/ \(#\d+\)$/, ''));
  if (length >= TOO_LONG) {
    const count = subject === message.subject ? length : `over ${length}`;
    add(
      'commit-length',
      `The subject has ${count} characters; ${TOO_LONG - 1} is the most.`,
      'Shorten it, and move the rest to the body.',
    );
  }
  const mood = moodFault(subject);
  if (mood) {
    const start = mood.command ? `Write ${quoted(mood.command)}` : 'Start with a verb';
    add(
      'commit-mood',
      `The subject is no command: ${quoted(mood.word)} is ${mood.form}.`,
      `${start}, as in "this commit will …".`,
    );
  }
  if (!givesReason(message)) {
    add(
      'commit-why',
      'The message gives no reason.',
      'Add a body that says why, or a clause with "because" or "so that".',
    );
  }
  if (!hasReference(commit.message, tasks)) {
    add(
      'commit-reference',
      'The message names no task or user.',
      'Add one in parentheses: (#12), (ABC-12) or (@login).',
    );
  }
  return faults;
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them, where that can matter. */
function visibleLength(text: string): number {
  if (text.length < TOO_LONG || /^[ -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter('en');
  return [...segmenter.segment(text)].length;
}
