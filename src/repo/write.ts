import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { TextFile } from '../core/files.ts';
import type { Repo } from './git.ts';
import { replaceFile } from './replace-file.ts';

/** Replaces a file of the work tree in one step, keeping its mode, so that a crash leaves the old text or the new. */
export function writeText(repo: Repo, { path, text }: TextFile, options: { mode?: number } = {}): void {
  const file = join(repo.root, path);
  requireInside(repo, file, path);
  mkdirSync(dirname(file), { recursive: true });
  try {
    // A writer that is killed leaves its draft behind, and in the work tree `git add -A` would commit it.
    replaceFile(file, text, { ...options, draftFolder: repo.gitDir });
  } catch {
    // The git directory may be read-only, or on another file system.
    replaceFile(file, text, options);
  }
}

export function removeFile(repo: Repo, path: string): void {
  const file = join(repo.root, path);
  requireInside(repo, dirname(file), path);
  rmSync(file, { force: true });
}

/** A repository's content is data: a symbolic link in it must not lead a write elsewhere. */
function requireInside(repo: Repo, file: string, path: string): void {
  let existing = file;
  while (!existsSync(existing)) existing = dirname(existing);
  const isUnder = (folder: string) => `${realpathSync(existing)}${sep}`.startsWith(`${realpathSync(folder)}${sep}`);
  if (!isUnder(repo.root) || isUnder(repo.gitDir)) {
    throw new UserError(
      `${path} leads outside the repository's work tree.`,
      'Use a path inside it, with no symbolic link on the way.',
    );
  }
}
