import { excerptEdit, type Edit } from '../excerpt.ts';
import { changedHunks, type Hunk } from '../markdown/changes.ts';
import { withoutLineBreak } from '../markdown/escapes.ts';
import { sameWords } from '../markdown/words.ts';
import type { Part } from './entry.ts';

/** Where two versions of an entry first differ in their words. A side is empty where it lacks the part. */
export interface Difference extends Edit {
  /** Lines below the heading of the later version. */
  offset: number;
}

/** With a word in front, a value that starts with `+` or `#` is not taken for a bullet or a heading. */
const asMarkdown = (part: Part) =>
  part.name === 'note' ? part.text : `${part.word || part.name}: ${withoutLineBreak(part.text)}`;

export const samePart = (a: Part, b: Part) =>
  a.word === b.word && (a.text === b.text || sameWords(asMarkdown(a), asMarkdown(b)));

export const inProse = (pairs: [Part, Part][], isAllowed: (hunk: Hunk) => boolean = () => false): Difference | null =>
  differenceOf(
    pairs
      .flatMap(([a, b]) => changedHunks(a.text, b.text).map((hunk) => ({ ...hunk, line: b.offset + hunk.line })))
      .filter((hunk) => !isAllowed(hunk)),
  );

/** A text may be edited in many places. The difference starts at the first, and quotes them all. */
export function differenceOf(changed: Hunk[]): Difference | null {
  const hunks = changed.toSorted((a, b) => a.line - b.line);
  const [first] = hunks;
  if (!first) return null;
  const edits = hunks.length > 1 ? hunks.map(({ before, after }) => excerptEdit(before, after)) : hunks;
  const side = (name: keyof Edit) =>
    edits
      .flatMap((edit) => edit[name] || [])
      .join(' … ')
      .replace(/…(?: …)+/g, '…');
  return {
    before: side('before'),
    after: side('after'),
    offset: first.line + firstChangedLine(first.before, first.after),
  };
}

export function firstChangedLine(before: string, after: string): number {
  if (!after.includes('\n')) return 0;
  const letters = (text: string) => text.normalize('NFC').replace(/[\s*_\\+-]/g, '');
  const old = letters(before);
  let matched = 0;
  const changed = after.split('\n').findIndex((line) => {
    const own = letters(line);
    matched += own.length;
    return !old.startsWith(own, matched - own.length);
  });
  return Math.max(changed, 0);
}
