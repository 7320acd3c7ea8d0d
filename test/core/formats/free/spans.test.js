import { expect, test } from 'vitest';
import { detectLog } from '../../../../src/core/formats/detect.ts';
import { newEntryCache } from '../../../../src/core/formats/log/parse.ts';
import { free } from '../../../../src/core/formats/free/format.ts';
import { freeEntry, freeLog } from '../../../support/records.js';
import { entry, log } from '../../../support/samples.js';

const parse = (text) =>
  free.parse({ path: 'a.md', text }, { style: 'free', order: 'oldest-first', archived: false }, newEntryCache());
const read = (text) => parse(text).entries;
const outline = (text) => read(text).map(({ date, title, line, endLine }) => [date, title, line, endLine]);

test.each([
  '## 2026-05-29 — Cache pages',
  '### 2026-05-29: Cache pages',
  '### 2026-05-29T10-15-00Z: Cache pages',
  '#### [2026-05-29] Cache pages',
  '# 2026/05/29 - Cache pages',
  '## Friday, May 29th, 2026: Cache pages',
  '## 29 Mei 2026 – Cache pages',
  '## 29.05.2026 Cache pages',
  '## Cache pages (2026-05-29)',
  '## Cache pages — 29 May 2026',
  '## Cache pages\n**Date:** 2026-05-29',
  '## Cache pages\n\n**Status:** Accepted · **Date:** 2026-05-29',
])('%j starts an entry', (heading) => {
  expect(read(`# Log\n\n${heading}\nThey are slow.\n`)).toMatchObject([
    { date: '2026-05-29', title: 'Cache pages', status: 'active', id: null, problems: [] },
  ]);
});

test('a date that reads two ways starts an entry with no date', () => {
  expect(outline('## 03/04/2026 Cache pages\nSlow.\n')).toEqual([[null, 'Cache pages', 1, 2]]);
});

test.each(['## What broke on 2026-05-29\nAll.', '## YYYY-MM-DD — Title\n**Why:** …', '```\n## 2026-05-29 — A\n```'])(
  '%j starts none',
  (text) => expect(read(`# Log\n\n${text}\n`)).toEqual([]),
);

test.each([
  ['### Decision 7a\nThey are slow.', 'Decision 7a'],
  ['## How we decide\nEach decision: one heading.', undefined],
  ['## ADR-0 Title (YYYY-MM-DD)\n**Decision:** What.', undefined],
])('with no date, %j is named as not read: %s', (text, named) => {
  const { entries, problems } = parse(`# Log\n\n${text}\n\n## 2026-05-29 Use one disk\nIt fits.\n`);
  expect(entries).toHaveLength(1);
  expect(problems.map(({ kind, value }) => [kind, value])).toEqual(named ? [['unread', named]] : []);
});

test('group headings and footers are no part of an entry, and sub-headings are', () => {
  const text = `# Log

## Storage (2026-02-20)
What we keep, and where.

### 2026-02-21: Use one disk
**Why:** It fits.
**By:** ops
#### Options
Two disks.

### Name disks by size
**Why:** Names get lost.

## 2026-03-01 — Back up nightly
### Context
We lost a day.

### Network

---
*Last updated in March.*
`;
  expect(outline(text.replace('### Network\n\n', ''))).toEqual([
    ['2026-02-21', 'Use one disk', 6, 10],
    [null, 'Name disks by size', 12, 13],
    ['2026-03-01', 'Back up nightly', 15, 17],
  ]);
  expect(outline(text.slice(0, text.indexOf('---'))).at(-1)).toEqual(['2026-03-01', 'Back up nightly', 15, 19]);
  expect(read(text)[0].why).toBe('It fits.');
});

test('a heading that is only a date gives it to the entries below', () => {
  expect(outline('## 2026-05-29\n### A\nOne.\n### B\nTwo.\n## 2026-05-30\n### Context\nThree.\n')).toEqual([
    ['2026-05-29', 'A', 2, 3],
    ['2026-05-29', 'B', 4, 5],
    ['2026-05-30', '', 6, 8],
  ]);
});

test.each([
  [freeLog(freeEntry(9), freeEntry(7), freeEntry(8), freeEntry(2)), { style: 'free', order: 'newest-first' }],
  [freeLog(freeEntry(1), freeEntry(2)), { style: 'free', order: 'oldest-first' }],
  [log(entry(2, { date: '2026-10-01' }), entry(1)), { style: 'fields', order: 'newest-first' }],
  [log(entry(1, { id: null, 'cancel if': null })), { style: 'fields', order: 'oldest-first' }],
  [freeLog(`${freeEntry(1)}It shows status: 404.\n\n- id: user-1\n`), { style: 'free', order: 'oldest-first' }],
  [freeLog(`${freeEntry(1)}It shows status: 404.\n`), { style: 'free', order: 'oldest-first' }],
  ['# Decisions\n\nNone yet.\n', null],
])('the style and order of a log are told from its text (%#)', (text, expected) => {
  expect(detectLog({ path: 'a.md', text })).toEqual(expected && { path: 'a.md', ...expected });
});
