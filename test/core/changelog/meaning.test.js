import { expect, test } from 'vitest';
import { describeChangelog } from '../../../src/core/changelog/change.ts';
import { parseChangelog } from '../../../src/core/changelog/parse.ts';
import rule from '../../../src/core/rules/changelog-released.ts';

const NOTICE = '**Breaking:** the orders API now needs a key. Old clients stop working.';
const [REFUND, EXPORT] = ['Refund an order from its page.', 'Export orders as CSV.'];
const TEXT = `# Changelog

## [Unreleased]

## [2.0.0] - 2026-10-01

${NOTICE}

### Added

- ${REFUND}

### Security

- Kata sandi tidak lagi ditulis ke log.

## [1.1.0] - 2026-09-01 [YANKED]

### Fixed

- Print packing slips ([#4](https://example.com/shop/shop/pull/4)).

## [1.0.0] - 2026-08-01

### Added

- ${EXPORT}

[1.0.0]: https://example.com/shop/releases/tag/first
`;

function found(swaps, original = TEXT) {
  const edited = swaps.reduce((text, [from, to]) => (expect(text).toContain(from), text.replace(from, to)), original);
  const [before, after] = [original, edited].map((text) => parseChangelog({ path: 'CHANGELOG.md', text }));
  const problems = rule.check({ changelogs: { changes: [describeChangelog({ before, after })], afterMerge: [] } });
  return [...problems].map(({ message, advisory }) => message.id.replace('changelog.', '') + (advisory ? '?' : ''));
}

test.each([
  ['an unrelated item', [[EXPORT, 'Encrypt all card numbers at rest.']], ['replaced?']],
  ['an unrelated item with a like link', [['Print packing slips', 'Accept cash on delivery']], ['replaced?']],
  [
    'one in place of an item that moved back',
    [
      [EXPORT, 'Accept cash.'],
      ['[Unreleased]\n', `[Unreleased]\n- ${EXPORT}\n`],
    ],
    ['replaced?'],
  ],
  [
    'a trade',
    [
      [EXPORT, '@'],
      [REFUND, EXPORT],
      ['@', REFUND],
    ],
    ['moved', 'moved'],
  ],
  ['a negation', [['tidak lagi ', '']], ['reversed?']],
  ['a group that says the opposite', [['### Added\n\n- Export', '### Removed\n\n- Export']], ['regrouped?']],
  ['a warning group given up', [['### Security', '### Other']], ['regrouped?']],
  ['a notice gone', [[NOTICE, '']], ['noticeGone?']],
  ['a notice hidden', [[NOTICE, `<!-- ${NOTICE} -->`]], ['noticeGone?']],
  ['a mark gone', [[' [YANKED]', '']], ['unyanked']],
  ['a reworded item', [[EXPORT, 'Orders can now be exported to a CSV file.']], []],
  ['an item reworded in Indonesian', [['tidak lagi ditulis ke log', 'kini tidak tertulis di log']], []],
  ['a reworded notice', [[NOTICE, '> The API for orders requires a key, so old clients fail.']], []],
  [
    'a group by another name',
    [
      ['### Fixed', '### Bug fixes'],
      ['### Added', '### Ditambahkan'],
    ],
    [],
  ],
  ['a mark that becomes a notice', [[' [YANKED]', '\n\nThis release was withdrawn.']], []],
  ['another link', [['tag/first', 'tag/v1']], []],
])('a released section with %s', (_, swaps, expected) => expect(found(swaps)).toEqual(expected));

test.each([
  ['Enable usage reports by default.', 'Disable usage reports by default.', 1],
  ['Tambah ekspor CSV untuk semua pengguna.', 'Hapus ekspor CSV untuk semua pengguna.', 1],
  ['Raise the limit on uploaded files.', 'Lower the limit on uploaded files.', 1],
  ['Exports hold up to 500 rows.', 'Exports hold up to 50 rows.', 1],
  ['Require Node 18 or later.', 'Require Node 20 or later.', 1],
  ['Do not enable usage reports by default.', 'Disable usage reports by default.', 0],
  ['Enable usage reports by default.', 'Activate usage reports by default.', 0],
  ['Exports hold up to 5000 rows (#12).', 'Exports hold up to 5,000 rows (#21).', 0],
  ['Exports hold up to 5 sheets.', 'Exports hold up to five sheets.', 0],
])('"%s" that becomes "%s" gets %i warnings', (old, now, count) => {
  const problems = found([[old, now]], TEXT.replace(EXPORT, old));
  expect(problems.map((id) => id.at(-1))).toEqual(Array(count).fill('?'));
});
