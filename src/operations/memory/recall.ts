import { UserError } from '../../core/errors.ts';
import { describeUnreadable, isText } from '../../core/files.ts';
import { byPriority, MEMORY_FOLDER, type Memory } from '../../core/memory/memory.ts';
import { parseMemory, parseSharedMemory } from '../../core/memory/parse.ts';
import { requireName } from '../../core/names.ts';
import { readCredential } from '../../repo/credentials.ts';
import { requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { readByName, readFolder } from '../../repo/named-files.ts';

/** The memories of the work tree by priority, never credentials. `notes` name the files that were left out. */
export function listMemories(repo: Repo): { memories: Memory[]; notes: string[] } {
  const [memories, notes]: [Memory[], string[]] = [[], []];
  for (const file of readFolder(repo, MEMORY_FOLDER)) {
    const memory = isText(file) ? parseSharedMemory(file) : new UserError(describeUnreadable(file));
    if (memory instanceof UserError) notes.push(`${file.path} was left out. ${memory.message}`);
    else memories.push(memory);
  }
  return { memories: memories.sort(byPriority), notes };
}

/** The only way to a credential. Null where the key has no memory. */
export function getMemory(repo: Repo, typedKey: string): Memory | null {
  const key = requireName(typedKey, 'key');
  const file = readCredential(repo, key) ?? readByName(repo, MEMORY_FOLDER, key);
  const memory = file && parseMemory(requireText(file));
  if (memory instanceof UserError) throw new UserError(`${file?.path ?? key}: ${memory.message}`, memory.fix);
  return memory;
}

export const noSuchMemory = (key: string): UserError =>
  new UserError(`There is no memory "${key}".`, 'Look for it with `tinjau memory find`.', 'key');
