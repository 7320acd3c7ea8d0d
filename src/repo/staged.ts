import { git, type Repo } from './git.ts';

/** The id of the tree that a commit would now have. */
export const stagedTreeId = async (repo: Repo): Promise<string> =>
  (await git(repo, ['write-tree'], { hooksIndex: true })).trim();
