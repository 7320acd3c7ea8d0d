import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../core/messages/errors.ts';
import { requireStorable } from '../../core/markdown/verbatim.ts';
import { requireFields, type Fields } from '../../core/memory/fields.ts';
import { MEMORY_FOLDER, type Memory } from '../../core/memory/memory.ts';
import { formatMemory, parseMemory } from '../../core/memory/parse.ts';
import { message } from '../../core/messages/message.ts';
import { requireName } from '../../core/files/names.ts';
import { lineEndOf } from '../../core/text/strings.ts';
import { readCredential, removeCredential, writeCredential } from '../../repo/credentials.ts';
import { requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { readByName } from '../../repo/named-files.ts';
import { removeFile, writeText } from '../../repo/write.ts';
import { refuseSecrets } from '../secrets.ts';

/** Stores a memory in place of any with its key. Where that says the same already, nothing is written. */
export async function setMemory(
  repo: Repo,
  input: Fields & { key: string; content: string },
  today: string,
): Promise<{ memory: Memory; changed: boolean }> {
  const { content } = input;
  const memory: Memory = { key: requireName(input.key, 'key'), ...requireFields(input), updated: today, content };
  requireStorable(content, 'content', message('memory.empty.fix'));
  const { key } = memory;
  const isCredential = memory.category === 'credentials';
  if (!isCredential) await refuseSecrets({ key: input.key, tags: memory.tags.join(', '), content }, repo);

  return withLock(repo, () => {
    const [shared, credential] = [readByName(repo, MEMORY_FOLDER, key), readCredential(repo, key)];
    // Git has no copy of a credential, so one that a note replaced would be lost for good.
    if (credential && !isCredential)
      throw new UserError(
        message('memory.holdsCredential', { key }),
        message('memory.holdsCredential.fix', { key }),
        'key',
      );
    const [own, other] = isCredential ? [credential, shared] : [shared, credential];
    const file = own && requireText(own);
    const old = file && parseMemory(file);
    if (old && !(old instanceof UserError) && !other && isDeepStrictEqual({ ...old, updated: today }, memory))
      return { memory: old, changed: false };

    const text = formatMemory(memory).replaceAll('\n', lineEndOf(file?.text ?? ''));
    if (isCredential) {
      writeCredential(repo, key, text);
      if (shared) removeFile(repo, shared.path);
    } else {
      writeText(repo, { path: file?.path ?? `${MEMORY_FOLDER}/${key}.md`, text });
    }
    return { memory, changed: true };
  });
}

/** Resolves to whether there was such a memory. */
export function forgetMemory(repo: Repo, typedKey: string): Promise<boolean> {
  const key = requireName(typedKey, 'key');
  return withLock(repo, () => {
    const [shared, credential] = [readByName(repo, MEMORY_FOLDER, key), readCredential(repo, key)];
    if (shared) removeFile(repo, shared.path);
    removeCredential(repo, key);
    return shared !== null || credential !== null;
  });
}
