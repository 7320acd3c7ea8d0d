import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import {
  decodeFile,
  isText,
  MAX_FILE_BYTES,
  unreadableFile,
  type RawFile,
  type RepoFile,
  type TextFile,
} from '../core/files/files.ts';
import { message } from '../core/messages/message.ts';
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

/** A file of the work tree, or null where there is none. */
export function readFromDisk(repo: Repo, path: string): RepoFile | null {
  const file = readRawFromDisk(repo, path);
  return file && decodeFile(file);
}

export function readRawFromDisk(repo: Repo, path: string): RawFile | null {
  const stat = statOf(join(repo.root, path));
  if (!stat || stat.isDirectory()) return null;
  if (stat.isSymbolicLink()) return unreadableFile(path, 'isLink');
  if (stat.size > MAX_FILE_BYTES) return unreadableFile(path, 'tooLarge');
  return { path, bytes: readFileSync(join(repo.root, path)) };
}

export function requireText(file: RepoFile): TextFile {
  if (isText(file)) return file;
  throw new UserError(file.problem, file.fix);
}

/** A file that the user named, anywhere on the disk. */
export function readNamedFile(file: string): TextFile {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory())
    throw new UserError(message('file.missing', { path: file }), message('file.missing.fix'));
  const large = unreadableFile(file, 'tooLarge');
  return requireText(stat.size > MAX_FILE_BYTES ? large : decodeFile({ path: file, bytes: readFileSync(file) }));
}
