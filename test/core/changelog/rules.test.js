import { describe, expect, test } from 'vitest';
import { describeChangelog, tellsOfChange, withArchived } from '../../../src/core/changelog/change.ts';
import { parseChangelog } from '../../../src/core/changelog/parse.ts';
import { seenByUsers } from '../../../src/core/changelog/scope.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { changelogFindings } from '../../support/judge.js';
import { changelog, FIRST_RELEASE } from '../../support/samples.js';

const parse = (text) => parseChangelog({ path: 'CHANGELOG.md', text });

test.each([
  ['## [1.2.0] - 2026-08-01', '1.2.0', true],
  ['# v1.2.0 (2026/08/01)', '1.2.0', true],
  ['## [1.2.0-rc.1](https://example.com/compare/v1.1.0...v1.2.0) (2026-08-01) [YANKED]', '1.2.0-rc.1', true],
  ['## [1.2.0](https://example.com/unclosed (2026-08-01)', '1.2.0', true],
  ['## 1.2.0 (1st August, 2026)', '1.2.0', true],
  ['## Versi 1.2 \u2013 1 Agustus 2026', '1.2', true],
  ['## 1.2.0 - 01/08/2026', '1.2.0', true],
  ['## 2026-08-01, Version 1.2.0', '1.2.0', true],
  ['## Versão 1.2.0', '1.2.0', false],
  ['## 2026-08-01', '2026-08-01', true],
  ['## 🚀 shop@1.2.0\n\n_August 1, 2026_', 'shop 1.2.0', true],
  ['1.2.0 / 2026-08-01\n==========', '1.2.0', true],
  ['## [1.2.0] - 2026-02-30', '1.2.0', false],
  ['## [1.2.0] - YYYY-MM-DD', '1.2.0', false],
  ['# v1.3.0 (UNRELEASED)', 'Unreleased', false],
  ['## Kiln Timer 1.2.0 (2026-08-01)', 'kiln timer 1.2.0', true],
  ['## r7 (2026-08-01)', 'r7', true],
  ['## 4.0.0\n\nMakes an unreleased flag public.', '4.0.0', false],
  ['## 4.0.0 RC1', '4.0.0 rc1', false],
  ['## 2.0.0 - The next generation', '2.0.0', false],
  ['## 2.0.0-dev - 2026-08-01', '2.0.0-dev', true],
  ...[
    ...['## Next', '## Main', '## [Upcoming]', '## 🚧 Work in progress', '## Next release', '## vNext', 'dev\n---'],
    ...['## [4.0.0] - WIP', '### 4.0.0 (Next)', '## 4.0.0 - TBD', '## v4.0 (in progress)', '## 4.0.0-wip'],
    ...['## Version 4.0.0 (not yet released)', '## Unreleased/Belum Dirilis', '## Rilis berikutnya'],
    ...['## 4.0.0 (2026-05-??)', '## [4.0.0] - XXXX-XX-XX'],
    ...['## Version 4.0.0\n\nUnreleased', '## 4.0.0\n_Release date: TBD_'],
  ].map((heading) => [heading, 'Unreleased', false]),
])('%j is a release', (heading, version, dated) => {
  expect(parse(`${heading}\n\n- An item.\n`).releases).toEqual([
    expect.objectContaining({ version, dated, items: [expect.anything()] }),
  ]);
});

test('only top-level items outside fences and comments count, and a group may mention a version', () => {
  const text = `${FIRST_RELEASE}  - nested\n\n### 2.0 upgrade notes\n\n1. Second.\n-\n\n\`\`\`\n- code\n## 9.9.9\n\`\`\`\n<!--\n- hidden\n-->\n## Links\n\n- Not an item.\n`;
  expect(parse(text).releases.map(({ items }) => items.length)).toEqual([2]);
});

const outline = (text) => parse(text).releases.map(({ version, items }) => `${version}: ${items.length}`);

test('a chapter below the releases is no unreleased section', () => {
  expect(outline(`${FIRST_RELEASE}\n## Development\n\n- Run the tests.\n`)).toEqual(['1.0.0: 1']);
});

test.each([
  ['### [1.1.1](u) (2026-09-02)\n### Speed\n- A.\n## 1.1.0\n### Features\n- B.\n', ['1.1.1: 1', '1.1.0: 1']],
  ['## 1.1.0\n- A.\n### 1.1.0 upgrade notes\n- B.\n### Version 1.1.1: hotfix\n- C.\n', ['1.1.0: 2', '1.1.1: 1']],
  ['### 1.1.0\n- A.\n#### 1.0.1\n- B.\n', ['1.1.0: 1', '1.0.1: 1']],
  ['## 1.1.x\n### 1.1.1\n- A.\n### 1.1.0\n- B.\n', ['1.1.1: 1', '1.1.0: 1']],
])('patches may stand one level deeper: %j', (text, releases) => expect(outline(text)).toEqual(releases));

test('an item ends with what is nested in it', () => {
  const [{ items }] = parse('## Next\n- One\nruns on.\n\n  - Nested.\n\n- Two.\n\nThanks to all.\n').releases;
  expect(items.map(({ line, endLine }) => [line, endLine])).toEqual([
    [2, 5],
    [7, 7],
  ]);
});

describe('a file is held to its own habits', () => {
  const rules = (before, after) =>
    changelogFindings(describeChangelog({ before: parse(before), after: parse(after) })).map(({ rule }) => rule);
  const release = (version, ...items) => `## ${version}\n${items.map((item) => `- ${item}.\n`).join('')}`;
  const PLAIN = release('1.0.0', 'Export orders');
  const [ZEROS, REFUNDS] = ['Keep leading zeros in order numbers', 'Refund by card'];
  const CANDIDATES = release('2.0.0-rc.2', ZEROS) + release('2.0.0-rc.1', REFUNDS) + PLAIN;
  const LABELLED = '## 1.0.0\nBugfixes:\n* One.\n';
  const DATED = release('1.0.0 - 2026-08-01', 'Export orders');
  const OPEN = release('1.1.0', ZEROS) + DATED;
  const TWO = `## 1.1.0 - 2026-09-01\n### Fixed\n- Zeros.\n${FIRST_RELEASE}`;
  const [FORMAT, RELEASED] = [['changelog-format'], ['changelog-released']];
  test.each([
    ['no dates and no groups', PLAIN, release('1.1.0', ZEROS) + PLAIN, []],
    ['dates', FIRST_RELEASE, `## 1.1.0\n### Fixed\n- Zeros.\n${FIRST_RELEASE}`, FORMAT],
    ['groups', FIRST_RELEASE, release('Next', ZEROS) + FIRST_RELEASE, FORMAT],
    ['labels for groups', LABELLED, `## 1.1.0\nBug fixes:\n* Two.\n${LABELLED}`, []],
    ['no label where the file has them', LABELLED, release('1.1.0', ZEROS) + LABELLED, FORMAT],
    ['a group with a subtitle', changelog(), changelog('### Added — refunds\n- By card.\n'), []],
    ['a common name in a file with its own', LABELLED, `## 1.1.0\nDeprecations:\n* Two.\n${LABELLED}`, []],
    ['a slip in a file with its own names', LABELLED, `## 1.1.0\nBgufixes:\n* Two.\n${LABELLED}`, FORMAT],
    ['a common name beside the usual six', changelog(), changelog('### Enhancements\n- By card.\n'), FORMAT],
    [
      'groups in another language',
      '## 1.0.0\n### Neu\n- A.\n',
      '## 1.1.0\n### Behoben\n- B.\n## 1.0.0\n### Neu\n- A.\n',
      [],
    ],
    ['breaking changes', changelog(), changelog('### ⚠ BREAKING CHANGES\n- No cash.\n'), []],
    ['older history put back', TWO, TWO + release('0.9.0', ZEROS), []],
    [
      'a new release at the end of a file that is oldest first',
      DATED + TWO.split('## [')[0],
      DATED + TWO.split('## [')[0] + release('1.2.0'),
      FORMAT,
    ],
    ['an item in a first section with no date yet', OPEN, release('1.1.0', ZEROS, REFUNDS) + DATED, []],
    ['that section gets its date', OPEN, release('1.1.0 - 2026-09-01', ZEROS, REFUNDS) + DATED, []],
    ['a section goes above it', OPEN, release('Next', REFUNDS) + OPEN, []],
    [
      'an item in it below Unreleased',
      release('Next') + OPEN,
      release('Next') + release('1.1.0', ZEROS, REFUNDS) + DATED,
      RELEASED,
    ],
    [
      'an item in it where no release has a date',
      release('1.1.0', ZEROS) + PLAIN,
      release('1.1.0', ZEROS, REFUNDS) + PLAIN,
      RELEASED,
    ],
    [
      'an item moves on to a new release',
      release('1.0.0', ZEROS, REFUNDS),
      release('1.1.0', ZEROS) + release('1.0.0', REFUNDS),
      [],
    ],
    [
      'an item moves back, reworded',
      release('1.0.0', ZEROS, REFUNDS),
      release('Next', 'Keep zeros in order numbers') + release('1.0.0', REFUNDS),
      [],
    ],
    ['a slot to fill', changelog(), changelog('- [Say here what has changed.]\n'), []],
    ['Indonesian groups', changelog(), changelog('### Diperbaiki\n- Nol.\n### Added/Ditambahkan\n- Kartu.\n'), []],
    ['two versions in progress', PLAIN, release('2.0.0 (Next)', ZEROS) + release('1.0.1 (Next)', REFUNDS) + PLAIN, []],
    ['Unreleased under two names', release('Next') + PLAIN, release('Next') + release('Unreleased') + PLAIN, FORMAT],
    ['candidates folded', CANDIDATES, release('2.0.0', REFUNDS, ZEROS) + PLAIN, []],
    ['folded and reworded', CANDIDATES, release('2.0.0', REFUNDS, 'Keep zeros in order numbers') + PLAIN, []],
    ['folded into a later candidate', CANDIDATES, release('2.0.0-rc.3', REFUNDS, ZEROS) + PLAIN, []],
    ['folded after the release', release('2.0.0', ZEROS) + CANDIDATES, release('2.0.0', ZEROS, REFUNDS) + PLAIN, []],
    [
      'reworded in a candidate and in its release',
      release('2.0.0', ZEROS) + CANDIDATES,
      release('2.0.0', `${ZEROS} too`) + CANDIDATES.replace(ZEROS, `${ZEROS} too`),
      [],
    ],
    ['folded with one item for another', CANDIDATES, release('2.0.0', REFUNDS, 'Print labels') + PLAIN, RELEASED],
    ['folded into another version', release('2.0.0b1', ZEROS), release('3.0.0', ZEROS), RELEASED],
    [
      'more than was folded',
      release('2.0.0') + CANDIDATES,
      release('2.0.0', ZEROS, REFUNDS, 'Print') + PLAIN,
      RELEASED,
    ],
  ])('%s', (_, before, after, wanted) => expect(rules(before, after)).toEqual(wanted));
});

test.each([
  ['## 1.0.0\n- One.\n- Two.\n', []],
  ['## 1.0.0\n- One.\n', ['changelog-released']],
  ['## 0.9.0\n- One.\n- Two.\n', ['changelog-released']],
])('a release may move to an archive only whole: %j', (archive, rules) => {
  const pair = { before: parse('## 2.0.0\n- New.\n## 1.0.0\n- One.\n- Two.\n'), after: parse('## 2.0.0\n- New.\n') };
  expect(changelogFindings(describeChangelog(withArchived(pair, [parse(archive)]))).map(({ rule }) => rule)).toEqual(
    rules,
  );
});

describe('a change to a changelog', () => {
  const ITEM = '### Fixed\n\n- Keep leading zeros.\n';
  const cut = (items) => `## [1.1.0] - 2026-12-01\n\n${items}\n${FIRST_RELEASE}`;
  const emptied = FIRST_RELEASE.replace(/- Export.*\n/, '');
  const MOVED = '### Added\n\n- Export orders as CSV.\n';
  test.each([
    ['adds an item', changelog(), changelog(ITEM), true, []],
    ['takes one out', changelog(ITEM), changelog(), true, []],
    ['cuts a release', changelog(ITEM), changelog('', cut(ITEM)), true, []],
    ['rewords an item', changelog(ITEM), changelog(ITEM.replace('Keep', 'Preserve')), false, []],
    ['rewords one that was in no group', changelog('- Keep zeros.\n'), changelog('- Keep all zeros.\n'), false, []],
    ['puts another in its place', changelog(ITEM), changelog('### Added\n\n- Refund by card.\n'), true, []],
    ['replaces a placeholder', changelog('### Fixed\n\n- N/A\n'), changelog('### Fixed\n\n- Zeros.\n'), true, []],
    ['adds only a placeholder', changelog(), changelog('### Fixed\n\n- TBD\n'), false, []],
    ['cuts a release below a placeholder', changelog(ITEM), changelog('- Nothing yet.\n', cut(ITEM)), true, []],
    ['decorates a group', changelog(), changelog(ITEM.replace('Fixed', ':bug: [Fixed](#bugs)')), true, []],
    ['moves one back', changelog(), changelog(MOVED, emptied), true, []],
    ['takes a whole release back', changelog('', cut(ITEM)), changelog(ITEM), true, []],
    [
      "uses an old release's group",
      changelog('', cut('### 🐛 Bugs\n\n- One.\n')),
      changelog('### Bugs:\n\n- Two.\n', cut('### 🐛 Bugs\n\n- One.\n')),
      true,
      [],
    ],
    ['uses a bold line for a group', changelog(), changelog('**Fixed**\n\n- Two.\n'), true, []],
    ['drops an old item for another', changelog(), changelog(ITEM, emptied), true, ['changelog-released']],
    ['renumbers an old release', changelog(), changelog().replace('1.0.0', '1.0.1'), true, ['changelog-released']],
    [
      'repeats a version',
      changelog(),
      changelog('', cut(ITEM).replace('1.1.0', 'v1.0.0')),
      false,
      ['changelog-format'],
    ],
  ])('%s', (_, before, after, tells, rules) => {
    const change = describeChangelog({ before: parse(before), after: parse(after) });
    const faults = changelogFindings(change);
    expect([tellsOfChange(change), faults.map(({ rule }) => rule)]).toEqual([tells, rules]);
  });
});

test('users see code and manifests, and no tests, docs, lock files or dot-files', () => {
  const seen = [
    'src/shop.js',
    'package.json',
    'src/latest.js',
    'lib/contest.py',
    'src/Protest.java',
    'src/file-lock.ts',
    'src/a.latest.js',
    'vite.config.ts',
    'packages/eslint-plugin/index.js',
    'src/Contests/list.cs',
    'packages/jest-dom/index.js',
  ];
  const unseen = [
    'tests/a.py',
    'a/b_test.go',
    'src/a.spec.ts',
    'ShopTest.java',
    'src/a.vspec.tsx',
    'src/a.e2e.ts',
    'integration-tests/a.go',
    'vitest.config.ts',
    'web/jest.e2e.config.js',
    'phpunit.xml.dist',
    'eslint.config.js',
    'phpstan-baseline.neon',
    'ShopUITests/Cart.swift',
    'benches/parse.rs',
    'mkdocs.yml',
    'docs/a.png',
    'a/NOTES.md',
    'Cargo.lock',
    'pnpm-lock.yaml',
    'a/.env',
    '.tinjau/reads/a.json',
  ];
  expect([...seen, ...unseen].filter(seenByUsers(DEFAULT_CONFIG))).toEqual(seen);
});
