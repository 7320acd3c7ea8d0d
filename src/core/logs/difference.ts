import { excerptEdit, type Edit } from '../files/excerpt.ts';
import type { Hunk } from '../markdown/changes.ts';

/** Where two versions of an entry differ in their words. A side is empty where it lacks them. */
export interface Difference extends Edit {
  /** Lines below the heading of the later version. */
  offset: number;
  /** Set where nothing differs but links and paths, which may have followed their files. */
  moves?: Hunk[];
  /** Nothing differs but dated additions, which `amendments` would allow. */
  isAmendment?: boolean;
}

/** A text may be edited in many places. The difference starts at the first, and quotes them all. */
export function differenceOf(changed: Hunk[]): Difference | null {
  const inWords = changed.filter(({ move }) => !move);
  const hunks = (inWords.length > 0 ? inWords : changed).toSorted((a, b) => a.line - b.line);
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
    ...(inWords.length === 0 && { moves: hunks }),
    ...(hunks.every(({ isAmendment }) => isAmendment) && { isAmendment: true }),
  };
}

function firstChangedLine(before: string, after: string): number {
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
