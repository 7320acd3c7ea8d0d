import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { git, openRepo, type Repo } from './git.ts';
import { closeReader } from './object-reader.ts';

const newFolder = (parent = tmpdir()) => realpathSync(mkdtempSync(join(parent, 'tinjau-')));

/** Writes a file outside the repository, in a new folder under `parent`, and returns its path. */
export function writeScratchFile(parent: string | undefined, name: string, text: string): string {
  const file = join(newFolder(parent), name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

/** Runs work in a second work tree at a commit, so that the user's checkout stays as it is. No hook runs there. */
export async function withWorkTree<Result>(
  repo: Repo,
  commit: string,
  work: (scratch: Repo) => Promise<Result>,
): Promise<Result> {
  const folder = newFolder();
  // A hooks path may lead into the work tree, whose files can be a pull request's.
  const settings = [...repo.settings, 'core.hooksPath=/dev/null'];
  // Tinjau reads no file that LFS keeps, and there may be gigabytes of them.
  const variables = { ...repo.variables, GIT_LFS_SKIP_SMUDGE: '1' };
  let scratch: Repo | undefined;
  try {
    await git({ ...repo, settings, variables }, ['worktree', 'add', '--detach', folder, commit]);
    scratch = await openRepo(folder, settings, variables);
    return await work(scratch);
  } finally {
    if (scratch) closeReader(scratch);
    await git(repo, ['worktree', 'remove', '--force', folder]).catch(() => undefined);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
