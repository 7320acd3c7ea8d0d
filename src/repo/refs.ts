import { describeError, UserError } from '../core/errors.ts';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, type Repo } from './git.ts';
import { lookUp } from './objects.ts';

/** Where the default branch is looked for, in order. */
export const DEFAULT_BRANCH_REFS = ['origin/HEAD', 'main', 'master', 'origin/main', 'origin/master'];

/** The commit that each ref names, or null. */
export async function resolveCommits(repo: Repo, refs: string[]): Promise<(string | null)[]> {
  const names = refs.map((ref) => `${ref}^{commit}`);
  return (await lookUp(repo, names)).map((object) => object?.oid ?? null);
}

/** The name of the default branch: the remote's, else main or master, else the one checked out. */
export async function defaultBranchName(repo: Repo): Promise<string> {
  const pointedAt = async (ref: string) => (await git(repo, ['symbolic-ref', '--quiet', ref], { tolerate: 1 })).trim();
  const [remote, current, commits] = await Promise.all([
    pointedAt('refs/remotes/origin/HEAD'),
    pointedAt('HEAD'),
    resolveCommits(repo, DEFAULT_BRANCH_REFS),
  ]);
  const usual = DEFAULT_BRANCH_REFS.find((ref, n) => commits[n] && ref !== 'origin/HEAD');
  return (remote || (usual ?? current)).replace(/^(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)/, '') || 'main';
}

export const unknownRef = (ref: string): UserError =>
  new UserError(`Git knows no commit "${ref}".`, 'Check the spelling, or fetch it first: `git fetch origin`.');

/** The newest commit that the first shares with the merge of the others, or null. */
export async function mergeBase(repo: Repo, commit: string, ...others: string[]): Promise<string | null> {
  return (await git(repo, ['merge-base', commit, ...others], { tolerate: 1 })).trim() || null;
}

export const isShallow = (repo: Repo): boolean => existsSync(join(repo.commonDir, 'shallow'));

export const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];

/**
 * Gives a shallow clone its whole history, since commit lists and merge bases are silently wrong without it.
 * Old files are left out, and git fetches those that are read.
 */
export async function deepen(repo: Repo, commits: string[]): Promise<void> {
  if (!isShallow(repo)) return;
  const failure = await git(repo, [...FETCH, '--unshallow', '--filter=blob:none', 'origin', ...commits])
    // A commit made here is unknown to the remote, whose branches lead to the same history.
    .catch(() => git(repo, [...FETCH, '--unshallow', '--filter=blob:none', 'origin']))
    .then(() => (isShallow(repo) ? 'the remote lacks part of it too' : null), describeError);
  if (failure === null) return;
  throw new UserError(
    `This clone is shallow, and its history could not be fetched from origin: ${failure}`,
    'Run `git fetch --unshallow`. In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`.',
  );
}
