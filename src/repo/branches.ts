import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { git, type Repo } from './git.ts';

/** Every local and remote-tracking branch. */
export async function branchTips(repo: Repo): Promise<{ sha: string; ref: string }[]> {
  const output = await git(repo, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/remotes']);
  return [...output.matchAll(/^(\w+) (.+)$/gm)].map(([, sha = '', ref = '']) => ({ sha, ref }));
}

/** The clone's other work trees that are still on the disk, each with its branch, to list and read their files. */
export async function otherWorkTrees(repo: Repo): Promise<{ repo: Repo; ref: string }[]> {
  if (!existsSync(join(repo.commonDir, 'worktrees'))) return [];
  const output = await git(repo, ['worktree', 'list', '--porcelain']);
  return output.split('\n\n').flatMap((record) => {
    const [root, ref = ''] = [/^worktree (.+)/.exec(record)?.[1], /^branch (.+)/m.exec(record)?.[1]];
    const isOther = root && existsSync(join(root, '.git')) && realpathSync(root) !== realpathSync(repo.root);
    return isOther && !/^bare$/m.test(record) ? { repo: { ...repo, root, prefix: '' }, ref } : [];
  });
}
