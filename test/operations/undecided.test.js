import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { nygardFile } from '../support/records.js';
import { makeRepo, readFile } from '../support/repos.js';

const proposal = (n, slug) => nygardFile(n, { status: 'Proposed' }, slug);
const TODAY = ['--today', '2026-12-25'];

test('review names what has been a proposal on the default branch for over three months', async () => {
  const dir = makeRepo([
    { date: '2026-03-01', files: { ...proposal(1), ...proposal(2), ...nygardFile(3) } },
    { date: '2026-04-01', branch: 'work', files: proposal(4) },
    { date: '2026-10-01', branch: 'main', merge: 'work', files: proposal(4) },
    { date: '2026-12-01', files: { 'doc/adr/0001-queue-1.md': null, ...proposal(1, 'renamed'), ...nygardFile(2) } },
  ]);
  expect((await tinjauJson(dir, ['review', ...TODAY])).undecided).toEqual([
    { id: 'adr-0001', title: 'Keep queue 1 in Postgres', path: 'doc/adr/0001-renamed.md' },
  ]);
  expect((await tinjau(dir, ['review', ...TODAY])).stdout).toMatch(/over three months\n+doc\/adr\n +adr-0001 /);
  await tinjau(dir, ['report', ...TODAY, '--out', join(dir, 'page.html')]);
  expect(readFile(dir, 'page.html')).toContain('Proposed for over three months');
  expect((await tinjauJson(dir, ['review', '--today', '2026-05-01'])).undecided).toEqual([]);
});
