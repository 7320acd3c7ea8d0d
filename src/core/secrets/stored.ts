import { message } from '../messages/message.ts';
import { findSecrets, type Secret } from './find.ts';

/** A secret of one of a clone's credentials, with that memory's key. */
export interface StoredSecret {
  key: string;
  value: string;
}

const LABELLED = /(?:pass(?:word|wd|phrase)?|pwd|sandi|secret|token|key)["'*]{0,2} ?[:=][* ]{0,3}(.+)/gi;

/** What gives a stored credential away: all of it, and the secret among other details, such as a user's name. */
export const secretsOfCredential = (content: string): string[] =>
  [
    content,
    ...[...content.matchAll(LABELLED)].map(([, value = '']) => value.trim().replace(/^(["'`])(.*)\1,?$/, '$2')),
    ...findSecrets(content).map(({ start, end }) => content.slice(start, end)),
  ].map((value) => value.trim());

/** A password such as `postgres` is a word too, and refusing it would stop honest notes. */
const isDistinctive = (value: string): boolean => value.length >= 8 && !/^\p{L}?\p{Ll}+$/u.test(value);

/** What looks like a secret in a text, and then the stored ones that stand elsewhere in it. */
export function findSecretsWith(stored: StoredSecret[], text: string): Secret[] {
  const secrets = findSecrets(text);
  for (const { key, value } of stored.filter((secret) => isDistinctive(secret.value))) {
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
      const end = start + value.length;
      if (!secrets.some((other) => other.start < end && start < other.end))
        secrets.push({ kind: message('secret.kind.stored', { key }), start, end });
    }
  }
  return secrets.sort((a, b) => a.start - b.start);
}
