import { wordSet } from '../words.ts';
import * as lists from './word-lists.generated.ts';

const VERBS = wordSet(lists.VERBS);
const NOUNS = wordSet(lists.NOUNS);
const ADJECTIVES = wordSet(lists.ADJECTIVES);
const IRREGULAR_PAST = new Map([...wordSet(lists.IRREGULAR_PAST)].map((pair) => pair.split(':') as [string, string]));

/** Verbs to programmers, though the dictionary lacks them or knows only a noun or an adjective. */
const PROGRAMMERS_VERBS = wordSet(`
  ack alias allowlist architect async autofix autoload backfill backport backup bake baseline batch benchmark bisect
  blacklist blocklist bold bookmark bootstrap box breakout bubble bugfix bundle cache callback cap checkin checkout
  checkpoint checksum chunk cleanup codegen comment composite const constrain curry debounce debug decrement dedent
  dedup dedupe default dequeue deref dereference desugar diff dogfood downcase downcast downsample enqueue error eval
  extern factor failover failsafe fallback fallthrough fixup flag fork format fuzz gate glob grep guard gzip hardcode
  hardwire hash hotfix impl increment indent init inline instrument interface iterate journal key layout lint lockdown
  login logout lookup loop lowercase mainline memoize metaprogram minify mock monkeypatch multiplex mutex namespace
  newtype noop nop null obsolete offload onboard opt optin output overwrite paginate panic pickup pipeline polyfill
  populate port prefetch prefix preflight preload prototype proxy queue readd rebase refactor reference render repoint
  repro rollback rollout rollup sandbox scaffold scope screenshot script serde setup shadow shard shim shortcut shutdown
  silence skip snapshot source spawn specialcase speedup stash stream stub subclass suffix sunset symlink sync tag
  teardown template texture threshold throttle tidy timeout timestamp toggle transition transpile tweak type typecast
  typecheck typedef typehint untrack upcase upcast uplift uppercase upsert upstream vectorize vendor version whitelist
  window wire wordwrap workaround wrap zero
`);

/** Nouns of the trade that the dictionary lacks. None is in use as a verb. */
const PROGRAMMERS_NOUNS = wordSet(`
  accessor algorithm annotation api app arg array auth backend badge boilerplate boolean browser bug bytecode callsite
  changelog charset checkbox ci cli codebase compat compiler config coverage css database dataset debugger decoder dep
  dependency dev dialog directory doc docblock dockerfile docstring dropdown encoder endpoint enum faq filename
  filesystem frontend gemfile gemspec getter grammar gui handler header helper heuristic html http info installer
  integer iterator javadoc javascript json keyword lexer linter linux loader lockfile logger macos macro makefile
  markdown matcher metadata middleware misc module navbar nit nitpick param parser payload perf plugin pointer
  prerelease python readme refactoring regex regexp repo repository router runtime scheduler schema sdk selector
  serializer sidebar spec stacktrace stylesheet subcommand submodule syntax testcase testsuite timezone todo toolchain
  tooling tooltip traceback tuple tutorial typescript typo ui unicode url username util utility ux validator viewport
  webhook webpack website whitespace widget wiki workflow wrapper yaml
`);

/** Verbs to the dictionary, but never in a commit's subject. */
const NO_VERBS = wordSet(`
  bad best bug cosmetic dummy few full further general good initial last major man minor new nice people plain possible
  potential pretty quick second short simple single small still tiny web weekly well wrong
`);

const VERB_PREFIX = /^(?:re|un|de|dis|pre|post|mis|over|under|auto|sub|co|hot|hard|back|up|down|out)-?(?=[a-z]{3})/;
const VERB_ENDING = /^[a-z]{2,}(?:i[sz]e|ify)$/;

export const isListedVerb = (word: string): boolean =>
  (VERBS.has(word) && !NO_VERBS.has(word)) || PROGRAMMERS_VERBS.has(word);

export const isNoun = (word: string): boolean => NOUNS.has(word) || PROGRAMMERS_NOUNS.has(word);

/** Comparatives count too: `lighter`, `simpler`. */
export const isAdjective = (word: string): boolean =>
  [word, word.replace(/er$/, ''), word.replace(/(?<=e)r$/, '')].some((form) => ADJECTIVES.has(form));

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
  if (!word.endsWith('ed') || /(?:seed|feed|speed|embed)$/.test(word)) return undefined;
  return verbOfStem(word.replace(/ied$/, 'yed').slice(0, -2)) ?? verbOfStem(word.slice(0, -2));
}

/** The verb of which this is the -ing form. */
export const verbOfIng = (word: string): string | undefined =>
  word.endsWith('ing') && !isVerb(word) ? verbOfStem(word.slice(0, -3)) : undefined;

/** The noun or verb to which this adds an -s. */
export function withoutS(word: string): string | undefined {
  if (!/[^s]s$/.test(word) || isVerb(word)) return undefined;
  const spellings = [word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=[sxzo]|[cs]h)es$/, '')];
  return spellings.find(isListedVerb) ?? spellings.find(isNoun) ?? spellings.find(isVerb);
}

/** Whether this is a form of any English word that the lists have. */
export const isEnglish = (word: string): boolean =>
  isNoun(word) || isAdjective(word) || isVerb(word) || !!(withoutS(word) ?? verbOfIng(word) ?? verbOfPast(word));
