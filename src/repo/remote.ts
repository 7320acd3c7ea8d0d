import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, type Repo } from './git.ts';
import { deepen, FETCH, mergeBase, resolveCommits } from './refs.ts';

const FETCH_FIX = message('remote.fetch.fix');

export const isAncestor = async (repo: Repo, older: string, newer: string): Promise<boolean> =>
  (await mergeBase(repo, older, newer)) === older;

/** The branch that is checked out, or null. */
export async function currentBranch(repo: Repo): Promise<string | null> {
  return (await git(repo, ['branch', '--show-current'])).trim() || null;
}

export const remoteDefaultBranch = async (repo: Repo): Promise<string | undefined> =>
  /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await git(repo, ['ls-remote', '--symref', 'origin', 'HEAD']))?.[1];

/** Sees to it that the clone has these commits, with their whole history. */
export async function fetchCommits(repo: Repo, commits: string[]): Promise<void> {
  await deepen(repo, commits);
  const found = await resolveCommits(repo, commits);
  const missing = commits.filter((_, n) => !found[n]);
  if (missing.length === 0) return;
  await git(repo, [...FETCH, 'origin', ...missing]).catch((error: unknown) => {
    throw new UserError(message('remote.notFetched', { commits: missing, cause: errorMessage(error) }), FETCH_FIX);
  });
}

/** The tips of origin's branches that have these names or match these patterns, by name. Nothing is fetched. */
export async function remoteBranches(repo: Repo, patterns: string[]): Promise<Map<string, string>> {
  const refs = patterns.map((pattern) => `refs/heads/${pattern}`);
  const listing = await git(repo, ['ls-remote', 'origin', ...refs]).catch((error: unknown) => {
    throw new UserError(message('remote.notListed', { cause: errorMessage(error) }), FETCH_FIX);
  });
  return new Map([...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, tip = '', name = '']) => [name, tip]));
}

/** Where these branches stand on origin now: null for one that it lacks. */
export async function remoteTips(repo: Repo, branches: string[]): Promise<(string | null)[]> {
  const tips = await remoteBranches(repo, branches);
  return branches.map((branch) => tips.get(branch) ?? null);
}

/** The tip that a branch has on origin now, fetched with its history. */
export async function fetchBranch(repo: Repo, branch: string): Promise<string> {
  const [tip] = await remoteTips(repo, [branch]);
  if (!tip) throw new UserError(message('remote.noBranch', { branch }), message('remote.noBranch.fix'));
  await fetchCommits(repo, [tip]);
  return tip;
}
