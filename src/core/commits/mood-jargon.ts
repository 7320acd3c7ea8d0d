// Where programmers' English differs from the dictionary's.
import { wordSet } from '../text/words.ts';

/** Verbs to programmers, though the dictionary lacks them or knows only a noun or an adjective. */
export const PROGRAMMERS_VERBS = wordSet(`
  ack alias allowlist architect async autofix autoload backfill backport backup bake baseline batch benchmark bisect
  blacklist blocklist bold bookmark bootstrap box breakout bubble bugfix bundle cache callback cap checkin checkout
  checkpoint checksum chunk cleanup codegen comment composite const constrain curry debounce debug decrement dedent
  dedup dedupe default dequeue deref dereference desugar diff dogfood don't dont downcase downcast downsample enqueue
  error eval extern factor failover failsafe fallback fallthrough fixup flag fork format fuzz gate glob grep guard gzip
  hardcode hardwire hash hotfix impl increment indent init inline instrument interface iterate journal key layout let's
  lint lockdown login logout lookup loop lowercase mainline memoize metaprogram minify mock monkeypatch multiplex mutex
  namespace newtype noop nop null obsolete offload onboard opt optin output overwrite paginate panic pickup pipeline
  polyfill populate port prefetch prefix preflight preload prototype proxy queue readd rebase refactor reference render
  repoint repro rollback rollout rollup sandbox scaffold scope screenshot script serde setup shadow shard shim shortcut
  shutdown silence skip snapshot source spawn specialcase speedup stash stream stub subclass suffix sunset symlink sync
  tag teardown template texture threshold throttle tidy timeout timestamp toggle transition transpile tweak type
  typecast typecheck typedef typehint untrack upcase upcast uplift uppercase upsert upstream vectorize vendor version
  whitelist window wire wordwrap workaround wrap zero
`);

/** Nouns of the trade that the dictionary lacks. None is in use as a verb. */
export const PROGRAMMERS_NOUNS = wordSet(`
  accessor algorithm android annotation api app appveyor arg array ascii auth aws backend badge boilerplate boolean
  bounds browser bug bytecode callsite changelog charset checkbox ci circleci cli codebase compat compiler composer config
  contrib contributor cookbook coverage css database dataset debian debugger decoder dep dependency dev dialog directory
  django doc docblock docker dockerfile docstring dropdown emoji encoder endpoint enum example faq favicon filename
  filesystem freebsd frontend gemfile gemspec getter github gitignore gitlab golang gradle grammar gui handler header
  helper heuristic homepage html http info installer integer ios iterator java javadoc javascript jquery json keyword
  kotlin kubernetes laravel lexer linter linux loader lockfile logger logo macos macro makefile markdown matcher maven
  metadata middleware misc module mysql navbar nginx nit nitpick node nodejs npm oauth osx param parser payload perf php
  phpdoc phpunit plugin pointer postgres prerelease pypi pytest python quickstart rakefile readme redis refactoring
  regex regexp repo repository roadmap router ruby runtime rust scheduler schema scrollbar sdk selector serializer
  shorthand sidebar spec sql sqlite ssl stacktrace stylesheet subcommand submodule svg syntax testcase testsuite
  timezone tls todo toolchain tooling tooltip traceback travis tuple tutorial typescript typo ubuntu ui unicode unix url
  username util utility ux validator viewport webhook webpack website whitespace widget wiki workflow wrapper xml yaml
`);

export const PROGRAMMERS_ADJECTIVES = wordSet(`
  asynchronous compatible configurable easier faster inconsistent incorrect invalid lazy lighter miscellaneous redundant
  slower trivial unnecessary unused verbose
`);

/** Verbs to the dictionary, but never in a commit's subject. */
export const NO_VERBS = wordSet(`
  alien average azure bad best brief bug busy concrete core cosmetic dummy faint fair few french full further general
  gentle good gross initial last major man minor new nice option people plain possible potential pretty quick second
  short simple single slight small sole still stray tiny true web weekly well wholesale worst wrong
`);
