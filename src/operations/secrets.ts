import { UserError } from '../core/errors.ts';
import { isText } from '../core/files.ts';
import type { Mask } from '../core/secrets/mask.ts';
import { readCredentials } from '../repo/credentials.ts';
import type { Repo } from '../repo/git.ts';

/**
 * Throws where a text that is about to be written has a secret, or a credential that the repository stores. The error
 * names the field, and never the secret.
 */
export async function refuseSecrets(fields: Record<string, string | undefined>, repo?: Repo): Promise<void> {
  const [{ findSecrets }, { CREDENTIALS_HINT }, { isDistinctive }] = await Promise.all([
    import('../core/secrets/find.ts'),
    import('../core/secrets/gained.ts'),
    import('../core/secrets/stored.ts'),
  ]);
  const stored = repo ? (await storedSecrets(repo)).filter(({ value }) => isDistinctive(value)) : [];
  for (const [field, text = ''] of Object.entries(fields)) {
    const [secret] = findSecrets(text);
    if (secret) throw new UserError(`"${field}" has ${secret.kind}, so nothing was written.`, CREDENTIALS_HINT, field);
    const key = stored.find(({ value }) => text.includes(value))?.key;
    if (key)
      throw new UserError(
        `"${field}" has the credential ${key}, so nothing was written.`,
        'Name its key instead.',
        field,
      );
  }
}

/** The mask for all that is shown to people or put in a briefing: it knows this clone's credentials too. */
export async function openMask(repo: Repo): Promise<Mask> {
  const [{ maskOf }, stored] = await Promise.all([import('../core/secrets/mask.ts'), storedSecrets(repo)]);
  // To mask a word such as `postgres` wherever it stands would only point it out.
  return maskOf(stored.map(({ value }) => value).filter((value) => !/^\p{L}\p{Ll}{0,7}$/u.test(value)));
}

/** The secrets in the clone's credentials, each with its memory's key. */
export async function storedSecrets(repo: Repo): Promise<{ key: string; value: string }[]> {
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
