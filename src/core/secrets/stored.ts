import { findSecrets } from './find.ts';

const LABELLED = /(?:pass(?:word|wd|phrase)?|pwd|sandi|secret|token|key)["'*]{0,2} ?[:=][* ]{0,3}(.+)/gi;

/** What gives a stored credential away: all of it, and the secret among other details, such as a user's name. */
export const secretsOfCredential = (content: string): string[] =>
  [
    content,
    ...[...content.matchAll(LABELLED)].map(([, value = '']) => value.trim().replace(/^(["'`])(.*)\1,?$/, '$2')),
    ...findSecrets(content).map(({ start, end }) => content.slice(start, end)),
  ].map((value) => value.trim());

/** A password such as `postgres` is a word too, and refusing it would stop honest notes. */
export const isDistinctive = (value: string): boolean => value.length >= 8 && !/^\p{L}?\p{Ll}+$/u.test(value);
