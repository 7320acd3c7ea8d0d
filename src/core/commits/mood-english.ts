import { wordSet } from '../words.ts';
import { isMostlyForeign, mayBeForeign } from './mood-foreign.ts';
import type { NonCommand, WordForm } from './mood-forms.ts';
import { isAdjective, isListedVerb, isNoun, isVerb, verbOfIng, verbOfPast, withoutS } from './mood-lexicon.ts';
import { opensCompoundVerb, opensNounPhrase, opensStatement } from './mood-phrases.ts';

/** Words that may stand before a command, besides those in -ly. */
const ADVERBS = wordSet(`
  again also always auto even ever finally further instead just maybe never not now only please re sometimes still then
`);

const isAdverb = (word: string): boolean =>
  ADVERBS.has(word) || (word.endsWith('ly') && !isVerb(word) && !isNoun(word) && !isAdjective(word));

/** How many words come before the one that should be the verb: `Only`, `More gracefully`, `No longer`. */
function countAdverbs(words: string[]): number {
  const joined = (at: number): boolean =>
    (['more', 'less', 'very'].includes(words[at] ?? '') && isAdverb(words[at + 1] ?? '')) ||
    (words[at] === 'no' && words[at + 1] === 'longer') ||
    (words[at] === 'longer' && at > 0);
  return words.findIndex((word, at) => !isAdverb(word) && !joined(at));
}

/** Participles that open a side remark, with the command after a comma: `Following review, rename it`. */
const REMARK_OPENERS = wordSet(`
  according assuming based depending following given pending regarding starting using
`);

function inflected(form: WordForm, prefix: string, verb: string): Omit<NonCommand, 'word'> {
  // A coinage may be no verb at all: `Unexpected` does not come from `Unexpect`.
  return isListedVerb(verb) || !verb.startsWith('un') ? { form, command: prefix + verb } : { form };
}

const splitPrefix = (word: string): [string, string] => {
  const [, prefix = '', stem = word] = /^((?:re|un|de|pre|auto)-)?([a-z]+)(?:$|[/+&*_]+$|[/+&])/.exec(word) ?? [];
  return [prefix, stem];
};

function pastOrIng(word: string): Omit<NonCommand, 'word'> | null {
  const [prefix, stem] = splitPrefix(word);
  const past = verbOfPast(stem);
  if (past) return inflected('past', prefix, past);
  const ing = verbOfIng(stem);
  return ing ? inflected('ing', prefix, ing) : null;
}

function thirdPerson(word: string, next = ''): Omit<NonCommand, 'word'> | null {
  const [prefix, stem] = splitPrefix(word);
  const verb = withoutS(stem);
  if (!verb || !isVerb(verb) || ['', 'for', 'to', 'of', 'in', 'and', ','].includes(next)) return null;
  return inflected(isNoun(verb) ? 'thirdPersonOrPlural' : 'thirdPerson', prefix, verb);
}

/** Whether the words open with what can only be read as a command. */
export function isEnglishCommand(typed: string[]): boolean {
  const words = typed.map((word) => word.toLowerCase());
  const first = words[countAdverbs(words)] ?? '';
  return isVerb(first) && !englishNonCommand(typed);
}

/** Judges the words of a subject that has lost its prefixes. */
export function englishNonCommand(typed: string[]): NonCommand | null {
  const lower = typed.map((word) => word.toLowerCase());
  const start = countAdverbs(lower);
  const word = typed[start];
  if (word === undefined) return null;
  const [first = '', ...rest] = lower.slice(start);
  if (REMARK_OPENERS.has(first) && rest.includes(',')) return null;
  if (isAdjective(first) && rest[0] === ',' && isEnglishCommand(rest.slice(1))) return null;
  if (first === 'left' && isVerb(rest[0] ?? '')) return null;
  const participle = pastOrIng(first);
  if (participle) return isMostlyForeign(rest) ? null : { word, ...participle };
  if (mayBeForeign(rest)) return null;
  if (opensStatement(word, rest)) return { word, form: 'statement' };
  if (opensCompoundVerb(first, rest)) return null;
  const third = thirdPerson(first, rest[0]);
  if (third) return { word, ...third };
  // After an adverb, a noun is likely in use as a verb: `Properly sandbox plugins`.
  if (start > 0 && isNoun(first) && !isAdjective(first)) return null;
  return opensNounPhrase(word, rest) ? { word, form: 'nounPhrase' } : null;
}
