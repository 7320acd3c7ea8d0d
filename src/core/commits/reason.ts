import { trimCharacters, wordsOf } from '../text/strings.ts';
import { wordSet } from '../text/words.ts';
import type { CommitMessage } from './commit.ts';
import { isTaskId } from './reference.ts';

const REASON_CLAUSE =
  /\s(?:because|so that|(?:so|since) (?:it|we|they|you|the|a|an|users?|no|nothing)|to (?:avoid|prevent)|in order to|due to|otherwise|karena|sebab|agar|supaya|sehingga|biar|demi|(?:untuk|guna) (?:menghindari|mencegah))\s+\S/i;
const TRAILER =
  /^(?:[a-z]+(?:-[a-z]+)+|changelog|refs?|references?|closes?|fix(?:es)?|resolves?|issues?|task|ticket|bug|see|links?|cc|pr)\s?:/i;
/** Under any other name, a trailer has a word or two, or a person. */
const OTHER_TRAILER = /^(?!why|reason|because|alasan|karena)[a-z]+: (?:\S+(?: \S+)?|[^<]+<[^\s>]+>)$/i;
/** These names also lead sentences. */
const LABELLED_SENTENCE = /^(?:[Ff]ix|[Bb]ug|[Ii]ssue|[Rr]oot-[Cc]ause): \S+(?: \p{Ll}+){3}/u;
const NO_PROSE =
  /^(?:#{1,6} |\(cherry picked from commit |[-*] \[[ x]\] |\[(?:skip \w+|ci skip|no ci)\]$|\W{0,4}generated with \[)/i;
const REFERENCE = /^\W{0,3}(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d|@\w|[a-z][\w-]*-\d+\W*$|[\da-f]{7,64}\W*$)/i;
const AROUND_REFERENCES = wordSet(`
  a an the this it and also of to for in see ref refs re part related relates issue task pr close closes closed fix fixes
  fixed resolve resolves resolved lihat terkait dan
`);

/** Whether the message says more than what was done and where it was asked for. */
export function givesReason({ subject, body }: CommitMessage): boolean {
  if (REASON_CLAUSE.test(subject)) return true;
  const said = new Set(wordsOf(subject));
  const isNew = (word: string) => !said.has(word) && !AROUND_REFERENCES.has(word);
  return withoutHtmlComments(body.join('\n'))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !isTrailer(line) && !NO_PROSE.test(line))
    .some((line) => line.split(/\s/).some((token) => !isReference(token) && wordsOf(token).some(isNew)));
}

const isReference = (token: string) => REFERENCE.test(token) || isTaskId(trimCharacters(token, '()[].,;:`'));

const isTrailer = (line: string) => (TRAILER.test(line) || OTHER_TRAILER.test(line)) && !LABELLED_SENTENCE.test(line);

/** A pull request's template leaves its prompts in comments. */
const withoutHtmlComments = (text: string) => text.replace(/<!--[^]*?(?:-->|$)/g, '');
