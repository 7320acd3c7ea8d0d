import { existsInGitDir } from './disk.ts';
import { type Repo } from './git.ts';

// REBASE_HEAD can outlive its rebase.
export const isRebasing = (repo: Repo): boolean =>
  existsInGitDir(repo, 'rebase-merge') || existsInGitDir(repo, 'rebase-apply');

export const mergeUnderWay = (repo: Repo): boolean =>
  existsInGitDir(repo, 'MERGE_HEAD') || existsInGitDir(repo, 'CHERRY_PICK_HEAD') || isRebasing(repo);
