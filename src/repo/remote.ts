import { describeError, UserError } from '../core/errors.ts';
import { git, type Repo } from './git.ts';
import { deepen, FETCH, mergeBase, resolveCommits } from './refs.ts';

const FETCH_FIX = 'Check that the token has `contents: read` on this repository, and run the job again.';

/** A commit's parents as it names them, which a shallow clone hides from every other command. */
export async function parentsOf(repo: Repo, ref: string): Promise<string[]> {
  const [header = ''] = (await git(repo, ['cat-file', 'commit', ref])).split('\n\n', 1);
  return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}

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
    throw new UserError(`Commit ${missing.join(' and ')} could not be fetched: ${describeError(error)}`, FETCH_FIX);
  });
}

/** Where these branches stand on origin now: null for one that it lacks. Nothing is fetched. */
export async function remoteTips(repo: Repo, branches: string[]): Promise<(string | null)[]> {
  const refs = branches.map((branch) => `refs/heads/${branch}`);
  const listing = await git(repo, ['ls-remote', 'origin', ...refs]).catch((error: unknown) => {
    throw new UserError(`The branches of origin could not be listed: ${describeError(error)}`, FETCH_FIX);
  });
  const rows = listing.split('\n').map((row) => row.split('\t'));
  return refs.map((ref) => rows.find(([, name]) => name === ref)?.[0] ?? null);
}

/** The tip that a branch has on origin now, fetched with its history. */
export async function fetchBranch(repo: Repo, branch: string): Promise<string> {
  const [tip] = await remoteTips(repo, [branch]);
  if (!tip) throw new UserError(`Origin has no branch "${branch}".`, 'Check that the right repository is checked out.');
  await fetchCommits(repo, [tip]);
  return tip;
}
