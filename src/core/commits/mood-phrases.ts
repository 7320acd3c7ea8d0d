// English lets almost any noun be a verb, so the first word alone seldom settles it. These tests read what follows.
import {
  AFTER_VERB,
  AUXILIARIES,
  CHANGES,
  CLAUSE_OPENERS,
  COMPOUND_VERBS,
  CONSTRUCTS,
  DETERMINERS,
  LABEL_ENDS,
  NOUNS_BEFORE_FOR,
  PREPOSITIONS,
  PRONOUNS,
  TAKE_CLAUSE,
  TAKE_NO_OBJECT,
  TOPICS,
  VERB_MODIFIERS,
} from './mood-grammar.ts';
import {
  isAdjective,
  isEnglish,
  isMostlyVerb,
  isNoun,
  isVerb,
  verbOfIng,
  verbOfPast,
  withoutS,
} from './mood-lexicon.ts';

const VERSION = /(?:^|[@-])v?\d+\.\d/;
/** `Drop options now set by default` has a participle, not a second verb. */
const SAME_IN_PAST = /(?:set|put|cut|run|read|split|hit)$/;
const ARROW = /^(?:[-=]+>|→)$/;

/** An identifier, flag or file name. */
const isName = (word: string): boolean =>
  /^(?:`|--?\w|[\w./@$#-]*(?:[a-z][A-Z]|\w(?:[._#]|::)\w|\(\)))/.test(word) && !VERSION.test(word);

const isPunctuation = (word: string): boolean => /^\W$/.test(word);
const endsPhrase = (word: string): boolean => isPunctuation(word) || PREPOSITIONS.has(word) || CLAUSE_OPENERS.has(word);

function upTo(words: string[], stop: (word: string) => boolean): string[] {
  const end = words.findIndex(stop);
  return end < 0 ? words : words.slice(0, end);
}

/** Whether the word at this place reports how things are now: `now accepts`, `are now`, `no longer fails`. */
function reportsNews(words: string[], at: number): boolean {
  const [word = '', next = '', after = ''] = words.slice(at);
  if (AUXILIARIES.has(word)) return next === 'now' || (next === 'no' && after === 'longer');
  const verb = word === 'now' ? next : word === 'no' && next === 'longer' ? after : '';
  const afterPlural = withoutS(words[at - 1] ?? '') !== undefined;
  return isVerb(withoutS(verb) ?? '') || (afterPlural && isVerb(verb) && !SAME_IN_PAST.test(verb));
}

/** Whether a subject and its finite verb come first: `We need`, `Exit codes are`, `Parser now accepts`. */
export function opensStatement(word: string, rest: string[]): boolean {
  const first = word.toLowerCase();
  if (PRONOUNS.has(first)) return rest.length > 0 && !['time', 'way'].includes(rest[0] ?? '');
  if (AUXILIARIES.has(first)) return first !== 'have' && isEnglish(rest.find((next) => next !== 'not') ?? '');
  if (PREPOSITIONS.has(first) || CLAUSE_OPENERS.has(first)) return false;
  const clause = upTo(rest, (next) => endsPhrase(next) || AFTER_VERB.has(next) || PRONOUNS.has(next));
  const finite = clause.findIndex((next, at) => AUXILIARIES.has(next) || reportsNews(clause, at));
  if (finite < 0 || TAKE_CLAUSE.has(first)) return false;
  if (isVerb(first)) return ((isNoun(first) || TOPICS.has(first)) && finite <= 1) || isNews(clause, finite);
  // An unknown word may be a verb with a clause for its object, unless the finite verb comes at once.
  return isName(word) || isEnglish(first) || DETERMINERS.has(first) || finite === 0 || isNews(clause, finite);
}

/** News counts even after a word that may be a verb, if it comes soon: `Commit dates are now parsed`. */
const isNews = (clause: string[], finite: number): boolean => finite <= 3 && reportsNews(clause, finite);

/** The last word of the short phrase that follows the first word, in the singular. */
function headOf(rest: string[]): string {
  const phrase = upTo(rest, (next) => endsPhrase(next) || next === 'and');
  const last = phrase.length > 3 || phrase.some((next) => AFTER_VERB.has(next)) ? '' : (phrase.at(-1) ?? '');
  return withoutS(last) ?? last;
}

export const namesChange = (rest: string[]): boolean => LABEL_ENDS.has(headOf(rest)) || CHANGES.has(headOf(rest));

/** Whether the words start with a verb and its object, so that what came before only modifies it or names a part. */
function startsCommand([verb = '', object = '']: string[]): boolean {
  if (!isVerb(verb) || object === '') return false;
  return AFTER_VERB.has(object) || (isMostlyVerb(verb) && !endsPhrase(object) && object !== 'and');
}

/** Whether a noun and a verb make one verb here, with an object after it: `Bounds check reads`. */
export function opensCompoundVerb(first: string, rest: string[]): boolean {
  const [verb = '', object = '.'] = rest;
  if (!COMPOUND_VERBS.has(verb) || endsPhrase(object) || namesChange(rest)) return false;
  const singular = withoutS(first);
  if (singular === undefined) return isNoun(first);
  // A word in -s is mostly a verb here, as in `Adds test cases`. But `check` seldom starts an object, as `test` does.
  return verb === 'check' && (isNoun(first) || isNoun(singular)) && !CHANGES.has(singular) && !LABEL_ENDS.has(singular);
}

/** Whether `for` starts the name of a construct, or an idiom such as `for good`, and so is no preposition. */
function forIsNoPreposition(after: string[]): boolean {
  const phrase = upTo(after, (word) => endsPhrase(word) && !['of', 'in'].includes(word));
  const [next = ''] = phrase;
  if (['await', 'each', 'of', 'in'].includes(next) || (phrase.length === 1 && isAdjective(next))) return true;
  return !DETERMINERS.has(next) && phrase.slice(0, 2).some((word) => CONSTRUCTS.has(withoutS(word) ?? word));
}

const isNounAfterVerb = (word: string): boolean =>
  !/ly$|^instead$/.test(word) && (isNoun(withoutS(word) ?? word) || verbOfIng(word) !== undefined);

/** Whether a word that can be a verb is a noun here. */
function verbIsNoun(first: string, rest: string[]): boolean {
  const [next = '', after = ''] = rest;
  // As an adverb, `better` comes before a verb and its object.
  if (first === 'better')
    return next !== '' && (!isVerb(next) || ['', 'for', 'of'].includes(after) || verbIsNoun(next, rest.slice(1)));
  if (TAKE_NO_OBJECT.has(first) && !endsPhrase(next) && !AFTER_VERB.has(next)) return isNounAfterVerb(next);
  if (first === 'version' && VERSION.test(next)) return true;
  if (next === 'of') return isNoun(first) || LABEL_ENDS.has(first) || CHANGES.has(first);
  if (next === 'for') return NOUNS_BEFORE_FOR.has(first) && !forIsNoPreposition(rest.slice(1));
  // The two usual labels of a release commit.
  if (first === 'release' && /^(?:notes?|prep(?:aration)?s?)$/.test(next)) return true;
  if (first === 'version' && CHANGES.has(withoutS(next) ?? next))
    return endsPhrase(after || '.') || VERSION.test(after);
  const ends = rest.length === 1 || /ments?$|^(?:tweak|cleanup)s$/.test(upTo(rest, endsPhrase).at(-1) ?? '');
  return TOPICS.has(first) && ends && LABEL_ENDS.has(headOf(rest));
}

/** Whether a name is a noun here. A function's name can serve as a verb: `trimEnd each line`, `free() on exit`. */
function nameIsNoun(name: string, rest: string[]): boolean {
  const [next = ''] = rest;
  const soundsLikeAction = name.includes('(') || isVerb(/[A-Za-z][a-z]*/.exec(name)?.[0].toLowerCase() ?? '');
  if (next === '') return !soundsLikeAction || /\.[a-z]{1,4}$|^--/.test(name);
  if (endsPhrase(next) || next === 'instead') return false;
  if (namesChange(rest) || isMostlyVerb(withoutS(next) ?? '')) return true;
  if (name.includes('::') && isVerb(withoutS(next) ?? '')) return true;
  return !soundsLikeAction && isEnglish(next) && (!isVerb(next) || endsPhrase(rest[1] ?? '.'));
}

/** Whether a word that is in no list is a noun here. It may be a verb, so this takes a clear sign. */
function unknownIsNoun(first: string, rest: string[]): boolean {
  const parts = first.split('-');
  const [start = '', end = ''] = [parts[0], parts.at(-1)];
  if (parts.length > 1 && verbOfPast(end)) return !isVerb(start) || isNoun(start);
  if (parts.length > 1 && parts.some(isVerb)) return ['improvement', 'enhancement'].includes(headOf(rest));
  // Other languages borrow `fix` and `typo`, and formatters lend their names to verbs: `Rustfmt changes`.
  const last = upTo(rest, endsPhrase).at(-1) ?? '';
  return rest[0] === 'of' || (namesChange(rest) && !/^(?:fix|typos?|changes?)$/.test(last));
}

/** Whether the subject is a label for the change, with no verb at its head: `Minor fixes`, `Support for tabs`. */
export function opensNounPhrase(word: string, rest: string[]): boolean {
  const first = word.toLowerCase();
  const [next = ''] = rest;
  if (DETERMINERS.has(first)) return ['a', 'no'].includes(first) ? isEnglish(next) : next !== '';
  if (PREPOSITIONS.has(first) || CLAUSE_OPENERS.has(first)) return false;
  if (ARROW.test(next)) return !isMostlyVerb(first) && !rest.slice(2).some(isMostlyVerb) && !isVerb(rest[1] ?? '');
  if (/^v?\d+\.\d/.test(first))
    return next === 'release' || ((isNoun(next) || !!withoutS(next)) && !startsCommand(rest));
  if (isVerb(first)) return verbIsNoun(first, rest);
  if (AFTER_VERB.has(next) || startsCommand(rest)) return false;
  if (VERB_MODIFIERS.has(first) && isVerb(next)) return rest.length <= 2 && LABEL_ENDS.has(headOf(rest));
  if (['and', 'or', '&', ','].includes(next) && startsCommand(rest.slice(1))) return false;
  if (isNoun(first) || isAdjective(first) || withoutS(first)) return true;
  if (isName(word)) return nameIsNoun(word, rest);
  return unknownIsNoun(first, rest);
}
