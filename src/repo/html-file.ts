import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { replaceFile } from './replace-file.ts';

/** Writes a page where the user said. A slip such as `--out DECISIONS.md` must not cost them a file. */
export function writeHtmlFile(file: string, html: string): void {
  try {
    const obstacle = obstacleAt(file);
    if (obstacle) throw new UserError(obstacle);
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, html);
  } catch (error) {
    throw new UserError(
      message('page.out.notWritten', { file, cause: errorMessage(error) }),
      message('page.out.fix'),
      'out',
    );
  }
}

function obstacleAt(file: string): Message | null {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat) return null;
  if (stat.isDirectory()) return message('page.out.folder');
  if (!stat.isFile()) return message(stat.isSymbolicLink() ? 'page.out.link' : 'page.out.special');
  const replaceable = stat.size === 0 || /\.html?$/i.test(file) || /^<!doctype html>/i.test(readFileSync(file, 'utf8'));
  return replaceable ? null : message('page.out.notHtml');
}
