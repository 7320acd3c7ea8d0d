import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { replaceFile } from './replace-file.ts';

/** Writes a page where the user said, over none but one that `isReplaceable`. A slip must not cost them a file. */
export function writeHtmlFile(file: string, html: string, isReplaceable: (text: string) => boolean): void {
  try {
    const obstacle = obstacleAt(file, isReplaceable);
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

function obstacleAt(file: string, isReplaceable: (text: string) => boolean): Message | null {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat) return null;
  if (stat.isDirectory()) return message('page.out.folder');
  if (!stat.isFile()) return message(stat.isSymbolicLink() ? 'page.out.link' : 'page.out.special');
  return stat.size === 0 || isReplaceable(readFileSync(file, 'utf8')) ? null : message('page.out.notOurs');
}
