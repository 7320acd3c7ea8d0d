import { UserError } from '../../core/errors.ts';
import type { Sides } from '../../core/sides.ts';
import { existsInGitDir } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { DEFAULT_BRANCH_REFS, mergeBase, resolveCommits } from '../../repo/refs.ts';

export interface MergeState {
  commits: Sides<string>;
  /** The default branch's tip, where there is one. */
  defaultTip: string | null;
  /** The merge commit, where git has made it already. */
  committed: string | null;
  /** The git command that goes on from here. */
  next: string;
}

/** The merge, rebase or cherry-pick under way, or else the merge that was just committed. */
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
  ];
  const [head, first, second, merging, rebased, beforeRebased, picked, beforePicked, ...defaults] =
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
  throw new UserError(
    'There is no merge or rebase under way, and the last commit is no merge.',
    'Run this when git stops at a conflict, or straight after `git merge`.',
  );
}
