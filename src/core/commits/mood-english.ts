import { wordSet } from '../text/words.ts';
import { hasForeignSpelling, hasForeignWord, isMostlyForeign, isUnknownWord } from './mood-foreign.ts';
import type { NonCommand, WordForm } from '../text/word-forms.ts';
import { isClosedClass } from './mood-grammar.ts';
import { isAdjective, isListedVerb, isNoun, isVerb, verbOfIng, verbOfPast, withoutS } from './mood-lexicon.ts';
import { namesChange, opensCompoundVerb, opensNounPhrase, opensStatement } from './mood-phrases.ts';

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
  const found = formOf(word, rest, start > 0);
  return found && !mayBeForeign(first, found.form, typed.slice(start + 1)) ? { word, ...found } : null;
}

function formOf(word: string, rest: string[], afterAdverb: boolean): Omit<NonCommand, 'word'> | null {
  const first = word.toLowerCase();
  const participle = pastOrIng(first);
  if (participle) return participle;
  if (opensStatement(word, rest)) return { form: 'statement' };
  if (opensCompoundVerb(first, rest)) return null;
  const third = thirdPerson(first, rest[0]);
  if (third) return third;
  // After an adverb, a noun is likely in use as a verb: `Properly sandbox plugins`.
  if (afterAdverb && isNoun(first) && !isAdjective(first)) return null;
  return opensNounPhrase(word, rest) ? { form: 'nounPhrase' } : null;
}

/** The less sure it is that the first word is English, the less it takes to doubt the subject. */
function mayBeForeign(first: string, form: WordForm, rest: string[]): boolean {
  if (form === 'past' && first.endsWith('ed')) return isMostlyForeign(rest);
  if (hasForeignSpelling(rest)) return true;
  if (form === 'ing') return isMostlyForeign(rest);
  return hasForeignWord(rest) || (form === 'nounPhrase' && mayBeLoanword(first, rest));
}

/** Whether what seems to open a label may be another language's word, or even its verb: `Remover logs`. */
function mayBeLoanword(first: string, rest: string[]): boolean {
  const words = rest.map((word) => word.toLowerCase());
  if (rest.length === 0 || [first, ...words].some(isClosedClass) || namesChange(words)) return false;
  if (isAdjective(first)) return rest.every(isUnknownWord);
  const mayBeInfinitive = first.endsWith('er') && verbOfPast(first.replace(/r$/, 'd')) !== undefined;
  return mayBeInfinitive || rest.some(isUnknownWord);
}
