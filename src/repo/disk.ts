import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UserError } from '../core/errors.ts';
import {
  decodeFile,
  describeUnreadable,
  isText,
  MAX_FILE_BYTES,
  UNREADABLE,
  type RepoFile,
  type TextFile,
} from '../core/files.ts';
import type { Repo } from './git.ts';

/** A folder on the way that has become a file is no failure either. */
function statOf(file: string) {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export const existsOnDisk = (repo: Repo, path: string): boolean =>
  statOf(join(repo.root, path))?.isDirectory() === false;

export const namesInFolder = (repo: Repo, path: string): string[] =>
  statOf(join(repo.root, path))?.isDirectory() ? readdirSync(join(repo.root, path)) : [];

export const existsInGitDir = (repo: Repo, name: string): boolean => existsSync(join(repo.gitDir, name));

/** An existing file's path from the root, whatever symbolic links it was reached by. */
export const pathInRepo = (repo: Repo, file: string): string =>
  relative(realpathSync(repo.root), realpathSync(file)).split(sep).join('/');

/** A file of the work tree, or null where there is none. */
export function readFromDisk(repo: Repo, path: string): RepoFile | null {
  const stat = statOf(join(repo.root, path));
  if (!stat || stat.isDirectory()) return null;
  if (stat.isSymbolicLink()) return { path, ...UNREADABLE.link };
  if (stat.size > MAX_FILE_BYTES) return { path, ...UNREADABLE.large };
  return decodeFile(path, readFileSync(join(repo.root, path)));
}

export function requireText(file: RepoFile): TextFile {
  if (isText(file)) return file;
  throw new UserError(describeUnreadable(file), file.fix);
}

/** A file that the user named, anywhere on the disk. */
export function readNamedFile(file: string): TextFile {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory()) throw new UserError(`There is no file ${file}.`, 'Check the path.');
  const large = { path: file, ...UNREADABLE.large };
  return requireText(stat.size > MAX_FILE_BYTES ? large : decodeFile(file, readFileSync(file)));
}
