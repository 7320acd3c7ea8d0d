import { scanMarkdown } from './scan.ts';
import { editLines, splitLines } from '../text/strings.ts';

const [OPENING, CLOSING, DIVIDER] = [/^<{7}(?: |$)/, /^>{7}(?: |$)/, /^(?:={7}$|\|{7}(?: |$))/];

/** The line indexes of the first conflict's markers. One that a code fence quotes is none. */
function firstConflict(text: string): { start: number; divider: number; end: number } | null {
  if (!text.includes('<<<<<<<')) return null;
  const { lines, kinds } = scanMarkdown(text);
  const start = lines.findIndex((line, index) => OPENING.test(line) && kinds[index] === 'text');
  const divider = lines.findIndex((line, index) => index > start && DIVIDER.test(line));
  const end = lines.findIndex((line, index) => index > divider && CLOSING.test(line));
  return Math.min(start, divider, end) < 0 ? null : { start, divider, end };
}

export const hasConflict = (text: string): boolean => firstConflict(text) !== null;

/** Those of a conflict within a conflict are longer. */
export const isMarker = (line: string): boolean => /^([<=>|])\1{6,}(?: |$)/.test(line);

/** A side may leave a fence open, so each conflict is looked for anew. */
function withOneSide(text: string, side: 'first' | 'last'): string {
  let rest = text;
  for (let conflict = firstConflict(rest); conflict; conflict = firstConflict(rest)) {
    const { start, divider, end } = conflict;
    const [from, to] = side === 'first' ? [start, divider] : [splitLines(rest).lastIndexOf('=======', end), end];
    rest = editLines(rest, [
      { start, end: Math.max(from, start) + 1, lines: [] },
      { start: to, end: end + 1, lines: [] },
    ]);
  }
  return rest;
}

export const withFirstSides = (text: string): string => withOneSide(text, 'first');
export const withLastSides = (text: string): string => withOneSide(text, 'last');

export const inConflict = (ours: string[], theirs: string[]): string[] => [
  '<<<<<<< ours',
  ...ours,
  '=======',
  ...theirs,
  '>>>>>>> theirs',
];
