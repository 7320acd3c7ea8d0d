import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

// For a hook, which is given a file that may not exist yet, and must be quick: no git is asked.

/** The first folder above a file in which the name exists, or null. */
export function nearestFolder(file: string, name = '.'): string | null {
  const folder = dirname(file);
  if (existsSync(join(folder, name))) return folder;
  return folder === file ? null : nearestFolder(folder, name);
}

/** The text at a path from the top of the file's work tree. Empty where there is none. */
export function textInSameWorkTree(file: string, path: string): string {
  const root = nearestFolder(file, '.git');
  return root !== null && existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
}

/** A file's path from the top of a work tree, whatever symbolic links it was reached by. Null where it is outside. */
export function pathFromRoot(root: string, file: string): string | null {
  const existing = existsSync(file) ? file : (nearestFolder(file) ?? file);
  const path = relative(realpathSync.native(root), join(realpathSync.native(existing), relative(existing, file)));
  return isAbsolute(path) || path.split(sep)[0] === '..' ? null : path.split(sep).join('/');
}

/** As a file, since a stream would take a fifth of the hook's time. */
export const readStandardInput = (): string => readFileSync(0, 'utf8');
