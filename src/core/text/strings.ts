import { groupBy } from './collections.ts';

/** The lines of a file, whatever its line ends, without a byte order mark. */
export const splitLines = (text: string): string[] =>
  text.replace(/^\uFEFF/, '').split(text.includes('\r') ? /\r\n|\r|\n/ : '\n');

export const oneLine = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** At most `length` code units, on one line, never cut inside a surrogate pair. */
export function shorten(text: string, length = 80): string {
  const line = oneLine(text);
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export const quoted = (text: string, length?: number): string => `"${shorten(text, length)}"`;

/** Word processors swap the hyphen of ids and dates for its look-alikes. */
export const plainHyphens = (text: string): string => text.replace(/[\u2010-\u2013\u2212]/g, '-');

/** Lower-case runs of letters and digits. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Takes the given characters off both ends. A regular expression anchored at the end would be quadratic. */
export function trimCharacters(text: string, characters: string): string {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text.charAt(start))) start += 1;
  while (end > start && characters.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

export const lineEndOf = (text: string): string => /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

export interface LineEdit {
  /** Line indexes, as `splitLines` counts them: `start` is the first replaced, and `end` the first kept. */
  start: number;
  end: number;
  lines: string[];
}

/** Replaces ranges of lines that do not overlap. Every other byte stays, and new lines end as the file's do. */
export function editLines(text: string, edits: LineEdit[]): string {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lineEnd = lineEndOf(text);
  const old = text.slice(mark.length).match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
  const pieces: string[] = [];
  let kept = 0;
  for (const { start, end, lines } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const before = old.slice(kept, start).join('');
    const unended = before !== '' && lines.length > 0 && !/[\r\n]/.test(before.slice(-1));
    pieces.push(before, unended ? lineEnd : '', lines.map((line) => line + lineEnd).join(''));
    kept = Math.max(kept, end);
  }
  return mark + pieces.join('') + old.slice(kept).join('');
}

/** How many code units two texts share at their start, and how many of the rest at their end. */
export function sharedEnds(a: string, b: string): { prefix: number; suffix: number } {
  const shortest = Math.min(a.length, b.length);
  const prefix = longest(shortest, (from, to) => a.slice(from, to) === b.slice(from, to));
  const tail = (whole: string, from: number, to: number) => whole.slice(whole.length - to, whole.length - from);
  return { prefix, suffix: longest(shortest - prefix, (from, to) => tail(a, from, to) === tail(b, from, to)) };
}

/** The greatest length up to a limit over which two texts agree, by halving: comparing pieces is quick. */
function longest(limit: number, agree: (from: number, to: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (agree(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** `RegExp.escape`, which Node 20 lacks. */
export const escapeRegExp = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** The share of their words that two texts have in common. */
export function sharedWords(a: string, b: string): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const unpaired = groupBy(first, (word) => word);
  return (2 * second.filter((word) => unpaired.get(word)?.pop()).length) / (first.length + second.length);
}

/** Whether a text has these words in this order, whatever their case and punctuation. */
export const hasPhrase = (text: string, phrase: string): boolean =>
  ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(phrase).join(' ')} `);
