import { expect, test } from 'vitest';
import { isOpenMiss, outcomeAmong, stateOf } from '../../../src/core/conditions/watched.ts';
import { english } from '../../../src/core/messages/say.ts';
import { checkWatches } from '../../../src/operations/watches/check.ts';
import { watchSummary } from '../../../src/render/watches.ts';
import { lines, treeOf } from '../../support/series.js';
import { note } from '../../support/watches.js';

const leads = (test) => `"Leads" in \`leads.csv\` ${test}`;
const AUTUMN = { '2026-08': 50, '2026-09': 22, '2026-10': 31, '2026-11': 28 };

async function expectation(text, { months = AUTUMN, review = '2026-11', notes = [], today = '2026-12-10' } = {}) {
  const file = lines('Month,Leads', ...Object.entries(months).map((row) => row.join(',')));
  const subject = { entry: { date: '2026-09-01', review, expect: text, cancelIf: null }, notes };
  return (await checkWatches(treeOf({ 'leads.csv': file }), [subject], today, undefined, ['expect']))[0];
}

test.each([
  ['is at least 30', {}, 'met'],
  ['is at least 40', {}, 'missed'],
  ['is at least 40', { today: '2027-09-01' }, 'missed'],
  ['is at least 40', { today: '2026-11-30' }, 'open'],
  ['is at least 40', { review: '2026-12', today: '2027-01-02' }, 'open'],
  ['is at least 40', { review: '2026-12', today: '2027-03-02' }, 'unknown'],
  ['is at least 40', { review: null }, 'open'],
  ['is at least 30', { review: '2026-09' }, 'missed'],
  ['is at least 30 by 2026-10-31', { review: '2026-09' }, 'met'],
  ['is at least 30 on 2026-11-15', {}, 'missed'],
  ['is at least 30 for 2 months', {}, 'missed'],
  ['is at least 40', { months: { '2026-09': 22, '2026-11': 28 } }, 'unknown'],
  ['is at least 40', { months: { '2026-08': 22, '2026-10': 3, '2026-11': 28 } }, 'unknown'],
  ['is at least 40', { months: { '2026-06': 22, '2026-09': 3, '2026-10': 3, '2026-11': 28 } }, 'missed'],
  ['is at least 40 except 2026-10', { months: { '2026-09': 22, '2026-11': 28 } }, 'missed'],
  ['is at least 40', { months: { '2026-09': 22, '2026-10': '', '2026-11': 28 } }, 'unknown'],
  ['is at lest 40', {}, 'unknown'],
])('%s, with %j, is %s', async (test, situation, state) => {
  expect(stateOf(await expectation(leads(test), situation))).toBe(state);
});

test('a sentence is left to people', async () => {
  expect(await expectation('We get 30 "good" leads by 2027.')).toBeUndefined();
});

test('a miss is said with its deadline and its last figures', async () => {
  expect(english(watchSummary(await expectation(leads('is at least 40'), { review: '2026-10' })))).toBe(
    'Missed. It did not come true by 31 October 2026: 22 for September 2026, 31 for October 2026.',
  );
});

test('a review moves no deadline, but an expectation that is set after it has the new month', async () => {
  const [text, review] = [leads('is at least 40'), note('2026-11-20', { review: '2027-02' })];
  expect(isOpenMiss(await expectation(text, { notes: [review] }))).toBe(true);
  const notes = [review, note('2026-12-05', { kind: 'expect', text })];
  expect(await expectation(text, { notes })).toMatchObject({ deadline: '2027-02-28', complete: false });
});

test("a noted outcome answers a miss, and the figures do not overrule a person's", async () => {
  const [text, mixed] = [leads('is at least 40'), note('2026-12-05', { outcome: 'mixed' })];
  expect(outcomeAmong([await expectation(text)])).toBe('missed');
  const answered = await expectation(text, { notes: [mixed] });
  expect([stateOf(answered), isOpenMiss(answered), outcomeAmong([answered])]).toEqual(['missed', false, undefined]);
  const anew = note('2026-12-06', { kind: 'expect', text: leads('is at least 25') });
  expect(outcomeAmong([await expectation(text, { notes: [mixed, anew] })])).toBe('met');
});

test('a miss says that the exports began late', async () => {
  const missed = await expectation(leads('is at least 40'), { months: { '2026-10': 3, '2026-11': 28 } });
  expect(english(watchSummary(missed))).toMatch(/^Missed\..* There are no figures for September 2026\.$/);
});
