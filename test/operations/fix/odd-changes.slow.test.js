import { expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { git, readFile } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const FIX = ['check', '--base', 'main', '--today', TODAY, '--fix'];
const [one, two] = [entry(1), entry(2)];
const base = { [LOG]: log(one, two) };

test.concurrent('another decision that was written over an old one supersedes nothing', async () => {
  const other = (id) => entry(4, { id, title: 'Hire an agency', expect: 'We launch by March.' });
  const dir = makePullRequest({ base, head: { [LOG]: log(other('ads-001'), two) } });
  expect(await tinjau(dir, FIX)).toMatchObject({ status: 0 });
  expect(readFile(dir, LOG)).toBe(log(one, two, other('ads-003')));
});

test.concurrent('two entries whose ids were swapped are left for a person', async () => {
  const head = { [LOG]: log(entry(1, { id: 'ads-002' }), entry(2, { id: 'ads-001' })) };
  const dir = makePullRequest({ base, head });
  expect(await tinjau(dir, FIX)).toMatchObject({ status: 1 });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test.concurrent.each([
  [{ why: 'It was 40.' }, '2028-09'],
  [{ review: '2028-01' }, '2028-01'],
])('a correction of %j is next reviewed in %s, after a note put the review off', async (fields, nextReview) => {
  const dir = makePullRequest({ base, head: { [LOG]: log(entry(1, fields), two) } });
  await tinjau(dir, ['note', 'ads-001', 'It holds.', '--review', '2028-09']);
  expect(await tinjau(dir, FIX)).toMatchObject({ status: 0 });
  expect((await tinjauJson(dir, ['list'])).entries.at(-1)).toMatchObject({ id: 'ads-003', nextReview });
});
