import { expect, test } from 'vitest';
import { itemChanges, withItemChanges } from '../../../src/core/changelog/merge-items.ts';

const OLD = '## 1.0.0 - 2026-08-01\n\n- Export orders.\n';
const file = (section) =>
  `# Changelog\n\n${section === null ? '' : `## Unreleased\n\n${section && `${section}\n\n`}`}${OLD}`;

test.each([
  ['no groups', '', '- Mine', '- Theirs', '- Theirs\n- Mine'],
  ['one group', '', '### Added\n\n- Mine', '### Added\n\n- Theirs', '### Added\n\n- Theirs\n- Mine'],
  ['two groups', '', '### Fixed\n\n- Mine', '### Added\n\n- Theirs', '### Added\n\n- Theirs\n\n### Fixed\n\n- Mine'],
  ['two names of one group', '', '### Diperbaiki\n\n- Mine', '### Fixed\n\n- Theirs', '### Fixed\n\n- Theirs\n- Mine'],
  ['bold groups', '', '**Fixes**\n\n* Mine', '**New**\n\n* Theirs', '**New**\n\n* Theirs\n\n**Fixes**\n\n* Mine'],
  ['a section that both began', null, '- Mine', '- Theirs', '- Theirs\n- Mine'],
  ['a section that the other lacks', null, '- Mine', null, '- Mine'],
  ['a placeholder', '- Nothing yet', '- Mine', '- Nothing yet', '- Mine'],
  [
    'nested lines',
    '',
    '- Mine\n  - more\n\n  and more',
    '- Theirs\n  - too',
    '- Theirs\n  - too\n- Mine\n  - more\n\n  and more',
  ],
  ['a placeholder that stays', '* TBD', '* Mine\n* TBD', '* TBD', '* Mine\n* TBD'],
  ['a reworded item', '- Old', '- Reworded', '- Old\n- Theirs', '- Theirs\n- Reworded'],
  [
    'a moved item',
    '### Added\n\n- Old',
    '### Fixed\n\n- Old',
    '### Added\n\n- Old\n- Theirs',
    '### Added\n\n- Theirs\n\n### Fixed\n\n- Old',
  ],
  ['an item that both have', '', '- Same\n- Mine', '* Same.', '* Same.\n- Mine'],
  [
    'empty groups',
    '### Added\n\n### Fixed',
    '### Added\n\n- Mine\n\n### Fixed',
    '### Added\n\n### Fixed\n\n- Theirs',
    '### Added\n\n- Mine\n\n### Fixed\n\n- Theirs',
  ],
  [
    'nested groups',
    '',
    '### Web\n\n#### Fixed\n\n- Mine',
    '### Web\n\n#### Added\n\n- A\n\n### App\n\n#### Fixed\n\n- B',
    '### Web\n\n#### Added\n\n- A\n\n#### Fixed\n\n- Mine\n\n### App\n\n#### Fixed\n\n- B',
  ],
])('new items are merged with %s', (_, ...sections) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const [ancestor, mine, theirs, merged] = sections.map((section) => file(section).replaceAll('\n', lineEnd));
    const changes = itemChanges(ancestor, mine, theirs);
    expect(changes.rest).toBe(ancestor);
    expect(withItemChanges(theirs, changes)).toBe(merged);
  }
});

test('a side that did more than add items is not parted', () => {
  const released = file('').replace(OLD, `## 1.1.0 - 2026-09-01\n\n- Old\n\n${OLD}`);
  expect(itemChanges(file(''), file('Read this first.\n\n- Mine'), file(''))).toBeNull();
  expect(itemChanges(file('- Old'), released, file('- Old\n- New'))).toBeNull();
  expect(itemChanges(file('- Old'), file('- Reworded'), released)).toBeNull();
  expect(itemChanges(file('- Add tax'), file('- Add sales tax'), file('- Add a tax'))).toBeNull();
});
