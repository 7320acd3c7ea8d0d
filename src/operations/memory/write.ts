import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../core/messages/errors.ts';
import { isText, type TextFile } from '../../core/files/files.ts';
import { requireStorable } from '../../core/markdown/verbatim.ts';
import { requireFields, type Fields } from '../../core/memory/fields.ts';
import { ASSUMED, MEMORY_FOLDER, type Memory } from '../../core/memory/memory.ts';
import { formatMemory, parseMemory } from '../../core/memory/parse.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { requireName } from '../../core/files/names.ts';
import { lineEndOf } from '../../core/text/strings.ts';
import { credentialKeys, readCredential, removeCredential, writeCredential } from '../../repo/credentials.ts';
import { requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { readByName } from '../../repo/named-files.ts';
import { removeFile, writeText } from '../../repo/write.ts';
import { openMask, refuseSecrets } from '../secrets.ts';
import { noSuchMemory } from './recall.ts';

// Git has no copy of a credential, nor of a fact that is not committed yet. So what a write displaces is kept or told.

interface Stored {
  memory: Memory;
  changed: boolean;
  /** The fact that this one replaces, with its secrets masked. */
  previous?: string;
  /** The keys of credentials that now hold what this one replaces. */
  keptAs?: string[];
}

interface Forgotten {
  key: string;
  /** Absent for a credential, which is never shown unasked. */
  previous?: string;
  /** The keys of the credentials that had this key, or still have it. */
  remaining?: string[];
}

/** Stores a memory in place of any with its key. Where that says the same already, nothing is written. */
export async function setMemory(
  repo: Repo,
  input: Fields & { key: string; content: string },
  today: string,
): Promise<Stored> {
  const { content } = input;
  const memory: Memory = { key: requireName(input.key, 'key'), ...requireFields(input), updated: today, content };
  requireStorable(content, 'content', message('memory.empty.fix'));
  const { key } = memory;
  const isCredential = memory.category === 'credentials';
  if (!isCredential) await refuseSecrets({ key: input.key, tags: memory.tags.join(', '), content }, repo);
  const mask = await openMask(repo);

  return withLock(repo, () => {
    const files = [readByName(repo, MEMORY_FOLDER, key), readCredential(repo, key)];
    const [shared, credential] = files.map((file) => file && requireText(file));
    const old = [shared, credential].flatMap((file) => (file ? memoryIn(file, key) : []));
    const [same] = old;
    const isInPlace = old.length === 1 && !!(isCredential ? credential : shared);
    if (same && isInPlace && isDeepStrictEqual({ ...same, updated: today }, memory))
      return { memory: same, changed: false };

    const displaced = old.filter((other) => other.content !== content);
    const text = formatMemory(memory).replaceAll('\n', lineEndOf((isCredential ? credential : shared)?.text ?? ''));
    if (isCredential) {
      const keptAs = displaced.map((other) => keepAsCredential(repo, other));
      writeCredential(repo, key, text);
      if (shared) removeFile(repo, shared.path);
      return { memory, changed: true, ...(keptAs.length > 0 && { keptAs }) };
    }
    if (credential || same?.category === 'credentials')
      throw new UserError(
        message('memory.holdsCredential', { key }),
        message('memory.holdsCredential.fix', { key }),
        'key',
      );
    writeText(repo, { path: shared?.path ?? `${MEMORY_FOLDER}/${key}.md`, text });
    return { memory, changed: true, ...(displaced[0] && { previous: mask(displaced[0].content) }) };
  });
}

/** Removes one memory. Of a fact and a credential with one key, the fact goes. */
export async function forgetMemory(repo: Repo, typedKey: string): Promise<Forgotten> {
  const key = requireName(typedKey, 'key');
  const mask = await openMask(repo);
  return withLock(repo, () => {
    const shared = readByName(repo, MEMORY_FOLDER, key);
    if (!shared && !readCredential(repo, key)) throw noSuchMemory(typedKey);
    const fact = shared && isText(shared) ? memoryIn(shared, key) : null;
    if (shared) removeFile(repo, shared.path);
    else removeCredential(repo, key);
    const remaining = credentialKeys(repo).filter((other) => other === key || other.startsWith(olderKey(key, '')));
    const isSecret = !shared || fact?.category === 'credentials';
    return {
      key,
      ...(remaining.length > 0 && { remaining }),
      ...(!isSecret && { previous: mask(fact?.content ?? '') }),
    };
  });
}

export const keptNotes = ({ keptAs = [] }: Pick<Stored, 'keptAs'>): Message[] =>
  keptAs.map((key) => message('memory.keptAs', { key }));

export const forgottenNotes = ({ previous, remaining }: Forgotten): Message[] => [
  ...(previous === undefined ? [message('memory.goneForGood')] : []),
  ...(remaining ? [message('memory.remaining', { keys: remaining })] : []),
];

/** A file that cannot be read as a memory is all content. */
function memoryIn(file: TextFile, key: string): Memory {
  const memory = parseMemory(file);
  if (!(memory instanceof UserError)) return memory;
  const content = file.text;
  return { key, category: 'context', tags: ['old'], priority: 'normal', confidence: ASSUMED, updated: null, content };
}

/** Cut so that the number fits in a key. */
const olderKey = (key: string, number: number | '') => `${key.slice(0, 90)}.old-${number}`;

function keepAsCredential(repo: Repo, memory: Memory): string {
  let number = 1;
  const isTaken = (key: string) => readCredential(repo, key) ?? readByName(repo, MEMORY_FOLDER, key);
  while (isTaken(olderKey(memory.key, number))) number += 1;
  const key = olderKey(memory.key, number);
  writeCredential(repo, key, formatMemory({ ...memory, category: 'credentials' }));
  return key;
}
