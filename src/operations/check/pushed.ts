import type { Repo } from '../../repo/git.ts';
import { mergeBase, resolveCommits } from '../../repo/refs.ts';
import type { RangeRequest } from './range.ts';

/**
 * What is being pushed, where the tool pre-commit runs the check as a `pre-push` hook. That need not be what is checked
 * out. Like Tinjau's own hook, it is compared with the remote's default branch, since a branch may edit its own entries.
 */
export async function pushedEnds(
  repo: Repo,
  env: NodeJS.ProcessEnv,
): Promise<Pick<RangeRequest, 'base' | 'head'> | null> {
  const { PRE_COMMIT_REMOTE_NAME: remote, PRE_COMMIT_FROM_REF: from } = env;
  // A push that has the first commit comes with no refs.
  const head = env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH;
  if (!head) return null;
  const defaults = remote ? ['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`) : [];
  const base = (await resolveCommits(repo, defaults)).find(Boolean);
  // A branch such as `gh-pages` shares no history with it.
  return { base: base && (await mergeBase(repo, base, head)) ? base : (from ?? head), head };
}
