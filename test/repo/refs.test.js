import { describe, expect, test } from 'vitest';
import { openRepo } from '../../src/repo/git.ts';
import { defaultBranchName, resolveWithDefaultBranch } from '../../src/repo/default-branch.ts';
import { resolveCommits } from '../../src/repo/refs.ts';
import { git, makeRepo, scratchFolder } from '../support/repos.js';

function withDefaultBranch(name) {
  const dir = makeRepo([{}, { branch: 'work' }, { branch: 'main' }]);
  git(dir, 'checkout', '-q', 'main');
  git(dir, 'branch', '-M', name);
  return { dir, tip: git(dir, 'rev-parse', 'HEAD') };
}

describe.concurrent('the default branch', () => {
  test.each([
    ['main', ['--origin', 'company']],
    ['produksi', ['--depth', '1']],
    ['produksi', ['--single-branch', '--origin', 'upstream']],
  ])('%s is found in a clone made with %j', async (name, options) => {
    const [{ dir, tip }, clone] = [withDefaultBranch(name), scratchFolder()];
    git(clone, 'clone', '-q', '--branch', 'work', ...options, `file://${dir}`, '.');
    const repo = await openRepo(clone);
    expect(await resolveWithDefaultBranch(repo, [])).toEqual([tip]);
    expect([await resolveCommits(repo, [tip]), await defaultBranchName(repo)]).toEqual([[tip], name]);
  });

  test('offline, a shallow clone of one branch has none', async () => {
    const [{ dir }, clone] = [withDefaultBranch('main'), scratchFolder()];
    git(dir, 'branch', 'develop', 'work');
    git(clone, 'clone', '-q', '--branch', 'develop', '--depth', '1', `file://${dir}`, '.');
    expect(await resolveWithDefaultBranch(await openRepo(clone), [], { offline: true })).toEqual([null]);
  });

  test.each([
    ['trunk', true],
    ['produksi', false],
  ])('with no remote, %s is taken for it: %s', async (name, isFound) => {
    const { dir, tip } = withDefaultBranch(name);
    git(dir, 'checkout', '-q', 'work');
    expect(await resolveWithDefaultBranch(await openRepo(dir), [])).toEqual([isFound ? tip : null]);
  });
});
