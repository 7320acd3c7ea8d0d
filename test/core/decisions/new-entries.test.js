import { expect, test } from 'vitest';
import { judge } from '../../support/judge.js';
import { entry, log } from '../../support/samples.js';

const one = entry(1);
const said = (text, before = log(one)) =>
  judge(before, `${before}\n${text}`).map(({ rule, message }) => `${rule}: ${message}`);

test.each([
  [entry(2, { id: null }), 'decision-format: "Bid on our own brand name" has no id'],
  [entry(2, { id: '2' }), 'unreadable id, "2"'],
  [entry(2, { why: '' }), 'has no why'],
  [entry(2, { status: null }), 'has no status'],
  [entry(2, { status: 'done, as it was 40' }), 'unreadable status'],
  [entry(2, { status: 'superseded by the next' }), 'unreadable status'],
  [entry(2, { review: '03/04/2027' }), 'unreadable review'],
  [entry(2, { date: '2026-02-30' }), 'no real date'],
  [entry(2, { why: 'The API said\nstatus: done' }), 'has the field "status" twice'],
  [`${entry(2)}>>>>>>> main\n`, 'conflict markers'],
  [`${entry(2)}<!-- note\n`, 'an HTML comment or block open'],
  ['## Notes\n\n```\n', 'The log leaves a code fence open'],
  [entry(2).replace(/(?<!name)\n(?=.)/g, ' '), 'ads-002 has its fields joined'],
  [entry(2, { 'cancel if': null }), 'decision-cancel-if: ads-002 has no cancel condition'],
  [entry(2, { 'cancel if': '<condition>' }), 'placeholder'],
  [entry(2, { expect: null }), 'decision-incomplete: ads-002 has no expectation'],
  [entry(2, { review: '2026-08' }), 'before its own date'],
  [entry(2, { date: '2026-12-27' }), 'has not come yet'],
  [
    entry(2, { title: 'Pause spring landing pages' }),
    'nearly repeats ads-001 ("Pause the spring landing page"), which is still active',
  ],
])('%j has one fault: %s', (text, fault) => expect(said(text)).toEqual([expect.stringContaining(fault)]));

test.each([
  ['tomorrow, as it is east of UTC', entry(2, { date: '2026-12-26' })],
  ['a review in its own month', entry(2, { review: '2026-09' })],
  ["a field's name in mid-line", entry(2, { why: 'At the last review: no leads, and the status: bad.' })],
  ['the opposite of an earlier title', entry(2, { title: 'Resume the spring landing page' })],
  ['an earlier title with another figure', entry(2, { title: 'Pause the spring 2027 landing page' })],
])('a new entry may have %s', (_, text) => expect(said(text)).toEqual([]));

test('one bad entry hides no other, and old faults are not told again', () => {
  const before = log(entry(1, { 'cancel if': null, status: 'maybe' }));
  expect(said([entry(2, { why: null }), entry(3, { 'cancel if': '-' })].join('\n'), before)).toEqual([
    expect.stringContaining('ads-002 has no why'),
    expect.stringContaining('ads-003 has a placeholder'),
  ]);
});

test('a successor may be neither the entry itself nor part of a circle', () => {
  const by = (n, successor) => entry(n, { status: `superseded by ads-00${successor}` });
  const errors = (...entries) =>
    judge(log(one, entry(2), entry(3)), log(...entries)).flatMap((f) => (f.level === 'error' ? f.message : []));
  expect(errors(by(1, 1), entry(2), entry(3))).toEqual(['ads-001 is superseded by itself.']);
  expect(errors(by(1, 2), by(2, 3), by(3, 2))).toEqual([
    expect.stringMatching(/^ads-002 .* lead back/),
    expect.stringMatching(/^ads-003 /),
  ]);
});
