// The closed classes of English words, and the few open ones that need telling apart.
import { wordSet } from '../text/words.ts';

export const PRONOUNS = wordSet(`i we it you they there this these i'm i've we're we've it's there's that's`);

export const DETERMINERS = wordSet(`
  a an the some more less fewer another other several various few many much lots no my our your one two three four
`);

export const AUXILIARIES = wordSet(`
  is are was were has have had does did can cannot could should must will would may might isn't aren't wasn't doesn't
  didn't can't won't shouldn't needs
`);

export const PREPOSITIONS = wordSet(
  'for of to in on at by from with without about after before into via per as around',
);

export const CLAUSE_OPENERS = wordSet(`
  that which who what when whenever where why how whether if unless until while since because so though although but
  once sure
`);

/** What follows a verb and never the first noun of a phrase: `Sandbox the plugin`, `Error out`. */
export const AFTER_VERB = wordSet(`
  a an the all any each every both some more this these those it its them their our your everything itself up out off
  down away back over only
`);

const CLOSED_CLASSES = [PRONOUNS, DETERMINERS, AUXILIARIES, PREPOSITIONS, CLAUSE_OPENERS, AFTER_VERB];
export const isClosedClass = (word: string): boolean => CLOSED_CLASSES.some((words) => words.has(word));

/** Adjectives and nouns that make one verb with the next word: `Lazy load`, `Pretty print`, `Unit test`. */
export const VERB_MODIFIERS = wordSet(`
  bulk camel cold column deep direct dynamic eager early explicit fast future garbage hard header horizontal hot html
  integration json late lazy little live manual mass memory percent pretty quick regression safe sanity shallow short
  single soft special static strict syntax tree unit upper url vertical
`);

/** Verbs whose object may be a whole clause: `Check input is valid`, and by licence `Fix x is not defined`. */
export const TAKE_CLAUSE = wordSet(`
  address alert assert assume avoid catch check clarify comment confirm cover detect document ensure expect explain fix
  flag guarantee guard handle highlight indicate let list log make mark mention note patch pretend prevent prove raise
  record remember remind report require resolve return revert say show signal specify state stress support tell test
  throw use verify warn work workaround
`);

/** Verbs that take no object, and so are nouns before a noun: `Error messages`, unlike `Error on duplicates`. */
export const TAKE_NO_OBJECT = wordSet('error panic segfault deadlock');

/** Nouns for a change that are hardly ever a verb's object, so they end a label: `Parser tweaks`. */
export const LABEL_ENDS = wordSet(`
  fix bugfix hotfix tweak improvement enhancement optimization optimisation cleanup refactor refactoring correction
  adjustment polish typo
`);

/** Nouns for a change that often are an object too: `Test upgrades`. */
export const CHANGES = wordSet('update upgrade change addition bump support rewrite');

/** First words that are mostly a topic, though they can be verbs. Most nouns, such as `Port`, are not safe here. */
export const TOPICS = wordSet(`
  code style type error test build package interface layout template comment page file function method class command
  cache license licence copyright source text image design format lint version base color colour theme script table
  network project model form input output index search log debug benchmark setup query string link rule
`);

/** Verbs that make one verb with the noun before them: `Bounds check`, `Rate limit`, `Smoke test`. */
export const COMPOUND_VERBS = wordSet('check test limit gate guard encode decode escape align pad proof');

/** What a keyword such as `for` can be the name of: `for loop`, `for await expression`. */
export const CONSTRUCTS = wordSet('loop statement expression comprehension clause keyword construct iteration');

/** Verbs that are nouns before `for`, unlike `Check for` and `Wait for`. */
export const NOUNS_BEFORE_FOR = wordSet('fix bugfix hotfix support patch note workaround tweak');
