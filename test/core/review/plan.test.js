import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planIssues } from '../../../src/core/review/plan.ts';
import { seeded } from '../../support/arbitraries.js';

const TODAY = '2026-12-25';
const subject = (key) => ({ kind: 'overdue', key, path: 'ads.md', digest: 'now' });
const issue = (number, key, fields) => ({ ...subject(key), number, closedOn: null, markedClosed: false, ...fields });
const plan = (keys, issues, { max = 10, today = TODAY, closingReason = () => 'Over.' } = {}) =>
  planIssues({
    wanted: keys.map(subject),
    issues,
    closingReason,
    today,
    settings: { 'max-open-issues': max, 'snooze-months': 3 },
  });
const steps = (...args) => plan(...args).steps.map((step) => `${step.action} ${step.issue?.number ?? step.wanted.key}`);

test.each([
  ['a new cause', ['a'], [], ['open a']],
  ['an issue as it should be', ['a'], [issue(1, 'a')], []],
  ['an issue with old text', ['a'], [issue(1, 'a', { digest: 'old' })], ['update 1']],
  ['an issue that a person reopened', ['a'], [issue(1, 'a', { markedClosed: true })], ['update 1']],
  ['a cause that is over', [], [issue(1, 'a'), issue(2, 'b', { closedOn: TODAY })], ['close 1']],
  ['the last day of a snooze', ['a'], [issue(1, 'a', { closedOn: '2026-09-26' })], []],
  ['the day after', ['a'], [issue(1, 'a', { closedOn: '2026-09-25' })], ['reopen 1']],
  [
    'a closing that a review has followed',
    ['a'],
    [issue(1, 'a', { closedOn: TODAY, reviewed: 'earlier' })],
    ['reopen 1'],
  ],
  ['our own closing', ['a'], [issue(1, 'a', { closedOn: TODAY, markedClosed: true })], ['reopen 1']],
  ['twins', ['a'], [issue(3, 'a'), issue(2, 'a'), issue(1, 'a', { closedOn: TODAY })], ['close 3']],
  [
    'a snooze beside a twin that we closed',
    ['a'],
    [issue(1, 'a', { closedOn: TODAY, markedClosed: true }), issue(2, 'a', { closedOn: TODAY })],
    [],
  ],
  [
    'a snooze beside an older closing',
    ['a'],
    [issue(1, 'a', { closedOn: '2026-01-01' }), issue(2, 'a', { closedOn: TODAY })],
    [],
  ],
  ['another kind with the same key', ['a'], [issue(1, 'a', { kind: 'unread' })], ['close 1', 'open a']],
])('%s', (_, keys, issues, expected) => {
  expect(steps(keys, issues)).toEqual(expected);
});

test('a closing makes room, which the oldest cause takes, and an issue that must stay takes room too', () => {
  const [keys, issues] = [
    ['a', 'b', 'c'],
    [issue(1, 'x'), issue(2, 'c')],
  ];
  expect(steps(keys, issues, { max: 2 })).toEqual(['close 1', 'open a']);
  const { steps: none, waiting, unchanged } = plan(keys, issues, { max: 2, closingReason: () => null });
  expect([none, waiting, unchanged]).toMatchObject([[], [{ key: 'a' }, { key: 'b' }], [{ issue: { number: 2 } }]]);
});

function applied(issues, someSteps) {
  const now = new Map(issues.map((one) => [one.number, one]));
  for (const { action, issue: old, wanted } of someSteps) {
    const number = old?.number ?? now.size + 1;
    now.set(number, action === 'close' ? { ...old, closedOn: TODAY, markedClosed: true } : issue(number, wanted.key));
  }
  return [...now.values()];
}

test('a run cut off anywhere is finished by the next, with no twin and within the cap', () => {
  const key = fc.constantFrom(...'abcde');
  const fields = fc.record({
    key,
    closedOn: fc.constantFrom(null, '2026-01-01', '2026-12-01'),
    markedClosed: fc.boolean(),
    digest: fc.constantFrom('now', 'old'),
  });
  const property = fc.property(fc.uniqueArray(key), fc.array(fields), fc.nat(5), fc.nat(8), (keys, given, max, cut) => {
    const start = given.map((one, n) => issue(n + 1, one.key, one));
    const cutOff = applied(start, plan(keys, start, { max }).steps.slice(0, cut));
    const end = applied(cutOff, plan(keys, cutOff, { max }).steps);
    const openKeys = (issues) => issues.filter(({ closedOn }) => !closedOn).map((one) => one.key);
    expect(steps(keys, end, { max })).toEqual([]);
    expect(openKeys(end).toSorted()).toEqual(keys.filter((one) => openKeys(end).includes(one)).sort());
    expect(openKeys(end).length).toBeLessThanOrEqual(Math.max(max, new Set(openKeys(start)).size));
    const made = end.slice(start.length).map((one) => one.key);
    expect(made.filter((one) => start.some((old) => old.key === one))).toEqual([]);
  });
  fc.assert(property, seeded(1000));
});

test('a plan says what it leaves alone, and until when a snooze lasts', () => {
  const issues = [issue(1, 'a'), issue(2, 'b', { closedOn: '2026-11-30' })];
  expect(plan(['a', 'b'], issues)).toEqual({
    steps: [],
    unchanged: [{ wanted: subject('a'), issue: issues[0] }],
    snoozed: [{ wanted: subject('b'), issue: issues[1], until: '2027-02-28' }],
    waiting: [],
  });
});
