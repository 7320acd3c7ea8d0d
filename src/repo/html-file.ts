import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeError, UserError } from '../core/errors.ts';
import { replaceFile } from './replace-file.ts';

const FIX = 'Give --out the name of a new file, or of an HTML file to replace.';

/** Writes a page where the user said. A slip such as `--out DECISIONS.md` must not cost them a file. */
export function writeHtmlFile(file: string, html: string): void {
  try {
    const obstacle = obstacleAt(file);
    if (obstacle) throw new Error(`it is ${obstacle}`);
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, html);
  } catch (error) {
    throw new UserError(`${file} was not written: ${describeError(error)}.`, FIX, 'out');
  }
}

function obstacleAt(file: string): string | null {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat) return null;
  if (stat.isDirectory()) return 'a folder';
  if (!stat.isFile()) return stat.isSymbolicLink() ? 'a symbolic link' : 'no ordinary file';
  const replaceable = stat.size === 0 || /\.html?$/i.test(file) || /^<!doctype html>/i.test(readFileSync(file, 'utf8'));
  return replaceable ? null : 'a file that is not HTML';
}
