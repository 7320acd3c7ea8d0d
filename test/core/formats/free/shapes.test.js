import { describe, expect, test } from 'vitest';
import { logFinder } from '../../../../src/core/formats/claims.ts';
import { plainSource } from '../../../../src/core/formats/sources.ts';
import { decisionsOf, judge } from '../../../support/judge.js';

const [PATH, ARCHIVE] = ['DECISIONS.md', 'DECISIONS-archive-2025.md'];
const finder = logFinder([plainSource(PATH)]);
const files = (version) => (typeof version === 'string' ? { [PATH]: version } : version);
const log = (...lines) => `# Decisions\n\n${lines.join('\n')}\n`;
const read = (text) => decisionsOf(files(text), finder).entries;
const rules = (before, after) => judge(files(before), files(after), { finder }).map(({ rule }) => rule);
function swapped(text, from, to) {
  expect(text).toContain(from);
  return rules(text, text.replace(from, to));
}
const [EDITED, DELETED, LOOSE] = [['decision-edited'], ['decision-deleted'], ['log-text-changed']];

const HEAD = '| # | Date | Decision | Rationale | Status |\n|---|---|---|---|---|';
const ROWS = [
  '| D001 | 2026-03-04 | Fire at night | Power costs 40% less | Accepted |',
  '| D002 | 2026-05-04 | Buy a kiln | The queue is long | Proposed |',
];
const TABLE = log(HEAD, ...ROWS);

test.each([
  [`${HEAD}\n${ROWS[0]}`, 'D-001', '2026-03-04'],
  ['Tanggal | Keputusan | Alasan\n--|--|--\n4 Maret 2026 | Fire at night | Murah', null, '2026-03-04'],
  ['[2026-03-04 10:00:00] - Fire at night', null, '2026-03-04'],
  ['- **2026-03-04:** Fire at night\n  - It is cheap.', null, '2026-03-04'],
  ['- Fire at night\n- Status: accepted', null, null],
  ['## March 2026\n\n1. Fire at night', null, '2026-03'],
  ['## 2026-03-04\n\n- Fire at night', null, '2026-03-04'],
  ['## Fire at night\n\n**Status:** Accepted', null, null],
  ['## Fire at night\n\n**Decision:** So.', null, null],
  ['## Fire at night\n\n### Context\n\nSo.\n\n### Decision\n\nThus.', null, null],
  ['## D-001: Fire at night\n\nSo.', 'D-001', null],
  ['### DEC-7 — Fire at night\n\nSo.', 'DEC-7', null],
  ['## Keputusan 7: Fire at night\n\nTanggal: 2026-03-04', 'Keputusan-7', '2026-03-04'],
  ['## 7. Fire at night\n\nSo.', null, null],
  ['## May 2026 - Fire at night\n\nSo.', null, '2026-05'],
  ['## Mei 2026\n\n### Fire at night\n\nSo.', null, '2026-05'],
  ['## Fire at night (2026-03-04, after the bill)\n\nSo.', null, '2026-03-04'],
])('%j is an entry', (text, id, date) =>
  expect(read(log(text))).toMatchObject([{ id, date, title: 'Fire at night', status: 'active' }]),
);

test.each([
  '| Tool | Version |\n|---|---|\n| Node | 20 |',
  '| ID | Title | Status |\n|---|---|---|\n| [ADR-1](adr/0001-a.md) | Fire at night | Accepted |',
  `${HEAD}\n| D000 | YYYY-MM-DD | What | Why | … |`,
  `\`\`\`\n${HEAD}\n${ROWS[0]}\n\`\`\``,
  '- [2026-03-04](#2026-03-04) Fire at night',
  'The lease ends on\n2026-03-04: ask before then.',
  'Write here when:\n\n- a choice is made',
  '- **Owner:** Ani',
  '- _No decisions recorded yet._',
  '- [ ] Ask about the kiln',
  '## Recording decisions\n\n- Keep it short.',
  '## [Title]\n\n**Status:** Active',
  '## V2 plans\n\nSo.',
])('%j is none', (text) => expect(read(log(text))).toEqual([]));

test('one file may mix the shapes, and each grows at its own end', () => {
  const mixed = (section, row) =>
    log(
      '## D-010: Glaze\n\nIn blue.\n',
      section,
      '## Table\n',
      HEAD,
      ROWS[0],
      row,
      '\n[2026-06-01 09:00] - Sell mugs.',
    );
  expect(read(mixed('', '')).map(({ title }) => title)).toEqual(['Glaze', 'Fire at night', 'Sell mugs.']);
  expect(rules('', mixed('', ''))).toEqual([]);
  expect(rules(mixed('', ''), mixed('## D-011: Stamp\n\nBelow.\n', ROWS[1]))).toEqual([]);
});

describe('in a table', () => {
  test('the title has the choice', () => {
    const text = log('| # | Decision | Choice |\n|-|-|-|\n| D1 | When to fire | At night |');
    expect(read(text)).toMatchObject([{ title: 'When to fire: At night' }]);
  });

  test.each([
    ['Accepted', 'Superseded by D002', []],
    ['| Power costs 40% less |', '|   Power costs 40% less|', []],
    ['The queue is long', 'Nobody waits', []],
    [`${ROWS[1]}\n`, '', []],
    ['Accepted', 'Accepted, but never on Sundays', EDITED],
    ['40%', '4%', EDITED],
    ['2026-03-04', '2026-03-05', EDITED],
    ['Fire at night', '~~Fire at night~~', EDITED],
    ['Accepted |', 'Accepted | Not really |', EDITED],
    [`${ROWS[0]}\n`, '', DELETED],
    ['D002', 'D001', ['decision-duplicate-id']],
  ])('%j may become %j with %j', (from, to, found) => expect(swapped(TABLE, from, to)).toEqual(found));

  test('a new column is no edit, and is not passed in silence', () => {
    const wider = log(
      '| # | Date | Decision | Rationale | Status | By |\n|-|-|-|-|-|-|',
      ...ROWS.map((row) => `${row} Ani |`),
    );
    expect(rules(TABLE, wider)).toEqual(LOOSE);
  });

  test('columns cannot trade their names', () =>
    expect(swapped(TABLE, 'Decision | Rationale', 'Rationale | Decision')).toContain('decision-edited'));
});

describe('a stamped line', () => {
  const [first, second] = ['* [2026-03-04 10:00:00] - Fire at night.', '* [2026-05-04 11:00:00] - Buy a kiln.'];
  const why = '\n## Rationale\n\n* Power costs 40% less.';
  const template = log('## Decision\n', first, why);

  test('has the parts that a template puts below it', () => {
    expect(swapped(template, '40%', '4%')).toEqual(EDITED);
    expect(swapped(log(first.slice(2), '\n## Decision\n\nSo.', why), '40%', '4%')).toEqual(EDITED);
    expect(rules(template, `${template}\n## Decision\n\n${second}\n${why}\n`)).toEqual([]);
  });

  test('may come to share them, but cannot lose them that way', () => {
    expect(swapped(template, first, `${first}\n${second}`)).toEqual(LOOSE);
    expect(rules(template, log('## Decision\n', first, second))).toEqual(EDITED);
  });

  test('may follow an entry with no empty line', () => {
    const section = log('## 2026-03-04: Fire at night\n\nSo.');
    expect(rules(section, `${section}${second.slice(2)}\n`)).toEqual([]);
  });
});

describe('a list', () => {
  test.each([
    '- Fire the big kiln at night.',
    '## Kilns\n\n- **D-1**: Fire the big kiln at night.',
    '## Kilns\n\n- Fire the big kiln at night. (2026-03-04)',
    '## 2026-03-04\n\n- Fire the big kiln.\n\nOnly at night.',
  ])('%j is frozen, and may grow', (list) => {
    expect(swapped(log(list), 'night', 'noon')).toEqual(EDITED);
    expect(rules(log(list), log(list, '- D-2: Buy clay.'))).toEqual([]);
    expect(rules(log(list), {})).toEqual(DELETED);
  });

  test('grows under its latest day, and under no earlier one', () => {
    const days = log('## 2026-05-04\n\n- Buy a kiln.\n\n## 2026-03-04\n\n- Fire at night.');
    expect(swapped(days, 'kiln.', 'kiln.\n- Sell mugs.')).toEqual([]);
    expect(swapped(days, 'night.', 'night.\n- Sell mugs.')).toEqual(['decision-order']);
  });

  test('with no dates may grow at either end', () =>
    expect(swapped(log('- Fire at night.'), '- Fire', '- Buy a kiln.\n- Fire')).toEqual([]));

  test('cannot be freed by a heading, and the hint says why', () => {
    const [before, after] = [log('- Fire at night.'), log('## Kilns\n\n- Fire at night.')];
    expect(judge(files(before), files(after), { finder })).toMatchObject([
      { rule: 'decision-deleted', hint: expect.stringContaining('no longer read') },
    ]);
  });

  test('of labels is one entry', () =>
    expect(read(log('## 2026-03-04\n\n- Decision: Fire at night.\n- Impact: Less cost.'))).toHaveLength(1));
});

test.each(['## 1. Fire at night', '## March 2026 - Fire at night', '## D-1: Fire at night'])(
  'a dated update below %j is an amendment to it',
  (heading) => {
    const before = log(`${heading}\n\nSo.\n\n## 2026-05-04: Buy a kiln\n\nThus.`);
    const after = before.replace('So.', 'So.\n\n### 2026-11-21 update\n\nIt worked.');
    const amendable = logFinder([{ ...plainSource(PATH), amendments: true }]);
    expect([rules(before, after), judge(files(before), files(after), { finder: amendable })]).toEqual([EDITED, []]);
  },
);

test.each([
  [' (superseded by D-2)', []],
  [' — amended by D-2', []],
  [' (superseded by D-2 on Sundays)', EDITED],
  [' (not really)', EDITED],
])('a heading may gain %j with %j', (remark, found) =>
  expect(swapped(log('## D-1: Fire at night\n\nSo.'), 'night', `night${remark}`)).toEqual(found),
);

test('an entry with no number may name one that has', () =>
  expect(swapped(log('## May 2026 - Fire\n\nStatus: Accepted'), 'Accepted', 'Amended by D-2')).toEqual([]));

test('a proposal is free until it is decided', () => {
  const proposal = log('## D-1: Fire at night\n\nStatus: Proposed\n\nPower costs 40% less.');
  const decided = proposal.replace('Proposed', 'Accepted');
  expect([swapped(proposal, '40%', '4%'), rules(proposal, log()), rules(proposal, decided)]).toEqual([[], [], []]);
  const history = [files(decided), files(proposal)];
  expect(judge(files(proposal), files(proposal.replace('40%', '4%')), { finder, history })).toMatchObject([
    { rule: 'decision-edited' },
  ]);
});

test('an entry cannot be freed by a heading that is put above it', () => {
  const before = log('## Made\n\n### D-1: Fire at night\n\nPower costs 40% less.');
  const open = before.replace('Made', 'Open questions');
  expect(rules(before, open)).toContain('decision-reopened');
  const history = [files(before), files(open)];
  expect(judge(files(open), files(open.replace('40%', '4%')), { finder, history })).toMatchObject([
    { rule: 'decision-edited' },
  ]);
});

test('rows may move to an archive, unchanged', () => {
  const moved = (row) => ({ [PATH]: log(HEAD, ROWS[1]), [ARCHIVE]: log(HEAD, row) });
  expect([rules(TABLE, moved(ROWS[0])), rules(TABLE, moved(ROWS[0].replace('40', '4')))]).toEqual([[], EDITED]);
});

test('sections may take numbers of another scheme', () => {
  const before = log('## D-1: Fire at night\n\nSo.\n\n## D-2: Buy a kiln\n\nThus.');
  expect(rules(before, before.replaceAll('D-', 'DEC-00'))).toEqual([]);
  expect(rules(before, before.replaceAll('D-', 'DEC-00').replace('So.', 'No.'))).toEqual(EDITED);
});

describe('text that belongs to no entry', () => {
  const text = log('All hold in winter.\n', '- [D-1](#d-1)\n', '## Kilns\n', '### D-1: Fire at night\n\nSo.');

  test.each([
    ['winter', 'summer'],
    ['All hold in winter.', ''],
    ['## Kilns', '## Kilns\n\nNone of these holds.'],
    ['## Kilns', '## Rejected ideas'],
    ['# Decisions\n', '# Decisions\n\n## None of what follows holds\n'],
  ])('%j does not become %j in silence', (from, to) => expect(swapped(text, from, to)).toEqual(LOOSE));

  test('may follow the entries, and be wrapped', () => {
    const grown = `${text.replace('(#d-1)', '(#d-1)\n- [D-2](#d-2)')}\n## Clay\n\n### D-2: Use stoneware\n\nThus.\n`;
    expect([rules(text, grown), swapped(text, 'hold in', 'hold\nin')]).toEqual([[], []]);
  });

  test('may be given a date where it stands', () => {
    const before = log('## Glaze\n\nIn blue.\n\n## 2026-03-04: Fire at night\n\nSo.');
    expect(swapped(before, '## Glaze', '## 2026-01-05: Glaze')).toEqual([]);
  });

  test('is all of a log with no known shape, which may grow', () => {
    const prose = log('We fire the big kiln at night.');
    expect([swapped(prose, 'night', 'noon'), rules(prose, `${prose}\nBuy a kiln.\n`)]).toEqual([LOOSE, []]);
  });

  test('is not deleted, or reworded on a move, in silence', () => {
    const prose = log('We fire the big kiln at night.');
    const found = (after) =>
      judge(files(prose), after, { finder: logFinder([plainSource('**/DECISIONS.md')]) }).map(({ rule }) => rule);
    const moved = (text) => found({ 'docs/DECISIONS.md': text });
    expect([found({}), moved(prose), moved(prose.replace('night', 'noon'))]).toEqual([LOOSE, [], LOOSE]);
  });
});
