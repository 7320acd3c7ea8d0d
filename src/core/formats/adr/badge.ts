import { wordsOf } from '../../text/strings.ts';
import { lineAt, type Outline, type Span } from './outline.ts';
import { readPhrase, type Phrase } from '../foreign/status.ts';

/** A picture from shields.io shows what its address says: `![Status](https://img.shields.io/badge/status-accepted-green)`. */
const BADGE =
  /!\[([^[\]\n]{0,80})\]\(https:\/\/img\.shields\.io\/badge\/status-(\p{L}{1,40}(?:(?:_|%20)\p{L}{1,40})?)-(\w{1,20})(?=[.?)])/dgiu;

/** From its start to its colour. What follows may change what it shows, and so is no part of the status. */
export interface Badge extends Span {
  /** The words in the picture's place, and the status in its address. */
  alt: Span;
  value: Span;
  phrase: Phrase;
}

/** The first status badge in the head of a record, if its description says no more than the status. */
export function statusBadge(outline: Outline): Badge | undefined {
  const { text, offsets, bodyStart, kinds, team } = outline;
  for (const match of text.slice(0, offsets[bodyStart]).matchAll(BADGE)) {
    const [whole, alt, value] = (match.indices ?? []).map((span) => ({ from: span?.[0] ?? 0, to: span?.[1] ?? 0 }));
    if (!whole || !alt || !value || kinds[lineAt(outline, whole.from)] !== 'text') continue;
    // Of the same length, so that offsets hold.
    const stated = text.slice(0, value.from) + text.slice(value.from, value.to).replace('%20', '   ');
    const own = ['status', ...wordsOf(stated.slice(value.from))];
    if (!wordsOf(match[1] ?? '').every((word) => own.includes(word))) continue;
    return { ...whole, alt, value, phrase: readPhrase(stated, value.from, team) };
  }
  return undefined;
}
