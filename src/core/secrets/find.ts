import { patternSecrets, type Secret } from './patterns.ts';
import { isPlaceholder, looksGenerated } from './placeholders.ts';
import { secretlintSecrets } from './secretlint.ts';

export type { Secret };

export const MASK = '[secret]';

/** The secrets in a text, in order. Those that overlap are one. */
export function findSecrets(text: string): Secret[] {
  const issued = secretlintSecrets(text).filter(({ start, end }) => looksGenerated(text.slice(start, end)));
  const found = [...issued, ...patternSecrets(text)]
    // A long key may spell a placeholder's word by chance, so only its start is judged.
    .filter(({ start, end }) => !isPlaceholder(text.slice(start, Math.min(end, start + 60))))
    .sort((a, b) => a.start - b.start);
  const secrets: Secret[] = [];
  for (const secret of found) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

/** The text with `[secret]` in the place of each. Mask a text before cutting it: half a secret is not recognised. */
export function maskSecrets(text: string): string {
  const secrets = findSecrets(text);
  const kept = secrets.map(({ start }, n) => text.slice(secrets[n - 1]?.end ?? 0, start));
  return [...kept, text.slice(secrets.at(-1)?.end ?? 0)].join(MASK);
}
