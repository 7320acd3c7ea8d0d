import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, type Repo } from './git.ts';
import { closeReader } from './object-reader.ts';
import { lookUp } from './objects.ts';

/** Where the default branch is looked for first, in order. */
const DEFAULT_BRANCH_REFS = ['origin/HEAD', 'main', 'master', 'origin/main', 'origin/master'];
const OTHER_DEFAULT_NAMES = ['trunk', 'mainline', 'default', 'utama', 'develop', 'development', 'devel', 'dev'];

/** The commit that each ref names, or null. */
export function resolveCommits(repo: Repo, refs: string[]): Promise<(string | null)[]> {
  const names = refs.map((ref) => `${ref}^{commit}`);
  return lookUp(repo, names);
}

/** The commit of the default branch, then that of each ref. It takes one git process in most repositories. */
export async function resolveWithDefaultBranch(
  repo: Repo,
  refs: string[],
  { offline = false } = {},
): Promise<(string | null)[]> {
  const commits = await resolveCommits(repo, [...refs, ...DEFAULT_BRANCH_REFS]);
  const usual = commits.splice(refs.length).find(Boolean);
  if (usual) return [usual, ...commits];
  const branch = await unusualDefaultBranch(repo, offline);
  if (branch?.fetchFrom) await git(repo, [...FETCH, branch.fetchFrom, branch.commit]);
  return [branch?.commit ?? null, ...commits];
}

/** The name of the default branch, or of the one checked out where there is no telling. */
export async function defaultBranchName(repo: Repo): Promise<string> {
  const branches = await listBranches(repo);
  const usual = DEFAULT_BRANCH_REFS.map((ref) => branches.find((branch) => branch.ref === ref)).find(Boolean);
  return (usual ?? (await unusualDefaultBranch(repo)))?.name ?? (await currentBranch(repo)) ?? 'main';
}

/** Commits made straight on the default branch, which no pull request has checked. `base` is null before a first commit. */
export type OwnCommits = { branch: string } & (
  { kind: 'unpushed'; base: string } | { kind: 'last'; base: string | null; isMerge: boolean }
);

/** With the default branch checked out: those that its remote lacks, or the last one where no remote has the branch. */
export async function ownCommits(repo: Repo): Promise<OwnCommits | null> {
  const [branch, defaultBranch, remote] = await Promise.all([
    currentBranch(repo),
    defaultBranchName(repo),
    mainRemote(repo),
  ]);
  if (branch !== defaultBranch) return null;
  const refs = ['HEAD', `refs/remotes/${remote ?? 'origin'}/${branch}`, 'HEAD^', 'HEAD^2'];
  const [head, pushed, parent = null, secondParent] = await resolveCommits(repo, refs);
  if (!head || pushed === head) return null;
  if (pushed) return { branch, kind: 'unpushed', base: pushed };
  // A shallow clone's oldest commit only seems to be the first.
  return parent || !isShallow(repo) ? { branch, kind: 'last', base: parent, isMerge: !!secondParent } : null;
}

interface Branch {
  name: string;
  commit: string;
  /** The remote that has the commit, where this clone lacks the branch. */
  fetchFrom?: string;
}

/** Local and remote branches. A remote's `HEAD` has the name of the branch that it points at. */
async function listBranches(repo: Repo): Promise<(Branch & { ref: string })[]> {
  const format = '--format=%(objectname) %(refname) %(symref)';
  const rows = (await git(repo, ['for-each-ref', format, 'refs/heads', 'refs/remotes'])).split('\n').filter(Boolean);
  return rows.map((row) => {
    const [commit = '', ref = '', target = ''] = row.split(' ');
    const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
    return { commit, name, ref: ref.replace(/^refs\/\w+\//, '') };
  });
}

/** What the remote says is its default branch, else a branch with a name that is in use for one, else the only branch. */
async function unusualDefaultBranch(repo: Repo, offline = false): Promise<Branch | undefined> {
  const [branches, remote, configured] = await Promise.all([
    listBranches(repo),
    mainRemote(repo),
    git(repo, ['config', '--default=main', '--get', 'init.defaultBranch']),
  ]);
  const named = (name: string) =>
    branches.find(({ ref }) => ref === `${remote ?? ''}/${name}`) ?? branches.find(({ ref }) => ref === name);
  const guessed = ['main', 'master', configured.trim(), ...OTHER_DEFAULT_NAMES].map(named).find(Boolean);
  if (remote === null || branches.length === 0) return guessed ?? (branches.length === 1 ? branches[0] : undefined);
  if (named('HEAD')) return named('HEAD');
  const answer = offline ? '' : await git(repo, ['ls-remote', '--symref', remote, 'HEAD']).catch(() => '');
  const [, name, commit] = /^ref: refs\/heads\/(.+)\tHEAD\n(\w+)\tHEAD$/m.exec(answer) ?? [];
  if (name && commit) return named(name) ?? { name, commit, fetchFrom: remote };
  // With no answer the guess stands, but not in a shallow clone, whose one branch would be compared with itself.
  return isShallow(repo) ? undefined : guessed;
}

/** The branch that is checked out, or null. */
export const currentBranch = async (repo: Repo): Promise<string | null> =>
  (await git(repo, ['branch', '--show-current'])).trim() || null;

/** The remote that history comes from: origin, else upstream, else the first. */
async function mainRemote(repo: Repo): Promise<string | null> {
  const remotes = (await git(repo, ['remote'])).split('\n').filter(Boolean);
  return ['origin', 'upstream'].find((name) => remotes.includes(name)) ?? remotes[0] ?? null;
}

export const unknownRef = (ref: string): UserError =>
  new UserError(message('branch.unknownRef', { ref }), message('branch.unknownRef.fix'));

/** The newest commit that the first shares with the merge of the others, or null. */
export async function mergeBase(repo: Repo, commit: string, ...others: string[]): Promise<string | null> {
  return (await git(repo, ['merge-base', commit, ...others], { tolerate: 1 })).trim() || null;
}

export const isShallow = (repo: Repo): boolean => existsSync(join(repo.commonDir, 'shallow'));

export const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  // With `fetch.pruneTags`, a fetch would delete the tags that were never pushed.
  '--no-prune',
  '--no-prune-tags',
  '--no-recurse-submodules',
  '--no-auto-gc',
  '--no-write-fetch-head',
];
export const UNSHALLOW = ['--unshallow', '--filter=blob:none'];

/**
 * Gives a shallow clone its whole history, since commit lists and merge bases are silently wrong without it.
 * Old files are left out, and git fetches those that are read.
 */
export async function deepen(repo: Repo, commits: string[]): Promise<void> {
  if (!isShallow(repo)) return;
  const remote = (await mainRemote(repo)) ?? 'origin';
  const fetchAll = [...FETCH, ...UNSHALLOW, remote];
  const cause = await git(repo, [...fetchAll, ...commits])
    // A commit made here is unknown to the remote, whose branches lead to the same history.
    .catch(() => git(repo, fetchAll))
    .then(() => (isShallow(repo) ? message('branch.remoteIsShallow') : null), errorMessage);
  closeReader(repo);
  if (cause) throw new UserError(message('branch.shallow', { remote, cause }), message('branch.shallow.fix'));
}
