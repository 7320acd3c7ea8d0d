import { groupBy } from '../text/collections.ts';
import { writtenForms } from './encodings.ts';
import { findSecrets, MASK, maskSecrets } from './find.ts';

/**
 * A text, or a copy of any data, with `[secret]` in the place of each secret. Data with none comes back as it is.
 * Mask before cutting, since half a secret is not recognised, or else give the whole texts that the data quotes.
 */
export type Mask = <Data>(data: Data, quotedFrom?: string[]) => Data;

/** This much of a secret's start gives it away. */
const REVEALING = 6;
/** No secret runs across it, so many texts can be scanned as one. */
const BETWEEN = '\n"\n';

/** Masks what looks like a secret, and the known values, such as a clone's credentials. */
export function maskOf(values: string[]): Mask {
  const known = values
    .map((value) => value.trim())
    .filter((value) => value.length >= REVEALING && !MASK.includes(value));
  const knownForms = known.sort((a, b) => b.length - a.length).map(writtenForms);

  return (data, quotedFrom = []) => {
    const texts = new Set(quotedFrom);
    visitTexts(data, texts, new Set());
    const all = [...texts].join(BETWEEN);
    const found = findSecrets(all).flatMap(({ start, end }) => all.slice(start, end).split(/\s+/));
    const forms = knownForms.filter((form) => all.search(form) >= 0);
    if (found.length === 0 && forms.length === 0) return data;

    const maskQuoted = quotationMasker(found, known);
    const masked = new Map<string, string>();
    const maskText = (text: string) => {
      let rest = forms.reduce((left, form) => left.replace(form, MASK), text);
      if (found.some((word) => rest.includes(word))) rest = maskSecrets(rest);
      return maskQuoted(rest);
    };
    return copy(
      data,
      (text) => masked.get(text) ?? masked.set(text, maskText(text)).get(text),
      new Map(),
    ) as typeof data;
  };
}

/** For where no credential is stored, as in the Action. */
export const maskPatterns = maskOf([]);

/** A quotation may have lost the words that showed it to be a secret, or the secret's end. */
function quotationMasker(found: string[], known: string[]): (quotation: string) => string {
  const byStart = groupBy(new Set([...found, ...known]), (word) => word.slice(0, REVEALING));
  const isKnown = new Set(known);
  const quotedLength = (quotation: string, at: number, secret: string) => {
    let length = 0;
    while (length < secret.length && secret[length] === quotation[at + length]) length += 1;
    // A stored credential may begin with what is no secret, such as a host's name.
    const isLong = length >= 2 * REVEALING && !isKnown.has(secret);
    return length >= REVEALING && (length === secret.length || isLong || quotation[at + length] === '…') ? length : 0;
  };
  const starts = [...byStart.keys()];
  return (quotation) => {
    if (starts.length < 100 && !starts.some((start) => quotation.includes(start))) return quotation;
    let [text, kept] = ['', 0];
    for (let at = 0; at < quotation.length; at += 1) {
      const secrets = byStart.get(quotation.slice(at, at + REVEALING)) ?? [];
      const length = secrets.reduce((most, secret) => Math.max(most, quotedLength(quotation, at, secret)), 0);
      if (length === 0) continue;
      text += quotation.slice(kept, at) + MASK;
      kept = at + length;
      at = kept - 1;
    }
    return text + quotation.slice(kept);
  };
}

const isPlainObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && Object.getPrototypeOf(data) === Object.prototype;

function visitTexts(data: unknown, texts: Set<string>, seen: Set<unknown>): void {
  if (typeof data === 'string') texts.add(data);
  if (typeof data !== 'object' || data === null || seen.size === seen.add(data).size) return;
  if (Array.isArray(data)) for (let n = 0; n < data.length; n += 1) visitTexts(data[n], texts, seen);
  else if (isPlainObject(data)) for (const name in data) visitTexts(data[name], texts, seen);
  else if (data instanceof Map || data instanceof Set) visitTexts([...data], texts, seen);
}

/** What stands twice in the data stands twice in the copy, so that a map keyed by entries still finds them. */
function copy(data: unknown, change: (text: string) => unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof data === 'string') return change(data);
  if (copies.has(data)) return copies.get(data);
  const inner = (item: unknown) => copy(item, change, copies);
  if (Array.isArray(data)) return data.map(inner);
  if (data instanceof Set) return new Set([...data].map(inner));
  if (data instanceof Map) return new Map([...data].map(([key, value]) => [inner(key), inner(value)]));
  if (!isPlainObject(data)) return data;
  const twin: Record<string, unknown> = {};
  copies.set(data, twin);
  for (const [name, value] of Object.entries(data)) twin[name] = inner(value);
  return twin;
}
