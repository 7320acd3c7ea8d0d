import { UserError } from '../../core/errors.ts';
import type { Sides } from '../../core/sides.ts';
import { existsInGitDir } from '../../repo/disk.ts';
import { git, type Repo } from '../../repo/git.ts';
import { DEFAULT_BRANCH_REFS, mergeBase, resolveCommits } from '../../repo/refs.ts';

export interface MergeState {
  commits: Sides<string>;
  /** The default branch's tip, where there is one. */
  defaultTip: string | null;
  /** The result, where git has committed it already. */
  committed: string | null;
  /** The result is that of a whole rebase, which may have been told to leave commits out. */
  rebased?: boolean;
  /** The git command that goes on from here. */
  next: string;
}

/** The merge, rebase or cherry-pick under way, or else the merge or rebase that git has just finished. */
export async function findMerge(repo: Repo): Promise<MergeState> {
  const refs = [
    'HEAD',
    'HEAD^1',
    'HEAD^2',
    'MERGE_HEAD',
    'REBASE_HEAD',
    'REBASE_HEAD^',
    'CHERRY_PICK_HEAD',
    'CHERRY_PICK_HEAD^',
    'ORIG_HEAD',
  ];
  const [head, first, second, merging, rebased, beforeRebased, picked, beforePicked, formerHead, ...defaults] =
    await resolveCommits(repo, [...refs, ...DEFAULT_BRANCH_REFS]);
  const state = (ours: string, theirs: string, ancestor: string | null | undefined, next: string): MergeState => ({
    commits: { ours, theirs, ancestor: ancestor ?? repo.emptyTree },
    defaultTip: defaults.find(Boolean) ?? null,
    committed: null,
    next,
  });
  // REBASE_HEAD can outlive its rebase.
  const rebasing = existsInGitDir(repo, 'rebase-merge') || existsInGitDir(repo, 'rebase-apply');
  if (head && merging) return state(head, merging, await mergeBase(repo, head, merging), 'git commit');
  if (head && rebased && rebasing) return state(head, rebased, beforeRebased, 'git rebase --continue');
  if (head && picked) return state(head, picked, beforePicked, 'git cherry-pick --continue');
  if (head && first && second)
    return {
      ...state(first, second, await mergeBase(repo, first, second), 'git commit --amend --no-edit'),
      committed: head,
    };
  const onto = head && (await cleanlyRebasedOnto(repo));
  if (onto && formerHead)
    return {
      ...state(onto, formerHead, await mergeBase(repo, onto, formerHead), 'git commit'),
      committed: head,
      rebased: true,
    };
  throw new UserError(
    'There is no merge or rebase under way, and none has just finished without stopping.',
    'Run this when git stops at a conflict, or straight after `git merge` or `git rebase`.',
  );
}

/** Where the last thing to move HEAD was a rebase that only picked commits, the commit that it started from. */
async function cleanlyRebasedOnto(repo: Repo): Promise<string | null> {
  const moves = await git(repo, ['log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', 'HEAD', '--']);
  return /^[^:\n]+ \(finish\): .*\n(?:[^:\n]+ \(pick\): .*\n)*(\w+) [^:\n]+ \(start\): /.exec(moves)?.[1] ?? null;
}
