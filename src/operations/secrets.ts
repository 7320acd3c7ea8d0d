import { UserError } from '../core/errors.ts';

/** Throws where a text that is about to be written has a secret. The error names the field, and never the secret. */
export async function refuseSecrets(fields: Record<string, string | undefined>): Promise<void> {
  const [{ findSecrets }, { CREDENTIALS_HINT }] = await Promise.all([
    import('../core/secrets/find.ts'),
    import('../core/secrets/rules.ts'),
  ]);
  for (const [field, text = ''] of Object.entries(fields)) {
    const [secret] = findSecrets(text);
    if (secret) throw new UserError(`"${field}" has ${secret.kind}, so nothing was written.`, CREDENTIALS_HINT, field);
  }
}
