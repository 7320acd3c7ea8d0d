import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { lookUp, readObjects } from './objects.ts';
import { remoteTips } from './remote.ts';

/** A commit as git stores it. Its parents are those that it names, which a shallow clone hides from other commands. */
export interface StoredCommit {
  sha: string;
  tree: string;
  parents: string[];
  /** Name and address. */
  author: string;
  /** The committer's, in milliseconds. */
  time: number;
  message: string;
}

export async function readCommits(repo: Repo, shas: string[]): Promise<StoredCommit[]> {
  const objects = await readObjects(repo, shas);
  return shas.map((sha) => {
    const [header = '', text = ''] = String(objects.get(sha)).split(/\n\n([^]*)/);
    return {
      sha,
      tree: /^tree (\w+)$/m.exec(header)?.[1] ?? '',
      parents: header.match(/(?<=^parent )\w+$/gm) ?? [],
      author: /^author (.*>)/m.exec(header)?.[1] ?? '',
      time: Number(/^committer .*> (\d+)/m.exec(header)?.[1]) * 1000,
      message: text.trimEnd(),
    };
  });
}

/** The commits that lead from `base` to `tip` by first parents, oldest first. */
export async function commitsSince(repo: Repo, base: string, tip: string): Promise<StoredCommit[]> {
  const listing = await git(repo, ['rev-list', '--reverse', '--first-parent', tip, `^${base}`, '--']);
  return readCommits(repo, listing.split('\n').filter(Boolean));
}

/** The checked-out commit, or undefined in a repository with none. */
export async function headCommit(repo: Repo): Promise<StoredCommit | undefined> {
  const [head] = await lookUp(repo, ['HEAD']);
  return head ? (await readCommits(repo, [head]))[0] : undefined;
}

/** A file or submodule of a tree. `sha` is null where it was removed. */
export interface Change {
  path: string;
  mode: '100644' | '100755' | '120000' | '160000';
  type: 'blob' | 'commit';
  sha: string | null;
}

/** A commit's tree, and what turns that into another tree. Removals come first, as a folder may replace a file. */
export async function changesBetween(
  repo: Repo,
  commit: string,
  tree: string,
): Promise<{ tree: string; changes: Change[] }> {
  const [from] = await readCommits(repo, [commit]);
  const args = ['diff-tree', '-r', '-z', '--raw', '--no-renames', '--ignore-submodules=none', commit, tree];
  const fields = splitAtNul(await git(repo, args));
  const changes: Change[] = [];
  for (let n = 0; n + 1 < fields.length; n += 2) {
    const [oldMode, newMode, , sha = '', status] = (fields[n] ?? '').slice(1).split(' ');
    const mode = (status === 'D' ? oldMode : newMode) as Change['mode'];
    const type = mode === '160000' ? 'commit' : 'blob';
    changes.push({ path: fields[n + 1] ?? '', mode, type, sha: status === 'D' ? null : sha });
  }
  return { tree: from?.tree ?? '', changes: changes.sort((a, b) => Number(a.sha !== null) - Number(b.sha !== null)) };
}

/** Commits what is staged, and these files as they are on disk. During a merge, that is the merge commit. */
export async function commitFiles(repo: Repo, paths: string[], text: string): Promise<void> {
  const input = paths.map((path) => `${path}\0`).join('');
  // With no input, git would wait for some.
  if (input) await git(repo, ['update-index', '--verbose', '--add', '--remove', '-z', '--stdin'], { input });
  await git(repo, ['commit', '--no-verify', '--no-gpg-sign', '--cleanup=whitespace', '--file=-'], { input: text });
}

/** Merges a commit into the work tree, and stops before committing. */
export async function startMerge(repo: Repo, commit: string): Promise<void> {
  await git(repo, ['merge', '--no-commit', '--no-ff', commit], { tolerate: 1 });
}

export async function abortMerge(repo: Repo): Promise<void> {
  await git(repo, ['reset', '--hard', 'HEAD']);
}

export const pathsInConflict = async (repo: Repo): Promise<string[]> =>
  splitAtNul(await git(repo, ['diff', '--name-only', '--diff-filter=U', '-z']));

/** Makes a commit again on HEAD, unless its change is there already. False where it conflicts. */
export async function carryOver(repo: Repo, commit: string): Promise<boolean> {
  try {
    await git(repo, ['cherry-pick', '--no-commit', commit]);
  } catch {
    return false;
  }
  const changed = await git(repo, ['diff-index', '--cached', '--name-only', 'HEAD']);
  if (changed) await git(repo, ['commit', '--no-verify', '--no-gpg-sign', `--reuse-message=${commit}`]);
  return true;
}

/** Replaces a branch on origin, or with null deletes it, if it is still at `from`. False where someone else moved it. */
export async function replaceRemoteBranch(
  repo: Repo,
  branch: string,
  { from, to }: { from: string; to: string | null },
): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${from}`;
  try {
    await git(repo, ['push', '--no-verify', '--no-follow-tags', lease, 'origin', `${to ?? ''}:${ref}`]);
    return true;
  } catch (error) {
    const [now] = await remoteTips(repo, [branch]);
    // Where only the answer was lost, the branch is where it should be.
    if (now !== from) return now === to;
    throw new UserError(
      message('remote.notPushed', { branch, cause: errorMessage(error) }),
      message('remote.notPushed.fix'),
    );
  }
}
