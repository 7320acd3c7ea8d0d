import type { Config } from '../config/config.ts';
import { pathMatcher, type PathTest } from '../text/globs.ts';

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|testdata|fixtures|__\w+__|[^/]+\.tests?)\//i;
const OTHERS_CODE = /(?:^|\/)(?:node_modules|vendor|third[_-]party)\//;
const TESTS = [
  TEST_FOLDER,
  /(?:^|\/)(?:cypress|playwright|[\w.-]*[_-](?:tests?|e2e)|(?:tests?|e2e)[_-][\w.-]+)\/|\/src\/\w+Test\/|^src\/\w+Test\//,
  /[._-](?:test|spec)s?(?:-d)?\.[^/]+$|(?:^|\/)(?:test_[^/]+|conftest\.py|tests?\.\w+)$|\.snap$|\.cy\.[jt]sx?$/i,
  /\.(?:[a-z]?(?:spec|test)|e2e|(?:unit|integration)(?:spec|test)s?)\.[cm]?[jt]sx?$/i,
  /[a-z\d](?:Tests?|IT)\.(?:java|kt|cs|php|swift|scala|groovy)$|[a-z\d]Spec\.(?:scala|groovy)$|[a-zI]Tests\//,
  /(?:^|\/)bench(?:es|marks?)\/|\.(?:bench|stories)\.[cm]?[jt]sx?$|\.(?:feature|bats)$/,
];
const TEST_RUNNERS = `vitest|jest|playwright|cypress|karma|wdio|ava|mocha|jasmine|stryker|nightwatch|web-test-runner|\
protractor|testem|cucumber|nyc|detox`;
const LINTERS = 'eslint|prettier|stylelint|commitlint|lint-staged|knip';
/** Of the tools that test and lint the code. Most have a name that starts with a dot. */
const TOOL_CONFIGS = [
  new RegExp(
    String.raw`(?:^|/)(?:${TEST_RUNNERS}|${LINTERS})(?:[.-][\w-]+)?[.-](?:conf|config|setup|workspace|preset)\.[^/]+$`,
    'i',
  ),
  /(?:^|\/)(?:setup-?(?:tests?|jest|vitest)|tests?[.-]setup)\.[cm]?[jt]sx?$/i,
  /(?:^|\/)(?:(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit[\w.]*\.xml(?:\.dist)?|codecov\.ya?ml|nextest\.toml)$/,
  /(?:^|\/)(?:(?:phpstan|psalm|phpcs)[\w.-]*\.(?:neon|xml)(?:\.dist)?|(?:ruff|clippy|rustfmt)\.toml|mypy\.ini|biome\.jsonc?)$/,
  /^(?:(?:appveyor|azure-pipelines|behat|mkdocs)\.ya?ml|Jenkinsfile|renovate\.json5?|requirements[_-](?:dev|docs?|lint)\.txt)$/,
];
const UNSEEN = [
  ...TESTS,
  ...TOOL_CONFIGS,
  /(?:^|\/)(?:docs?|documentation)\//i,
  /\.(?:md|mdx|markdown|rst|adoc|rdoc)$/i,
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS|README)(?:-\w+)?(?:\.txt)?$/,
  /[.-]lock(?:\.json|\.ya?ml|b|file)?$|(?:^|\/)(?:go\.sum|go\.work\.sum|npm-shrinkwrap\.json|Package\.resolved)$/,
  /(?:^|\/)\./,
  // What `tinjau init --hooks` and `tinjau report` write.
  /^lefthook(?:-local)?\.\w+$|(?:^|\/)tinjau-report\.html$/,
];

/** Whether a change to the file can reach users. */
export function seenByUsers(config: Config): PathTest {
  const ignored = pathMatcher([...config.changelog.ignore, ...config.changelog.files, ...config.decisions.rulebook]);
  return (path) => !UNSEEN.some((pattern) => pattern.test(path)) && !ignored(path);
}

/** False for vendored code and test fixtures, whose logs and changelogs are not the repository's. */
export const isOwnFile = (path: string): boolean => !OTHERS_CODE.test(path) && !TEST_FOLDER.test(path);

/** A changelog that is named in full counts wherever it is. */
export function changelogFinder(globs: string[]): PathTest {
  const matches = pathMatcher(globs);
  return (path) => matches(path) && (globs.includes(path) || isOwnFile(path));
}

/** The folders above a path, nearest first, each with its closing slash. The root is the empty text. */
export function foldersAbove(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return [...names.map((_, n) => `${names.slice(0, names.length - n).join('/')}/`), ''];
}

/** Finds the nearest of the changelogs above a file. */
export function nearestChangelog(changelogs: string[]): (path: string) => string | null {
  const byFolder = new Map(changelogs.toReversed().map((path) => [foldersAbove(path)[0], path]));
  return (path) => byFolder.get(foldersAbove(path).find((folder) => byFolder.has(folder))) ?? null;
}
