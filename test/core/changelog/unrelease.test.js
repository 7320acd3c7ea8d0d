import { expect, test } from 'vitest';
import { parseChangelog } from '../../../src/core/changelog/parse.ts';
import { moveToUnreleased } from '../../../src/core/changelog/unrelease.ts';
import { asWindowsSaves } from '../../support/texts.js';

function moved(text) {
  const items = parseChangelog({ path: 'CHANGELOG.md', text }).releases.flatMap((release) => release.items);
  return moveToUnreleased(
    text,
    items,
    items.filter(({ words }) => words.startsWith('new')),
  );
}
const OLD = '## [1.0.0] - 2026-08-01\n\n### Added\n\n- Old.\n';

test.each([
  [
    'into a group that is made, from one that goes',
    `## [Unreleased]\n\n${OLD}\n### Fixed\n\n- New.\n  - Nested.\n`,
    `## [Unreleased]\n\n### Fixed\n\n- New.\n  - Nested.\n\n${OLD}`,
  ],
  [
    'below the items of its group, in either language',
    `## [Unreleased]\n\n### Ditambahkan\n\n- Next.\n\n### Fixed\n\n- Bug.\n\n${OLD}- New.\n- New too.\n`,
    `## [Unreleased]\n\n### Ditambahkan\n\n- Next.\n- New.\n- New too.\n\n### Fixed\n\n- Bug.\n\n${OLD}`,
  ],
  [
    'into an empty group',
    `## Next\n\n### Added\n\n### Fixed\n\n${OLD}- New.\n`,
    `## Next\n\n### Added\n\n- New.\n\n### Fixed\n\n${OLD}`,
  ],
  ['into a section that is made', `# Log\n\n${OLD}- New.\n`, `# Log\n\n## Unreleased\n\n### Added\n\n- New.\n\n${OLD}`],
  ['with no groups', '## Main\n## 1.0.0\n\n* New.\n* Old.\n', '## Main\n\n* New.\n\n## 1.0.0\n\n* Old.\n'],
  [
    'under a bold label',
    '## Unreleased\n\n## 1.0.0\n\n**Fixed**\n\n- New.\n\n**Added**\n\n- Old.\n\n[1.0.0]: a\n',
    '## Unreleased\n\n**Fixed**\n\n- New.\n\n## 1.0.0\n\n**Added**\n\n- Old.\n\n[1.0.0]: a\n',
  ],
])('an item moves %s', (_, before, after) => {
  expect(moved(before)).toBe(after);
  expect(moved(asWindowsSaves(before))).toBe(asWindowsSaves(after));
});
