import { describeError, UserError } from '../core/errors.ts';
import { git, type Repo } from './git.ts';
import { remoteTips } from './remote.ts';

export async function commitFiles(repo: Repo, paths: string[], message: string): Promise<void> {
  const input = paths.map((path) => `${path}\0`).join('');
  await git(repo, ['update-index', '--verbose', '--add', '-z', '--stdin'], { input });
  await git(repo, ['commit', '--no-verify', '--cleanup=whitespace', '--file=-'], { input: message });
}

/** Makes a commit again on HEAD, unless its change is there already. False where it conflicts. */
export async function carryOver(repo: Repo, commit: string): Promise<boolean> {
  try {
    await git(repo, ['cherry-pick', '--no-commit', commit]);
  } catch {
    return false;
  }
  const changed = await git(repo, ['diff-index', '--cached', '--name-only', 'HEAD']);
  if (changed) await git(repo, ['commit', '--no-verify', `--reuse-message=${commit}`]);
  return true;
}

/** Moves a branch on origin from one commit to another, where null is no branch. False where someone else moved it. */
export async function moveRemoteBranch(
  repo: Repo,
  branch: string,
  { from, to }: { from: string | null; to: string | null },
): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${from ?? ''}`;
  try {
    await git(repo, ['push', '--no-verify', '--no-follow-tags', lease, 'origin', `${to ?? ''}:${ref}`]);
    return true;
  } catch (error) {
    const [now] = await remoteTips(repo, [branch]);
    // Where only the answer was lost, the branch is where it should be.
    if (now !== from) return now === to;
    throw new UserError(
      `The branch ${branch} could not be pushed: ${describeError(error)}`,
      'The token needs `contents: write`, and no ruleset may forbid force pushes to that branch.',
    );
  }
}
