import { UserError } from '../core/messages/errors.ts';
import { isText } from '../core/files/files.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Mask } from '../core/secrets/mask.ts';
import type { StoredSecret } from '../core/secrets/stored.ts';
import { readCredentials } from '../repo/credentials.ts';
import type { Repo } from '../repo/git.ts';

/** The kind of the first secret in a text: one that looks like a secret, or a credential that the clone stores. */
export async function secretIn(text: string, repo: Repo): Promise<Message | undefined> {
  const { findSecretsWith } = await import('../core/secrets/stored.ts');
  return findSecretsWith(await storedSecrets(repo), text)[0]?.kind;
}

/** Throws where a text that is about to be written has a secret. The error names the field, and never the secret. */
export async function refuseSecrets(fields: Record<string, string | undefined>, repo: Repo): Promise<void> {
  for (const [field, text] of Object.entries(fields)) {
    const kind = text && (await secretIn(text, repo));
    if (!kind) continue;
    const fix = message(kind.id === 'secret.kind.stored' ? 'secret.nameKey' : 'secret.keep');
    throw new UserError(message('secret.refused', { field, kind }), fix, field);
  }
}

/** The mask for all that is shown to people or put in a briefing: it knows this clone's credentials too. */
export async function openMask(repo: Repo): Promise<Mask> {
  const [{ maskOf }, { mayBeWord }, stored] = await Promise.all([
    import('../core/secrets/mask.ts'),
    import('../core/secrets/placeholders.ts'),
    storedSecrets(repo),
  ]);
  return maskOf(stored.map(({ value }) => value).filter((value) => !mayBeWord(value)));
}

/** The secrets in the clone's credentials, each with its memory's key. */
export async function storedSecrets(repo: Repo): Promise<StoredSecret[]> {
  const files = readCredentials(repo).filter(isText);
  if (files.length === 0) return [];
  const [{ parseMemory }, { secretsOfCredential }] = await Promise.all([
    import('../core/memory/parse.ts'),
    import('../core/secrets/stored.ts'),
  ]);
  return files
    .map(parseMemory)
    .flatMap((memory) =>
      memory instanceof UserError
        ? []
        : secretsOfCredential(memory.content).map((value) => ({ key: memory.key, value })),
    );
}
