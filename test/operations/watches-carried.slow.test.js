import { expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../support/cli.js';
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
