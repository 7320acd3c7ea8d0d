import type { WordForm } from '../../text/word-forms.ts';

const FORMS: Record<WordForm, string> = {
  past: 'past tense',
  ing: 'an -ing form',
  thirdPerson: 'third person',
  thirdPersonOrPlural: 'third person or a plural',
  statement: 'the start of a statement',
  nounPhrase: 'the start of a noun phrase',
  active: 'an active form (meN-)',
  passive: 'passive (di-)',
  noun: 'a noun (pe-an)',
};

export const commits = {
  // `init` reads `typed` to tell whether a wider limit would do.
  'commit.long': (subject: { length: number; typed: number; most: number; cut: boolean }) =>
    `The subject has ${subject.cut ? 'over ' : ''}${subject.length} characters; ${subject.most} is the most.`,
  'commit.long.hint': 'Shorten it, and move the rest to the body.',
  'commit.mood': ({ word, form }: { word: string; form: WordForm }) =>
    `The subject is not a command: "${word}" is ${FORMS[form]}.`,
  'commit.mood.hint': ({ command }: { command: string | null }) =>
    `${command ? `Write "${command}"` : 'Start with a verb'}, as in "this commit will …".`,
  'commit.noReason': 'The message gives no reason.',
  'commit.noReason.hint':
    'Say why below the first line, or in it with `because`, `so that` or `karena`: "Pause the ad because it costs too much".',
  'commit.noReference': 'The message names no task or user.',
  'commit.noReference.hint':
    'Name a decision, a task or a person in parentheses: `(ads-004)`, `(#12)`, `(ABC-12)` or `(@login)`.',

  'branch.unknownRef': ({ ref }: { ref: string }) => `Git knows no commit "${ref}".`,
  'branch.unknownRef.fix': 'Check the spelling, or fetch it first: `git fetch origin`.',
  'branch.shallow': ({ remote, cause }: { remote: string; cause: string }) =>
    `This clone is shallow, and its history could not be fetched from ${remote}: ${cause}`,
  'branch.remoteIsShallow': 'the remote lacks part of it too',
  'branch.shallow.fix':
    'Run `git fetch --unshallow`. In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`.',
};
