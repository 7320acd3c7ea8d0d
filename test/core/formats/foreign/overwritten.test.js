import { describe, expect, test } from 'vitest';
import { judge, sourceOptions } from '../../../support/judge.js';
import { nygard, nygardFile, rst } from '../../../support/records.js';

const BODY = 'The queue holds 400 jobs.\n\n- [ ] Add a limit\n  - for each client\n- [x] Add a counter';
const END = 'Add a counter';
const SHAPES = {
  adr: {
    path: 'doc/adr/0001-queue.md',
    source: 'doc/adr',
    text: `# 1. Keep the queue\n\nDate: 2026-05-04\n\n## Status\n\nAccepted\n\n## Decision\n\n${BODY}\n`,
    other: '[ADR-2](0002-queue-2.md)',
  },
  free: {
    path: 'DECISIONS.md',
    source: 'DECISIONS.md',
    text: `# Decisions\n\n## 2026-05-04 Keep the queue\n\nStatus: Accepted\n\n${BODY}\n\n## 2026-06-08 Retry jobs\n\nSome fail.\n`,
    other: '[2026-06-08 Retry jobs](#2026-06-08-retry-jobs)',
  },
};

function edits({ path, source, text }, style, [from, to], { amendments = false, history } = {}) {
  expect(text).toContain(from);
  const files = (version) => ({ [path]: version, ...(style === 'adr' && nygardFile(2)) });
  const options = { ...sourceOptions({ path: source, style, amendments }), history: history?.map(files) };
  return judge(files(text), files(text.replace(from, to)), options).filter(({ level }) => level === 'error');
}

describe.each(Object.entries(SHAPES))('in the style %s', (style, shape) => {
  const rules = (swap, options) => edits(shape, style, swap, options).map(({ rule }) => rule);
  const below = (block) => [END, `${END}\n\n${block}`];
  const { other } = shape;

  test.each([
    ['Accepted', 'Amended'],
    ['Accepted', 'Moot'],
    ['Accepted', `Phased out by ${other}`],
    ['Accepted', `amended-in-part by ${other}`],
    ['Accepted', `extended by ${other} and ${other}`],
    ['Accepted', `Merged into ${other}`],
    ['Accepted', `Accepted, partly narrowed by ${other}`],
    ['Accepted', `Superseded by ${other} (in part)`],
    ['Accepted', 'Implemented in [PR #12](https://example.com/12)'],
    below(`> [!NOTE]\n> Amended by ${other}.`),
    below(`> **Note:** This ADR is extended by ${other}.`),
    below(`> **Overridden in part by ${other}.**`),
    below(`Dipersempit oleh ${other}`),
    ['[ ] Add a limit', '[x] Add a limit'],
  ])('%j may become %j', (...swap) => expect(rules(swap)).toEqual([]));

  test.each([
    ['Accepted', `amended by ${other}, so the queue goes`],
    ['Accepted', `The queue is now emptied by ${other}`],
    ['Accepted', '900 Moot'],
    ['Accepted', `Accepted except for ${other}`],
    ['Accepted', '<!-- drop the queue --> Moot'],
    ['Accepted', '~~the queue may go now~~ Moot'],
    ['Accepted', 'Never accepted'],
    ['Accepted', `Amended by ${other.replace(']', ': the limit is off for good]')}`],
    below(`Avoid ${other}`),
    below(`> [!NOTE]\n> Amended by ${other}, so the limit is off.`),
    below(`Note: not amended by ${other}`),
    below('Replaced by UTF-8'),
    below(`Except by ${other}`),
    ['The queue holds 400 jobs.', `~~Amended by ${other}\nThe queue holds 400 jobs.\nAmended by ${other}~~`],
    ['Accepted', 'the-limit-is-off-and-brokers-are-fine'],
    below(`Amended by ${other}: there is no limit.`),
    ['[ ] Add a limit', '[x] Add no limit'],
    ['[ ] Add a limit', '[x] Add a limit, or not'],
    ['[x] Add a counter', '[ ] Add a counter'],
  ])('%j may not become %j', (...swap) => expect(rules(swap)).toEqual(['decision-edited']));

  test('a tick among options is a choice', () => {
    const text = shape.text.replace('- [ ]', 'The options:\n\n- [ ]');
    expect(edits({ ...shape, text }, style, ['[ ]', '[x]'])).toHaveLength(1);
  });

  const AMENDMENTS = [
    below('> Amendment 2026-11-21: jobs expire.\n>\n> After a week.'),
    below('#### Status note (2026-11-21)\n\nThe limit is in.\n\n```\nlimit: 9\n```'),
    below('---\n\n#### Later\n\n_21 November 2026:_ jobs expire.'),
    below('**Catatan 21 Nov 2026:** batasnya 9.\n\nItu cukup.'),
    below('Raised by the desk on 2026-11-21: the limit is 9.'),
    below('Jobs expire after a week. They are not run again. (added 2026-11-21)'),
    below('<details>\n<summary>Update, 2026-11-21</summary>\n\nJobs expire.\n\n</details>'),
    below('| Day | Change |\n|---|---|\n| 2026-11-21 | Jobs expire |'),
    [END, `${END}\n- 2026-11-21: jobs expire\n  - after a week`],
    ['400 jobs.', '400 jobs. **Amended 2026-11-21:** now 900.'],
    ['400 jobs.', '400 jobs.\n\n> [!NOTE]\n> 2026-11-21: now 900.'],
    ['[ ] Add a limit', '[x] Add a limit (done 2026-11-21)'],
  ];

  test.each(AMENDMENTS)('with amendments, %j may become %j', (...swap) => {
    expect(rules(swap, { amendments: true })).toEqual([]);
  });

  test('without them, the hint names the setting, and only for an amendment', () => {
    const hintOf = (swap) => edits(shape, style, swap)[0].hint;
    for (const swap of AMENDMENTS) expect(hintOf(swap)).toContain('`amendments: true`');
    expect(hintOf(['400', '900'])).not.toContain('amendments');
  });

  test.each([
    below('> Jobs expire.'),
    below('> Amendment 2026-11-21: jobs expire.\n\nThere is no limit.'),
    below('The contract with the host ends on 2027-01-01, so the queue goes.'),
    below('> Amendment 2019-01-01: there was never a limit.'),
    below('There is no limit. <!-- 2026-11-21 -->'),
    below('[Note](https://example.com/2026-11-21): there is no limit.'),
    below('```\n2026-11-21: there is no limit\n```'),
    below('| Day | Change |\n|---|---|\n| 2026-11-21 | Jobs expire |\n| | No limit |'),
    [END, `${END}\n- 2026-11-21: jobs expire\n- Drop the limit`],
    ['The queue holds', '#### Turned down (2026-11-21)\n\nThe queue holds'],
    ['The queue holds', '**Update 2026-11-21:** see below.\n\nThere is no limit.\n\nThe queue holds'],
    ['The queue holds', '<del>2026-11-21:\n\nThe queue holds'],
    ['Add a limit\n', 'Add a limit\n- 2026-11-21: never\n'],
    ['400 jobs.', '400 jobs until 2026-11-21.'],
    ['400 jobs.', '400 jobs (2026-11-21: still) at night.'],
    ['400 jobs.', '~~400 jobs.~~ (2026-11-21)'],
    ['400 jobs.', '4000 jobs. (added 2026-11-21)'],
    below('There is no limit. <span hidden>(2026-11-21)</span>'),
    below('There is no limit (from 2027-01-01).'),
    ['400 jobs.', '900 jobs. **Amended 2026-11-21:** more.'],
    ['The queue holds 400 jobs.', '**Amended 2026-11-21:** The queue holds 900 jobs.'],
  ])('with amendments, %j may not become %j', (...swap) => {
    expect(rules(swap, { amendments: true })).toContain('decision-edited');
  });

  test('an amendment is frozen in turn, and taking it out is no repair', () => {
    const [[from, to]] = AMENDMENTS;
    const amended = { ...shape, text: shape.text.replace(from, to) };
    const options = { amendments: true, history: [shape.text, amended.text] };
    for (const swap of [
      [to, from],
      ['a week', 'a day'],
      ['a week.', 'a week. Or never.'],
    ])
      expect(edits(amended, style, swap, options)).toHaveLength(1);
  });
});

test.each([
  ['.. note::\n\n   Update 2026-11-21: jobs expire.\n\n   After a week.', 0],
  ['Update (2026-11-21)\n*******************\n\nJobs expire.', 0],
  ['.. note::\n\n   Jobs expire.', 1],
])('in reStructuredText, with amendments, %j gives %i errors', (block, count) => {
  const shape = { path: 'doc/adr/0001-queue.rst', source: 'doc/adr', text: rst() };
  expect(edits(shape, 'adr', ['a table.', `a table.\n\n${block}`], { amendments: true })).toHaveLength(count);
});

describe('a record is frozen unless its status says that it is undecided', () => {
  const edited = (status) => edits({ ...SHAPES.adr, text: nygard(1, { status }) }, 'adr', ['400', '900']);

  test.each([
    'Parked',
    'proposed | accepted',
    '{Proposed / Under vote / Rejected}',
    '[proposed | rejected | accepted | … | superseded by [ADR-0005](0005-example.md)]',
    'Proposed, Accepted, Deprecated',
    '- Proposed\n- Accepted\n- Rejected',
    '- [ ] Proposed\n- [ ] Accepted',
    '~~Proposed~~',
  ])('%j does not', (status) => expect(edited(status)[0].hint).toContain('decisions.statuses'));

  test.each([
    'Draft / In review',
    '**Proposed** | Accepted | Rejected',
    'Proposed <!-- proposed | accepted | rejected -->',
    'Proposed (one of: Proposed | Accepted | Rejected)',
    'Proposed\n\nProposed | Accepted | Rejected',
    '- [x] Proposed\n- [ ] Accepted',
    'Proposed; amended in part by ADR-2',
  ])('%j does', (status) => expect(edited(status)).toEqual([]));

  test.each([
    ['proposed | accepted | rejected', 'accepted'],
    ['- [ ] Proposed\n- [ ] Accepted', '- [ ] Proposed\n- [x] Accepted'],
    ['Parked', '~~Parked~~ Accepted'],
    ['- 2026-03-04 accepted', '- 2026-03-04 accepted\n- 2026-06-01 parked'],
  ])('%j may still become %j', (status, next) => {
    expect(edits({ ...SHAPES.adr, text: nygard(1, { status }) }, 'adr', [status, next])).toEqual([]);
  });
});

describe.each([
  [
    'numbered sections',
    (n, words, box) => `## D-00${n}: Queue ${n}\n\nStatus: Accepted\n\n- ${box} Add a limit\n\n${words}\n\n`,
    '',
  ],
  [
    'stamped lines',
    (n, words, box) =>
      `[2026-05-0${n} 10:00:00] - Queue ${n}\n  - Status: Accepted\n  - ${box} Add a limit\n  - ${words}\n\n`,
    '',
  ],
  [
    'a table',
    (n, words, box) => `| D00${n} | Queue ${n} | ${words} | Accepted | ${box} |\n`,
    '| # | Decision | Why | Status | Done |\n|---|---|---|---|---|\n',
  ],
])('in %s', (_, entry, head) => {
  const entries = [1, 2, 3].map((n) => entry(n, `It holds ${n}00 jobs.`, '[ ]'));
  const shape = { ...SHAPES.free, text: `# Decisions\n\n${head}${entries.join('')}` };

  test.each([
    ['Accepted', 'amended-in-part by ADR-2', 0],
    ['Accepted', 'amended by ADR-2, so the queue goes', 1],
    ['[ ]', '[x]', 0],
    ['100 jobs.', '100 jobs. **Update 2026-11-21:** now 900.', 0],
    ['100 jobs.', '900 jobs. **Update 2026-11-21:** more.', 1],
    ['100 jobs.', '100 jobs. Or more.', 1],
  ])('with amendments, %j to %j gives %i errors', (from, to, count) => {
    expect(edits(shape, 'free', [from, to], { amendments: true })).toHaveLength(count);
  });
});
