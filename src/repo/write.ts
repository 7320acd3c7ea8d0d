import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import type { TextFile } from '../core/files/files.ts';
import { message } from '../core/messages/message.ts';
import type { Repo } from './git.ts';
import { errorCode, isDenied } from './lock-folder.ts';
import { currentTurn, hasLostLock, readOnly } from './lock.ts';
import { replaceFile } from './replace-file.ts';

/** Replaces a file of the work tree in one step, keeping its mode, so that a crash leaves the old text or the new. */
export function writeText(repo: Repo, { path, text }: TextFile, options: { mode?: number } = {}): void {
  const file = join(repo.root, pathOfWrite(repo, path));
  throughClaim(repo, path, (draftFolder) => {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, text, { ...options, draftFolder });
  });
}

export function removeFile(repo: Repo, path: string): void {
  const file = join(repo.root, pathOfWrite(repo, dirname(path)), basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  throughClaim(repo, path, (claim) => (claim ? renameSync(file, join(claim, randomUUID())) : rmSync(file)));
}

/** Under the lock, a file changes only by a rename from or to the writer's claim, which fails once the lock is lost. */
function throughClaim(repo: Repo, path: string, change: (claim?: string) => void): void {
  const turn = currentTurn(repo);
  try {
    change(turn?.inWorkTree ?? turn?.inGitDir);
  } catch (error) {
    if (isDenied(error)) throw readOnly(path, error);
    // A folder that is mounted from another file system is out of a rename's reach.
    if (errorCode(error) !== 'EXDEV' || (turn && hasLostLock(turn))) throw error;
    change();
  }
  if (turn) turn.hasWritten = true;
}

/** Where a write to a path would land. A repository's content is data: a link in it must not lead a write outside. */
export function pathOfWrite(repo: Repo, path: string): string {
  const file = join(repo.root, path);
  let existing = file;
  while (!existsSync(existing)) existing = dirname(existing);
  const real = join(realpathSync(existing), relative(existing, file));
  const from = (folder: string) => relative(realpathSync(folder), real);
  const isUnder = (folder: string) => from(folder).split(sep)[0] !== '..' && !isAbsolute(from(folder));
  if (!isUnder(repo.root) || isUnder(repo.gitDir))
    throw new UserError(message('writing.outside', { path }), message('writing.outside.fix'));
  return from(repo.root).split(sep).join('/');
}
