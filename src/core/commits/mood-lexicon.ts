import { wordSet } from '../words.ts';
import * as lists from './word-lists.generated.ts';

const VERBS = wordSet(lists.VERBS);
const NOUNS = wordSet(lists.NOUNS);
const ADJECTIVES = wordSet(lists.ADJECTIVES);
const IRREGULAR_PAST = new Map([...wordSet(lists.IRREGULAR_PAST)].map((pair) => pair.split(':') as [string, string]));

/** Verbs to programmers, though the dictionary lacks them or knows only a noun or an adjective. */
const PROGRAMMERS_VERBS = wordSet(`
  ack alias allowlist async autoload backfill backport backup bake baseline batch benchmark blacklist blocklist bookmark
  bootstrap box breakout bubble bugfix bundle cache callback cap checkin checkout checkpoint checksum chunk
  cleanup codegen comment curry debounce debug dedent dedup dedupe default deref dereference desugar diff
  downcase downcast downsample dogfood enqueue dequeue error eval factor failover fallback fallthrough fixup flag
  fork format fuzz gate glob grep guard gzip hardcode hash hotfix impl increment decrement indent init inline
  instrument interface iterate key layout lint lockdown login logout lookup loop lowercase memoize metaprogram mock
  monkeypatch mutex namespace newtype noop nop null offload onboard opt optin output overwrite paginate panic
  pickup pipeline polyfill populate port preflight prefix prototype proxy queue rebase refactor reference
  render repro rollback rollout rollup sandbox scaffold scope screenshot script setup shadow shard shim shortcut
  shutdown silence skip snapshot source spawn specialcase speedup stash stream stub subclass suffix symlink sync tag
  teardown template throttle timeout timestamp tidy toggle transition transpile tweak type typecheck typedef typehint
  upcase upcast uplift uppercase upsert upstream vendor whitelist wire workaround wrap zero
`);

/** Nouns of the trade that the dictionary lacks. None is in use as a verb. */
const PROGRAMMERS_NOUNS = wordSet(`
  api app arg backend badge boilerplate browser bug changelog ci cli codebase compat compiler config css database dep
  dependency dev doc docblock dockerfile docstring endpoint faq frontend gemfile gemspec grammar gui helper html http
  javadoc javascript json lexer linter lockfile makefile metadata middleware misc module nit nitpick param parser perf
  plugin prerelease python readme refactoring regex regexp repo runtime schema sdk spec syntax testcase testsuite todo
  tooltip tutorial typescript typo ui unicode url util ux webpack website whitespace widget workflow yaml
`);

/** Verbs to the dictionary, but never in a commit's subject. */
const NO_VERBS = wordSet(`
  bug cosmetic dummy few full general good initial last minor major new nice possible potential second short simple
  single small tiny weekly wrong people man still well best bad plain pretty quick round further
`);

const VERB_PREFIX = /^(?:re|un|de|dis|pre|post|mis|over|under|auto|sub|co|hot|hard|back|up|down|out)-?(?=.{3})/;
const VERB_ENDING = /..(?:i[sz]e|ify)$/;

const isListedVerb = (word: string): boolean => (VERBS.has(word) && !NO_VERBS.has(word)) || PROGRAMMERS_VERBS.has(word);

export const isNoun = (word: string): boolean => NOUNS.has(word) || PROGRAMMERS_NOUNS.has(word);

export const isAdjective = (word: string): boolean => ADJECTIVES.has(word) || word === 'initial';

/** Whether a word can be a verb. Coinages count: `reindex`, `unpin`, `dockerize`. */
export function isVerb(word: string): boolean {
  if (isListedVerb(word)) return true;
  if (isNoun(word) || isAdjective(word)) return false;
  return VERB_ENDING.test(word) || isListedVerb(word.replace(VERB_PREFIX, ''));
}

/** Whether a word is a verb more often than anything else. */
export const isMostlyVerb = (word: string): boolean => isVerb(word) && !isNoun(word) && !isAdjective(word);

/** Picks the verb that takes an ending after this stem: `stopp` is stop, `mov` is move, and `hop` is hope. */
function verbOfStem(stem: string): string | undefined {
  const wouldDouble = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
  const spellings = wouldDouble || /(?:th|u)$/.test(stem) ? [`${stem}e`, stem] : [stem, `${stem}e`];
  if (/(.)\1$|ck$/.test(stem)) spellings.push(stem.slice(0, -1));
  return stem.length < 2 ? undefined : (spellings.find(isListedVerb) ?? spellings.find(isVerb));
}

/** The verb of which this is a past form. */
export function verbOfPast(word: string): string | undefined {
  if (isListedVerb(word)) return undefined;
  if (IRREGULAR_PAST.has(word)) return IRREGULAR_PAST.get(word);
  if (!word.endsWith('ed') || isVerb(word.replace(/^.*(?=(?:seed|feed|embed)$)/, ''))) return undefined;
  return verbOfStem(word.replace(/ied$/, 'yed').slice(0, -2)) ?? verbOfStem(word.slice(0, -2));
}

/** The verb of which this is the -ing form. */
export const verbOfIng = (word: string): string | undefined =>
  word.endsWith('ing') && !isVerb(word) ? verbOfStem(word.slice(0, -3)) : undefined;

/** The noun or verb to which this adds an -s. */
export function withoutS(word: string): string | undefined {
  if (!/[^s]s$/.test(word) || isListedVerb(word)) return undefined;
  const spellings = [word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=[sxzo]|[cs]h)es$/, '')];
  return spellings.find(isListedVerb) ?? spellings.find(isNoun) ?? spellings.find(isVerb);
}

/** Whether this is a form of any English word that the lists have. */
export const isEnglish = (word: string): boolean =>
  isNoun(word) || isAdjective(word) || isVerb(word) || !!(withoutS(word) ?? verbOfIng(word) ?? verbOfPast(word));
