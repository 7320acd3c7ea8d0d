import { currentBranch, listBranches } from './branches.ts';
import { git, type Repo } from './git.ts';
import { isShallow, resolveCommits } from './refs.ts';
import { FETCH, mainRemote, remoteHead } from './remote.ts';

/** Where the default branch is looked for first, in order. */
const DEFAULT_BRANCH_REFS = ['origin/HEAD', 'main', 'master', 'origin/main', 'origin/master'];
const OTHER_DEFAULT_NAMES = ['trunk', 'mainline', 'default', 'utama', 'develop', 'development', 'devel', 'dev'];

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
  const usual = DEFAULT_BRANCH_REFS.map((ref) => branches.find((branch) => branch.short === ref)).find(Boolean);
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

interface Found {
  name: string;
  commit: string;
  /** The remote that has the commit, where this clone lacks the branch. */
  fetchFrom?: string;
}

/** What the remote says is its default branch, else a branch with a name that is in use for one, else the only branch. */
async function unusualDefaultBranch(repo: Repo, offline = false): Promise<Found | undefined> {
  const [branches, remote, configured] = await Promise.all([
    listBranches(repo),
    mainRemote(repo),
    git(repo, ['config', '--default=main', '--get', 'init.defaultBranch']),
  ]);
  const named = (name: string) =>
    branches.find(({ short }) => short === `${remote ?? ''}/${name}`) ?? branches.find(({ short }) => short === name);
  const guessed = ['main', 'master', configured.trim(), ...OTHER_DEFAULT_NAMES].map(named).find(Boolean);
  if (remote === null || branches.length === 0) return guessed ?? (branches.length === 1 ? branches[0] : undefined);
  if (named('HEAD')) return named('HEAD');
  const told = offline ? null : await remoteHead(repo, remote);
  if (told) return named(told.name) ?? { ...told, fetchFrom: remote };
  // With no answer the guess stands, but not in a shallow clone, whose one branch would be compared with itself.
  return isShallow(repo) ? undefined : guessed;
}
