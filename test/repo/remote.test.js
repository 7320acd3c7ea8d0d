import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openRepo } from '../../src/repo/git.ts';
import { isShallow } from '../../src/repo/refs.ts';
import { deepen } from '../../src/repo/remote.ts';
import { tinjau } from '../support/cli.js';
import { nygard } from '../support/records.js';
import { commitAll, git, makeRepo, scratchFolder } from '../support/repos.js';
import { entry, log, LOG } from '../support/samples.js';

const logOf = (count) => ({ [LOG]: log(...Array.from({ length: count }, (_, n) => entry(n + 1))) });

const GROWING = [1, 2, 3, 4].map((count) => ({ files: logOf(count) }));
const requestsBy = (dir) =>
  readdirSync(join(dir, '.git/objects/pack')).filter((name) => name.endsWith('.promisor')).length;

function cloneOf(commits, ...options) {
  const origin = makeRepo(commits);
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const dir = scratchFolder();
  git(dir, 'clone', '--quiet', ...options, `file://${origin}`, '.');
  return dir;
}

test('a partial clone with a commit of its own gets old versions in one request, and only once', async () => {
  const dir = cloneOf(GROWING, '--filter=blob:none');
  commitAll(dir, logOf(5));
  const before = requestsBy(dir);
  for (const run of ['first', 'second']) {
    expect((await tinjau(dir, ['audit'])).status).toBe(0);
    expect(requestsBy(dir) - before, run).toBe(1);
  }
});

test('fetching the history deletes no tag, though git is set to prune them', async () => {
  const dir = cloneOf(GROWING, '--depth=1');
  for (const name of ['fetch.prune', 'fetch.pruneTags']) git(dir, 'config', name, 'true');
  git(dir, 'tag', 'not-pushed');
  const repo = await openRepo(dir);
  await deepen(repo, []);
  expect([isShallow(repo), git(dir, 'tag')]).toEqual([false, 'not-pushed']);
});

test.each(['check', 'list'])('in a sparse checkout, %s gets all records in one request', async (command) => {
  const records = Object.fromEntries([1, 2, 3, 4].map((n) => [`docs/adr/000${n}-way.md`, nygard(n)]));
  const dir = cloneOf([{ files: records }], '--filter=blob:none', '--sparse');
  const before = requestsBy(dir);
  expect((await tinjau(dir, [command])).status).toBe(0);
  expect(requestsBy(dir) - before).toBe(1);
});
