import type { TextFile } from '../../core/files/files.ts';
import { verbatim, type Message } from '../../core/messages/message.ts';
import { readFromDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { writeText } from '../../repo/write.ts';

/** One line of what `init` reports. `unread` is what Tinjau cannot read, and `todo` what only the user can do. */
export interface Step {
  kind: 'found' | 'unread' | 'wrote' | 'kept' | 'lowered' | 'offer' | 'todo';
  text: Message;
}

/** Writes a file unless there is one. */
export function createFile(repo: Repo, file: TextFile, options: { mode?: number } = {}): Step {
  if (readFromDisk(repo, file.path)) return kept(file.path);
  writeText(repo, file, options);
  return { kind: 'wrote', text: verbatim(file.path) };
}

export const found = (text: Message): Step => ({ kind: 'found', text });
export const kept = (path: string): Step => ({ kind: 'kept', text: verbatim(path) });
export const unread = (text: Message): Step => ({ kind: 'unread', text });
export const todo = (text: Message): Step => ({ kind: 'todo', text });
