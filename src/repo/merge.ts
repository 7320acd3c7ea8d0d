import { UserError } from '../core/messages/errors.ts';
import { isText } from '../core/files/files.ts';
import { message } from '../core/messages/message.ts';
import type { Sides } from '../core/files/sides.ts';
import { existsInGitDir, readFromDisk } from './disk.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { currentTurn } from './lock.ts';
import { lookUp } from './objects.ts';
import { mergeBase, resolveCommits } from './refs.ts';

export interface Merge {
  commits: Sides<string>;
  /** The result, where git has committed it already. */
  committed?: string;
  /** The result is that of a whole rebase, which may have been told to leave commits out. */
  rebased?: boolean;
  /** One side is a stash, and the files that git does not track are that side's too. */
  stashed?: boolean;
  /** The git command that goes on from here. */
  next: string;
}

// REBASE_HEAD can outlive its rebase.
const isRebasing = (repo: Repo) => existsInGitDir(repo, 'rebase-merge') || existsInGitDir(repo, 'rebase-apply');

export const mergeUnderWay = async (repo: Repo): Promise<boolean> =>
  isRebasing(repo) || (await resolveCommits(repo, ['MERGE_HEAD', 'CHERRY_PICK_HEAD'])).some(Boolean);

/** The merge, rebase, cherry-pick or `stash pop` under way, or else the merge or rebase that git has just finished. */
export async function findMerge(repo: Repo): Promise<Merge> {
  const refs = ['HEAD', 'HEAD^1', 'HEAD^2', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD', 'ORIG_HEAD'];
  const [head, first, second, merging, rebasing, picking, formerHead] = await resolveCommits(repo, refs);
  const joined = async (ours: string, theirs: string) => ({
    ours,
    theirs,
    ancestor: (await mergeBase(repo, ours, theirs)) ?? repo.emptyTree,
  });
  const picked = async (ours: string, theirs: string) => ({
    ours,
    theirs,
    ancestor: (await resolveCommits(repo, [`${theirs}^`]))[0] ?? repo.emptyTree,
  });
  if (head) {
    if (merging) return { commits: await joined(head, merging), next: 'git commit' };
    if (rebasing && isRebasing(repo)) return { commits: await picked(head, rebasing), next: 'git rebase --continue' };
    if (picking) return { commits: await picked(head, picking), next: 'git cherry-pick --continue' };
    const [squashed, stash] = await Promise.all([commitSquashed(repo), stashInConflict(repo)]);
    if (stash) return { commits: await picked(head, stash), stashed: true, next: 'git stash drop' };
    if (squashed) return { commits: await joined(head, squashed), next: 'git commit' };
    if (first && second)
      return { commits: await joined(first, second), committed: head, next: 'git commit --amend --no-edit' };
    const onto = await cleanlyRebasedOnto(repo);
    if (onto && formerHead)
      return { commits: await joined(onto, formerHead), committed: head, rebased: true, next: 'git commit' };
  }
  throw new UserError(message('resolve.noMerge'), message('resolve.noMerge.fix'));
}

/** `git merge --squash` leaves no ref. The message that it prepares begins with the newest commit. */
async function commitSquashed(repo: Repo): Promise<string | undefined> {
  const file = readFromDisk({ ...repo, root: repo.gitDir }, 'SQUASH_MSG');
  const sha = file && isText(file) ? /^commit (\w+)/m.exec(file.text)?.[1] : undefined;
  return (sha && (await resolveCommits(repo, [sha]))[0]) ?? undefined;
}

/** The newest stash, where it has the other side of every file in conflict. `git pull --autostash` ends so too. */
async function stashInConflict(repo: Repo): Promise<string | undefined> {
  const [[stash], listed] = await Promise.all([
    resolveCommits(repo, ['refs/stash']),
    git(repo, ['ls-files', '-z', '--unmerged']),
  ]);
  const theirs = splitAtNul(listed).flatMap((record) => {
    const [, oid, path] = /^\d+ (\w+) 3\t(.*)/s.exec(record) ?? [];
    return oid && path ? { oid, path } : [];
  });
  if (!stash || theirs.length === 0) return undefined;
  const stashed = await lookUp(
    repo,
    theirs.map(({ path }) => `${stash}:${path}`),
  );
  return theirs.every(({ oid }, n) => oid === stashed[n]) ? stash : undefined;
}

/** Where the last thing to move HEAD was a rebase that only picked commits, the commit that it started from. */
async function cleanlyRebasedOnto(repo: Repo): Promise<string | null> {
  const moves = await git(repo, ['log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', 'HEAD', '--']);
  return /^[^:\n]+ \(finish\): .*\n(?:[^:\n]+ \(pick\): .*\n)*(\w+) [^:\n]+ \(start\): /.exec(moves)?.[1] ?? null;
}

/** Tells git that files are settled. False where the git directory is read-only, which a holder of the lock knows. */
export async function stageSettled(repo: Repo, paths: string[]): Promise<boolean> {
  if (paths.length === 0) return true;
  if (!currentTurn(repo)?.inGitDir) return false;
  const input = paths.map((path) => `${path}\0`).join('');
  await git(repo, ['update-index', '--add', '--remove', '-z', '--stdin'], { input });
  return true;
}
