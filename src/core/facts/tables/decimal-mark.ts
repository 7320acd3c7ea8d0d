import { cellsMatching, type Column } from './column.ts';
import { parseNumber, type DecimalMark } from './numbers.ts';

/** A cell shows a mark by having it before other than three digits, or by having the other mark twice. */
const SHOWS: Record<DecimalMark, RegExp> = {
  '.': /\.(?:(?:\d\d?|\d{4,})(?![\d.,])|(?<=\d{4}.|\b0.|[' ,]\d+.)\d)|,\d+,\d/,
  ',': /,(?:(?:\d\d?|\d{4,})(?![\d.,])|(?<=\d{4}.|\b0.|[' .]\d+.)\d)|\.\d+\.\d/,
};
const BARE = /^\s*\d+\.\d+\s*$/;

function shows(column: Column, mark: DecimalMark, isWeak: boolean): boolean {
  for (const [cell] of cellsMatching(column, SHOWS[mark])) {
    // With a zero in front, as in 08.30, it is a time or a code.
    if (/^0\d/.test(cell) || (isWeak && BARE.test(cell))) continue;
    if (parseNumber(cell)?.values[mark === '.' ? ',' : '.'] === null) return true;
  }
  return false;
}

/**
 * The decimal mark of a column, as a file's figures show it. Null where none shows one, or two disagree.
 * Semicolons go with decimal commas, so between them a bare 4.4 in another column may be a version or a rating.
 */
export function decimalMarkOf(own: Column, all: Column[], separator?: string): DecimalMark | null {
  const point = all.some((column) => shows(column, '.', separator === ';' && column !== own));
  const comma = all.some((column) => shows(column, ',', false));
  return point === comma ? null : point ? '.' : ',';
}
