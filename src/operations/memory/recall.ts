import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { byPriority, MEMORY_FOLDER, type Memory } from '../../core/memory/memory.ts';
import { parseMemory, parseSharedMemory } from '../../core/memory/parse.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { requireName } from '../../core/files/names.ts';
import { readCredential } from '../../repo/credentials.ts';
import { requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { readByName, readFolder } from '../../repo/named-files.ts';

/** The memories of the work tree by priority, never credentials. `warnings` name the files that were left out. */
export function listMemories(repo: Repo): { memories: Memory[]; warnings: Message[] } {
  const [memories, warnings]: [Memory[], Message[]] = [[], []];
  for (const file of readFolder(repo, MEMORY_FOLDER)) {
    const memory = isText(file) ? parseSharedMemory(file) : new UserError(file.problem);
    if (memory instanceof UserError)
      warnings.push(message('memory.leftOut', { path: file.path, problem: memory.problem }));
    else memories.push(memory);
  }
  return { memories: memories.sort(byPriority), warnings };
}

/** The only way to a credential. */
export function getMemory(repo: Repo, typedKey: string): Memory {
  const key = requireName(typedKey, 'key');
  const file = readCredential(repo, key) ?? readByName(repo, MEMORY_FOLDER, key);
  if (!file) throw noSuchMemory(typedKey);
  const memory = parseMemory(requireText(file));
  if (memory instanceof UserError)
    throw new UserError(message('memory.broken', { path: file.path, problem: memory.problem }), memory.fix);
  return memory;
}

export const noSuchMemory = (key: string): UserError =>
  new UserError(message('memory.absent', { key }), message('memory.absent.fix'), 'key');
