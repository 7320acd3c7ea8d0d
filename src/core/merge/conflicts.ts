import { scanMarkdown } from '../markdown/scan.ts';
import { editLines } from '../text.ts';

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

/** The text with only the first side of each conflict. A side may leave a fence open, so each is looked for anew. */
export function withFirstSides(text: string): string {
  let rest = text;
  for (let conflict = firstConflict(rest); conflict; conflict = firstConflict(rest)) {
    const { start, divider, end } = conflict;
    rest = editLines(rest, [
      { start, end: start + 1, lines: [] },
      { start: divider, end: end + 1, lines: [] },
    ]);
  }
  return rest;
}

export const inConflict = (ours: string[], theirs: string[]): string[] => [
  '<<<<<<< ours',
  ...ours,
  '=======',
  ...theirs,
  '>>>>>>> theirs',
];
