// English lets almost any noun be a verb, so the first word alone seldom settles it. These tests read what follows.
import { wordSet } from '../words.ts';
import { isAdjective, isEnglish, isMostlyVerb, isNoun, isVerb, verbOfPast, withoutS } from './mood-lexicon.ts';

const PRONOUNS = wordSet(`i we it you they there this these i'm i've we're we've it's there's that's`);
const DETERMINERS = wordSet(`
  a an the some more less fewer another other several various few many much lots no my our your one two three four
`);
const AUXILIARIES = wordSet(`
  is are was were has have had does did can cannot could should must will would may might isn't aren't wasn't doesn't
  didn't can't won't shouldn't needs
`);
const PREPOSITIONS = wordSet('for of to in on at by from with without about after before into via per as around');
const CLAUSE_OPENERS = wordSet(`
  that which who what when whenever where why how whether if unless until while since because so though although but
  once sure case
`);

/** What follows a verb and never the first noun of a phrase: `Sandbox the plugin`, `Error out`. */
const AFTER_VERB = wordSet(`
  a an the all any each every both some more this these those it its them their our your everything itself up out off
  down away back over only
`);

/** Adjectives and nouns that make one verb with the next word: `Lazy load`, `Rate limit`, `Unit test`. */
const VERB_MODIFIERS = wordSet(`
  lazy eager deep shallow hard soft fast early late dry double cross bulk mass live cold hot warm left right vertical
  horizontal static dynamic safe strict special direct manual explicit unit integration sanity syntax url html json
  percent garbage default reverse forward future first monkey tree cherry fine
`);

/** Verbs whose object may be a whole clause: `Check input is valid`. */
const TAKE_CLAUSE = wordSet(`
  check test note document state show report signal guarantee doc log flag comment mention record claim highlight
  stress pledge promise alert fix handle address patch workaround support work guard mark cover catch return error
`);

/** Nouns that name a change, and so end a noun phrase: `Parser fixes`. */
const CHANGES = wordSet(`
  fix bugfix hotfix update upgrade change tweak improvement enhancement optimization optimisation cleanup refactor
  refactoring correction adjustment addition bump support rewrite polish typo
`);

/** First words that are mostly a topic, though they can be verbs. Most nouns, such as `Format`, are not safe here. */
const TOPICS = wordSet(`
  code style type error test build release package performance security interface layout template comment example page
  file function method class command server client cache license licence copyright source text image design
`);

/** Pairs that are a noun, though the first word can be a verb. */
const COMPOUNDS = wordSet(`
  release-notes release-candidate test-case test-cases test-coverage test-suite code-style code-review code-coverage
  code-formatting error-handling error-message error-messages error-reporting type-hints type-annotations
  type-definitions change-log work-in
`);

/** Verbs that are nouns before `for`, unlike `Check for` and `Wait for`. */
const NOUNS_BEFORE_FOR = wordSet('fix bugfix hotfix support patch example template benchmark note comment');

/** An identifier, acronym or file name, which cannot be conjugated. */
const isName = (word: string): boolean => /^\W*[a-z]/i.test(word) && /[a-z][A-Z]|\w[._]\w|\(\)|^`|^--?\w/.test(word);

const isPlain = (word: string): boolean => /^[\w`]/.test(word) || word.length > 1;
const endsPhrase = (word: string): boolean => !isPlain(word) || PREPOSITIONS.has(word) || CLAUSE_OPENERS.has(word);

function upTo(words: string[], stop: (word: string) => boolean): string[] {
  const end = words.findIndex(stop);
  return end < 0 ? words : words.slice(0, end);
}

/** Whether a subject and its finite verb come first: `We need`, `Exit codes are`, `Parser now accepts`. */
export function opensStatement(word: string, rest: string[]): boolean {
  const first = word.toLowerCase();
  if (PRONOUNS.has(first)) return rest.length > 0 && !['time', 'way'].includes(rest[0] ?? '');
  if (PREPOSITIONS.has(first) || CLAUSE_OPENERS.has(first) || TAKE_CLAUSE.has(first)) return false;
  const canBeSubject = isName(word) || (isVerb(first) ? isNoun(first) : isEnglish(first));
  const clause = upTo(rest, (next) => endsPhrase(next) || AFTER_VERB.has(next) || PRONOUNS.has(next));
  const finite = clause.findIndex(
    (next, at) => AUXILIARIES.has(next) || (next === 'now' && !!withoutS(clause[at + 1] ?? '')),
  );
  if (finite < 0) return false;
  // An unknown word may be a verb with a clause for its object, unless the finite verb comes at once.
  return canBeSubject ? finite <= (isVerb(first) ? 1 : 4) : finite === 0 && !isVerb(first);
}

/** Whether the first phrase ends in a word such as `fixes`. */
function namesChange(rest: string[]): boolean {
  const phrase = upTo(rest, (next) => endsPhrase(next) || next === 'and');
  const last = phrase.at(-1) ?? '';
  return phrase.length <= 3 && !phrase.some((next) => AFTER_VERB.has(next)) && CHANGES.has(withoutS(last) ?? last);
}

/** Whether the words start with a verb and its object, so that what came before only modifies it or names a part. */
function startsCommand([verb = '', object = '']: string[]): boolean {
  if (!isVerb(verb) || object === '') return false;
  return AFTER_VERB.has(object) || (isMostlyVerb(verb) && !endsPhrase(object) && object !== 'and');
}

function verbIsNoun(first: string, rest: string[]): boolean {
  const [next = '', after = ''] = rest;
  if (first === 'better') return next !== '' && (!isVerb(next) || next === 'error' || endsPhrase(after));
  if (next === 'of') return isNoun(first) || CHANGES.has(first);
  if (next === 'for') return NOUNS_BEFORE_FOR.has(first) && after !== 'real';
  return COMPOUNDS.has(`${first}-${next}`) || (TOPICS.has(first) && namesChange(rest.slice(0, 1)) && namesChange(rest));
}

/** Whether the subject is a label for the change, with no verb at its head: `Minor fixes`, `Support for tabs`. */
export function opensNounPhrase(word: string, rest: string[]): boolean {
  const first = word.toLowerCase();
  const [next = ''] = rest;
  if (DETERMINERS.has(first)) return next !== '';
  if (PREPOSITIONS.has(first) || CLAUSE_OPENERS.has(first)) return false;
  if (isVerb(first)) return verbIsNoun(first, rest);
  if (AFTER_VERB.has(next) || startsCommand(rest)) return false;
  if (VERB_MODIFIERS.has(first) && isVerb(next)) return rest.length === 2 && namesChange(rest);
  if (['and', 'or', '&'].includes(next) && isMostlyVerb(rest[1] ?? '')) return false;
  if (isNoun(first) || isAdjective(first) || withoutS(first)) return true;
  if (isName(word)) return !isVerb(next) || rest.length === 1 ? isEnglish(next) : namesChange(rest);
  // The last part of `user-defined` or `re-enable` decides what the whole is.
  const parts = first.split('-');
  if (parts.length > 1 && parts.some(isVerb)) return !isVerb(parts[0] ?? '') && !!verbOfPast(parts.at(-1) ?? '');
  // An unknown word may be a verb, so it takes a long noun such as `improvements` to tell.
  return next === 'of' || (namesChange(rest) && /ments?$|tions$|^support$/.test(upTo(rest, endsPhrase).at(-1) ?? ''));
}
