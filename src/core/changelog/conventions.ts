import { foldersAbove } from './scope.ts';

/**
 * A way to have a tool write the changelog. A change then needs no item, and groups and dates are the tool's affair.
 * Where none is set up, the changelog is kept by hand.
 */
interface ChangelogConvention {
  name: string;
  /** Files that set the tool up for the changelogs below their folder, each with a test of its text. */
  configs: Record<string, Pick<RegExp, 'test'>>;
  /** What a workflow has that runs the tool, where that needs no config. */
  step?: RegExp;
  /** What the tool leaves in the changelog itself, where it can do without a config. */
  marker?: RegExp;
}

/** Files that are a tool's config by their name alone. */
const named = (...names: string[]) => Object.fromEntries(names.map((name) => [name, { test: () => true }]));

/** Only a key at the top counts: a script or a task may be called release too. */
function hasReleaseKey(text: string): boolean {
  try {
    const { release } = JSON.parse(text) as { release?: unknown };
    return typeof release === 'object' && release !== null;
  } catch {
    return false;
  }
}

const SCRIPTS = ['js', 'cjs', 'mjs', 'ts'];
const SCRIV_SECTION = /^\[(?:tool\.)?scriv[\].]/m;

const CONVENTIONS: ChangelogConvention[] = [
  { name: 'changesets', configs: named('.changeset/config.json') },
  { name: 'changie', configs: named('.changie.yaml', '.changie.yml') },
  {
    name: 'git-cliff',
    configs: {
      ...named('cliff.toml', '.cliff.toml', '.config/cliff.toml'),
      'pyproject.toml': /^\[+tool\.git-cliff\b/m,
      'Cargo.toml': /^\[(?:package|workspace)\.metadata\.git-cliff\b/m,
    },
    // With no changelog for its output, it only writes a release's notes.
    step: /git-cliff-action@[^]{0,400}?CHANGELOG\.md|\bgit[ -]cliff .*CHANGELOG\.md/,
  },
  { name: 'Lerna', configs: { 'lerna.json': /"conventionalCommits"\s*:\s*true/ } },
  {
    name: 'release-please',
    configs: named(
      'release-please-config.json',
      '.release-please-manifest.json',
      '.github/release-please.yml',
      '.github/release-please-config.json',
    ),
    step: /\/release-please-action@|\brelease-please(?:@\S+)? (?:release-pr|manifest-pr)\b/,
  },
  {
    name: 'scriv',
    configs: {
      ...named('changelog.d/scriv.ini'),
      'pyproject.toml': SCRIV_SECTION,
      'setup.cfg': SCRIV_SECTION,
      'tox.ini': SCRIV_SECTION,
    },
    marker: /<!--\s*scriv-insert-here\s*-->/,
  },
  {
    name: 'semantic-release',
    configs: {
      ...named('.releaserc', ...['json', 'yaml', 'yml', ...SCRIPTS].map((ending) => `.releaserc.${ending}`)),
      ...named(...SCRIPTS.map((ending) => `release.config.${ending}`)),
      'package.json': { test: hasReleaseKey },
      'pyproject.toml': /^\[+tool\.semantic_release\b/m,
    },
  },
  { name: 'towncrier', configs: { ...named('towncrier.toml'), 'pyproject.toml': /^\[+tool\.towncrier\b/m } },
];

export const CONVENTION_CONFIGS = [...new Set(CONVENTIONS.flatMap(({ configs }) => Object.keys(configs)))];

export const WORKFLOWS = ['.github/workflows/*.yml', '.github/workflows/*.yaml'];

/** The convention by which a tool writes this changelog, if any. `textAt` gives the repository's files, and `workflows` the texts of its workflows. */
export function conventionOf(
  changelog: string,
  textAt: (path: string) => string | undefined,
  workflows: string[] = [],
): ChangelogConvention | undefined {
  const isSetUpIn = (folder: string, { configs }: ChangelogConvention) =>
    Object.entries(configs).some(([name, form]) => {
      const text = textAt(folder + name);
      return text !== undefined && form.test(text.replace(/^\uFEFF/, ''));
    });
  const steps = workflows.map((text) => text.replace(/^[ \t]*#.*/gm, ''));
  return CONVENTIONS.find(
    (convention) =>
      steps.some((text) => convention.step?.test(text)) ||
      foldersAbove(changelog).some((folder) => isSetUpIn(folder, convention)) ||
      convention.marker?.test(textAt(changelog) ?? ''),
  );
}
