import { expect, test } from 'vitest';
import { openRepo } from '../../src/repo/git.ts';
import { keepIndex, keptIndex } from '../../src/repo/hook-memory.ts';
import { mergeUnderWay } from '../../src/repo/merge.ts';
import { commitAll, git, scratchFolder, tryGit } from '../support/repos.js';

test('where git keeps its refs in tables, a commit and a cherry-pick are noticed', async ({ skip }) => {
  const dir = scratchFolder();
  skip(!tryGit(dir, 'init', '--ref-format=reftable'), 'It takes git 2.45.');
  const first = commitAll(dir, { a: '1' });
  keepIndex(dir, [], 'kept');
  expect(keptIndex(dir)).toBe('kept');
  const second = commitAll(dir, { a: '2' });
  expect(keptIndex(dir)).toBeNull();

  git(dir, 'reset', '--hard', first);
  commitAll(dir, { a: '3' });
  tryGit(dir, 'cherry-pick', second);
  expect(await mergeUnderWay(await openRepo(dir))).toBe(true);
});
