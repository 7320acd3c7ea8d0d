import { posix } from 'node:path';
import { UserError } from '../messages/errors.ts';
import { message } from '../messages/message.ts';

/** A memory's key or a task's id, which is also its file's name. */
export const isName = (text: string): boolean => /^[a-z\d][\w.-]{0,99}$/i.test(text);

export function requireName(text: string, field: 'key' | 'task'): string {
  if (isName(text)) return text.toLowerCase();
  throw new UserError(message(`name.${text ? 'invalid' : 'missing'}.${field}`), message('name.fix'), field);
}

export const nameOfFile = (path: string): string => posix.parse(path).name.toLowerCase();

/** The whole words of a text that could be such names. */
export function namesIn(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}](?:[\p{L}\p{N}._-]{0,100}[\p{L}\p{N}])?/gu) ?? [];
  return new Set(words.flatMap((word) => [word, word.replace(/\.md$/, '')]));
}
