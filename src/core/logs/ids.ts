import { plainHyphens, trimCharacters } from '../text/strings.ts';

const ID = /^(?=[^-]*\p{L})([\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,99})-(\d{1,15})$/u;
const WORD = /[\p{L}\p{M}\p{N}_-]+/gu;

export interface IdParts {
  prefix: string;
  digits: string;
}

export function splitId(id: string): IdParts | null {
  const [, prefix, digits] = ID.exec(plainHyphens(id)) ?? [];
  return prefix && digits ? { prefix, digits } : null;
}

/** What `ADS-1` and `ads-001` have in common, or null for a text that is no id. */
export function idKey(id: string): string | null {
  const parts = splitId(id);
  return parts && `${parts.prefix.normalize('NFC').toLowerCase()}-${Number(parts.digits)}`;
}

/** The keys of the ids that stand in a text as whole words. */
export function citedKeys(text: string): Set<string> {
  const keys = new Set<string>();
  for (const word of text.replace(/[\u2010\u2011]/g, '-').match(WORD) ?? []) {
    const key = word.includes('-') ? idKey(trimCharacters(word, '_-')) : null;
    if (key) keys.add(key);
  }
  return keys;
}

/** Hands out ids past the highest that is taken, in the spelling and width of the one given. */
export function idDispenser(taken: Iterable<string>): (like: string) => string {
  const highest = new Map<string, number>();
  for (const id of taken) {
    const parts = splitId(idKey(id) ?? '');
    if (parts) highest.set(parts.prefix, Math.max(highest.get(parts.prefix) ?? 0, Number(parts.digits)));
  }
  return (like) => {
    const { prefix, digits } = splitId(like) ?? { prefix: like, digits: '000' };
    const name = prefix.normalize('NFC').toLowerCase();
    const next = (highest.get(name) ?? 0) + 1;
    highest.set(name, next);
    return `${prefix}-${String(next).padStart(digits.length, '0')}`;
  };
}

/** Replaces the ids that stand in a text as whole words. `renames` maps a key to the new id. */
export const renameIds = (text: string, renames: ReadonlyMap<string, string>): string =>
  text.replace(WORD, (word) => {
    const id = trimCharacters(word, '_-');
    const renamed = renames.get(idKey(id) ?? '');
    return renamed ? word.replace(id, renamed) : word;
  });
