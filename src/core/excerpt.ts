import { commonEnds } from './collections.ts';
import { oneLine, quoted, shorten } from './text.ts';

const CONTEXT_WORDS = 4;
const EXCERPT_CHARACTERS = 300;

/** Two versions of a text, cut down to the words that differ and a few around them. */
export function excerptEdit(before: string, after: string): { before: string; after: string } {
  const [old, now] = [oneLine(before).split(' '), oneLine(after).split(' ')];
  const { start, end } = commonEnds(old, now);
  const cut = (words: string[]) => {
    const [from, to] = [Math.max(start - CONTEXT_WORDS, 0), words.length - end + CONTEXT_WORDS];
    const kept = [from > 0 ? '…' : '', ...words.slice(from, to), to < words.length ? '…' : ''];
    return shorten(kept.join(' '), EXCERPT_CHARACTERS);
  };
  return { before: cut(old), after: cut(now) };
}

/** The edit as the end of a sentence. */
export function describeEdit({ before, after }: { before: string; after: string }): string {
  const [old, now] = [quoted(before, EXCERPT_CHARACTERS), quoted(after, EXCERPT_CHARACTERS)];
  if (!before) return `${now} was added`;
  return after ? `${old} became ${now}` : `${old} was removed`;
}
