import { message } from '../messages/message.ts';
import { writtenForms } from './encodings.ts';
import { findSecrets, type Secret } from './find.ts';
import { labelledValues, secretParts } from './parts.ts';
import { looksLikePassword, mayBeWord } from './placeholders.ts';

/** A secret of one of a clone's credentials, with that memory's key. */
export interface StoredSecret {
  key: string;
  value: string;
}

/** What follows an account's name on its line, as in `ads@toko.example / PASSWORD`. It may be plain words. */
const AFTER_MAIL = /\w@[\w.-]+(?: ?[/|:] ?|\t|(?:[,;]\s?| - |\s)(?=\S+$))([^\s/|](?:(?! [/|(]).)*)/gm;
const AFTER_NAME = /\S [/|] (\S+)(?=$| [/|(])/gm;
const AFTER_LABEL = /\b(?:pass(?:word)?|pwd?|sandi|pin) (\S+)$/gim;
/** What a credential names beside its secret, and a note may name too. */
const NAMED_DETAIL =
  /\b(?:user(?:name)?|pengguna|akun|account|id|host|server|database|db|url|e-?mail)(?: ?[:=] ?| )([^\s,;]+)/gi;
const NAMED_NUMBER = /\b(?:id|no|nomor|telp|phone)\b[^\d\n]{0,20}?\b([a-z_]*\d{6,})\b/gi;
const ADDRESS = /^(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+(?:[a-z]{2,}|\d{1,3})(?::\d+)?$|^https?:\/\/[^@]*$/;

/** What gives a stored credential away: all of it, and each part that is no account's name, address or wording. */
export function secretsOfCredential(content: string): string[] {
  const captured = (...forms: RegExp[]) =>
    forms.flatMap((form) => [...content.matchAll(form)].map(([, value = '']) => value.trim()));
  const placed = captured(AFTER_MAIL, AFTER_NAME, AFTER_LABEL);
  const parts = [...placed, ...secretParts(content)].filter((part) => !ADDRESS.test(part));
  const details = new Set(captured(NAMED_DETAIL, NAMED_NUMBER));
  const beyondDetails = parts.filter((part) => !details.has(part));
  const recognised = findSecrets(content).map(({ start, end }) => content.slice(start, end));
  // One of the parts is the secret, though a word such as `db` stands before it, or it reads as an address.
  const likeliest = [beyondDetails, parts, placed].find((values) => values.length > 0) ?? [];
  const secrets = [content, ...labelledValues(content), ...likeliest, ...recognised];
  return [...new Set(secrets.map((value) => value.trim()))];
}

const isDistinctive = (value: string): boolean => (value.length >= 8 && !mayBeWord(value)) || looksLikePassword(value);

/** What looks like a secret in a text, and then the stored ones that stand elsewhere in it. */
export function findSecretsWith(stored: StoredSecret[], text: string): Secret[] {
  const secrets = findSecrets(text);
  for (const { key, value } of stored.filter((secret) => isDistinctive(secret.value))) {
    for (const { index: start, 0: written } of text.matchAll(writtenForms(value))) {
      const end = start + written.length;
      if (!secrets.some((other) => other.start < end && start < other.end))
        secrets.push({ kind: message('secret.kind.stored', { key }), start, end });
    }
  }
  return secrets.sort((a, b) => a.start - b.start);
}
