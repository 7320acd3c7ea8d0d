import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { git, type Repo } from './git.ts';

interface Branch {
  commit: string;
  /** As in `refs/remotes/origin/main`, `origin/main` and `main`. */
  ref: string;
  short: string;
  name: string;
}

/** Local and remote branches. A remote's `HEAD` has the name of the branch that it points at. */
export async function listBranches(repo: Repo): Promise<Branch[]> {
  const format = '--format=%(objectname) %(refname) %(symref)';
  const rows = (await git(repo, ['for-each-ref', format, 'refs/heads', 'refs/remotes'])).split('\n').filter(Boolean);
  return rows.map((row) => {
    const [commit = '', ref = '', target = ''] = row.split(' ');
    const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
    return { commit, name, ref, short: ref.replace(/^refs\/\w+\//, '') };
  });
}

/** The branch that is checked out, or null. */
export const currentBranch = async (repo: Repo): Promise<string | null> =>
  (await git(repo, ['branch', '--show-current'])).trim() || null;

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
