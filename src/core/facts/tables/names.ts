import { distance } from 'fastest-levenshtein';
import { decodedPath } from '../../text/urls.ts';

/** Japanese and Chinese keyboards type letters and digits at twice the width. */
export const withoutWideForms = (text: string): string => text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

/** Equal for names that differ only in letter case, spacing or the look of quotes and dashes. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  const plain = /[^ -~]/.test(lower)
    ? withoutWideForms(lower)
        .normalize('NFC')
        .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
        .replace(/[‘’]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[\u2010-\u2014]/g, '-')
        .replace(/\s/g, ' ')
    : lower;
  return /^ | $| [ :/()]|[:/()] /.test(plain)
    ? plain
        .replace(/ +/g, ' ')
        .replace(/ ?([:/()]) ?/g, '$1')
        .trim()
    : plain;
}

/** Google Ads puts `{ignore}` between a landing page and its tracking parameters. */
const ADDRESS = /^(?:https?:\/\/[^/\s]+|[\w-]+(?:\.[\w-]+)+(?=\/))([^?#\s]*?)(?:\{ignore\}|[?#]|$)/;
const PLAIN_WORDS = /^[\w.,&+'-]+(?: [\w.,&+'-]+)*(?<!\.)$/;
/** Brackets and quotes give a keyword's match type. */
const KEYWORD = /^(?:\[(.+)\]|"(.+)")$/;

/** A cell answers to its own text, also without a full stop, a keyword to its words, and an address to its path. */
export function keysOf(cell: string): string[] {
  if (PLAIN_WORDS.test(cell)) return [cell.toLowerCase()];
  const key = nameKey(cell);
  const [, exact, phrase = exact] = KEYWORD.exec(key) ?? [];
  if (phrase) return [key, phrase.trim()];
  if (key.endsWith('.')) return [key, key.slice(0, -1)];
  const path = key.includes('/') ? ADDRESS.exec(key)?.[1] : null;
  return typeof path === 'string' ? [key, nameKey(decodedPath(path)) || '/', path] : [key];
}

/** The real name that a mistyped one most likely means. One that contains it comes first. */
export function nearestName(name: string, names: Iterable<string>): string | null {
  const key = nameKey(name);
  let [nearest, least]: [string | null, number] = [null, Infinity];
  for (const other of names) {
    const keys = keysOf(other);
    const edits = Math.min(...keys.map((one) => distance(key, one.slice(0, 200))));
    const far = keys.some((one) => one.includes(key)) ? edits / 100 : edits;
    if (far < least) [nearest, least] = [other, far];
  }
  return nearest;
}
