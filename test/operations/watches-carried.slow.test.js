import { expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { makeRepo, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const WATCH = '"Clicks" in `data/ads.csv` is below 100 for 2 months';
const EXPORT = { 'data/ads.csv': 'Month,Clicks\nOct 2026,50\nNov 2026,40\n' };
const ON_THE_DAY = ['--today', TODAY];
const FIX = ['check', '--base', 'main', '--fix'];

/** The watches after some commands, on a branch that may have edited the entry's reason. */
async function watchesAfter(condition, edit, ...commands) {
  const logWith = (fields) => ({ [LOG]: log(entry(1, { 'cancel if': condition, ...fields })) });
  const dir = makePullRequest({ base: { ...logWith({}), ...EXPORT }, head: logWith(edit) });
  for (const command of commands) expect(await tinjau(dir, [...command, ...ON_THE_DAY])).toMatchObject({ status: 0 });
  return (await tinjauJson(dir, ['review', ...ON_THE_DAY])).watches.map(({ id, state }) => `${id} ${state}`);
}

test.concurrent.each([`${WATCH}.`, `${WATCH} from 2026-10-01`])('a correction leaves %s met', async (condition) => {
  expect(await watchesAfter(condition, { why: 'It was 40.' }, FIX)).toEqual(['ads-002 met']);
});

test.concurrent.each([
  [{}, ['keep', 'ads-001', '--review', '+3m', '--because', 'It holds.']],
  [{ why: 'It was 40.' }, FIX],
])('figures that were answered do not raise the successor (%#)', async (edit, command) => {
  const answer = ['note', 'ads-001', 'The form was broken.', '--review', '+3m'];
  expect(await watchesAfter(`${WATCH} from 2026-10-01`, edit, answer, command)).toEqual(['ads-002 not-met']);
});

const CORRECT = ['add', '--supersedes', 'ads-001', '--why', 'It was 40.'];
const KEEP = ['keep', 'ads-001', '--review', '+3m', '--because', 'It holds.'];
const REVIEW = ['note', 'ads-001', 'It holds.', '--review', '+3m'];
const withDecember = { 'data/ads.csv': `${EXPORT['data/ads.csv']}Dec 2026,30\n` };

/** The review after these commands, and the one after December's export. */
async function reviewsAfter(fields, ...commands) {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1, fields)), ...EXPORT } }]);
  for (const command of commands) expect(await tinjau(dir, [...command, ...ON_THE_DAY])).toMatchObject({ status: 0 });
  const now = await tinjauJson(dir, ['review', ...ON_THE_DAY]);
  writeFiles(dir, withDecember);
  return [now, await tinjauJson(dir, ['review', '--today', '2027-01-05'])];
}

const clicks = (test) => `"Clicks" in \`data/ads.csv\` ${test}`;

test.concurrent.each([
  [WATCH, [CORRECT], ['met', 'met']],
  [WATCH, [CORRECT, CORRECT.with(2, 'ads-002')], ['met', 'met']],
  [WATCH, [KEEP], ['not-met', 'not-met']],
  [clicks('is below 100'), [KEEP], ['not-met', 'met']],
  [clicks('is below 100'), [REVIEW, CORRECT], ['not-met', 'met']],
  [clicks('is below 45 for 2 months'), [CORRECT], ['not-met', 'met']],
  [clicks('is below 45 for 2 months'), [KEEP], ['not-met', 'met']],
  [`sum of ${clicks('so far is above 100 from 2026-10-01')}`, [CORRECT], ['not-met', 'met']],
])('%s, after %j, is %j before and after the next export', async (condition, commands, states) => {
  const reviews = await reviewsAfter({ 'cancel if': condition }, ...commands);
  expect(reviews.map(({ watches }) => watches.map(({ state }) => state).join())).toEqual(states);
});

test.concurrent.each([
  ['is above 60', [CORRECT], { state: 'missed', answered: false, deadline: '2026-11-30' }],
  ['is above 45', [CORRECT], { state: 'met' }],
  ['is above 60', [REVIEW, CORRECT], { state: 'missed', answered: true, deadline: '2026-11-30' }],
  ['is above 60', [[...CORRECT, '--review', '2027-05']], { state: 'open', deadline: '2027-05-31' }],
  ['is above 60', [KEEP], { state: 'open', answered: false, deadline: '2027-03-31' }],
  ['is above 60 by 2026-11-30', [KEEP], { state: 'missed', answered: true }],
])('the expectation that it %s, after %j, is %j', async (test, commands, wanted) => {
  const [{ expectations }] = await reviewsAfter({ expect: clicks(test), review: '2026-11' }, ...commands);
  expect(expectations).toMatchObject([{ id: 'ads-002', ...wanted }]);
});

test.concurrent('a correction with a new condition says which watch it ends', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1, { 'cancel if': WATCH })), ...EXPORT } }]);
  const { stderr } = await tinjau(dir, [...CORRECT, '--cancel-if', 'The lease expires.', ...ON_THE_DAY]);
  expect(stderr).toContain(`Its watch ends (${WATCH}).`);
});
