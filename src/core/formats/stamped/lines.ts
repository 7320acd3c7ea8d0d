import type { Scan } from '../../markdown/scan.ts';
import { locateDate } from '../../text/dates.ts';
import { MARGIN, nestedEnd, readLines } from '../free/lines.ts';
import type { Block, Surroundings } from '../free/shape.ts';
import { lastLine } from '../log/span.ts';

const OPENING = /^[*_`\\[( ]{0,6}$/;
const CLOSING =
  /^((?:T|,? | at )\d\d?[:.-]\d\d[\d:.+Z-]{0,16}(?: ?(?:[AP]M|[A-Z]{3,4}\b))?)?([*_`\\\]): ]{0,7})(?:([|·:\u2013\u2014-])[*_]{0,2}\s)?/;
/** The headings under which a template has an entry go on. */
const DECISION = /^\W*(?:decision|keputusan)\W*$/i;
const PARTS = [
  /^\W*(?:rationale|reasoning|alasan)\b/i,
  /^\W*(?:context|konteks)\b/i,
  /^\W*(?:implementation|details)\b/i,
  /^\W*(?:implications?|consequences?|impact|dampak)\b/i,
  /^\W*alternati(?:ves?|f)\b/i,
];

interface Stamp {
  index: number;
  indent: number;
  isItem: boolean;
  date: string | null;
  hasTime: boolean;
  /** Where the words after it start. */
  end: number;
}

/** A date that opens a line and is set apart from the words after it. One that is a link belongs to an index. */
function stampOf(line: string, index: number): Stamp | null {
  if (!/^[^\p{L}]{0,16}(?:\p{L}{3,9}\.? )?\d[^]{0,20}?\d{3}/u.test(line)) return null;
  const [margin = '', indent = '', bullet] = MARGIN.exec(line) ?? [];
  const text = line.slice(margin.length);
  const found = locateDate(text.slice(0, 40));
  if (!found || !OPENING.test(text.slice(0, found.start))) return null;
  const [closing = '', time, marks = '', separator] = CLOSING.exec(text.slice(found.end)) ?? [];
  const end = margin.length + found.end + closing.length;
  const isApart = separator !== undefined || marks.trim() !== '';
  if (!isApart || (marks.endsWith(']') && line[end] === '(')) return null;
  return { index, indent: indent.length, isItem: bullet !== undefined, date: found.date, hasTime: !!time, end };
}

/** Each line that starts with a date, with what is nested below it. */
export function stampedLines(scan: Scan, { team }: Surroundings): Block[] {
  const { lines, kinds } = scan;
  const stamps = lines.map((line, index) => (kinds[index] === 'text' ? stampOf(line, index) : null));
  const blocks: Block[] = [];
  for (const stamp of stamps) {
    const covered = blocks.at(-1)?.end ?? 0;
    if (!stamp || stamp.index < covered || stamp.indent > 3) continue;
    const { index, isItem, hasTime, indent } = stamp;
    const followsEntry = covered === index && index > 0;
    const isInsideText = isItem ? indent > 1 && !scan.items.includes(index) : kinds[index - 1] === 'text';
    // No wrapped sentence has a time in brackets at the start of a line.
    const isPlain = hasTime && (blocks.length > 0 || /^\W{0,4}\[/.test(lines[index] ?? ''));
    if (isInsideText && !followsEntry && (isItem || !isPlain)) continue;
    const own = nestedEnd(scan, index, (next) => !!stamps[next]);
    const standsAlone = hasTime && !isItem;
    const isFirstOfSection = kinds.slice(covered, index).includes('heading');
    const parts = standsAlone && !isInsideText ? [DECISION, ...PARTS] : isFirstOfSection ? PARTS : [];
    const end = lastLine(scan, index + 1, pastParts(scan, stamps, own, parts));
    const nextHeading = () => lines[kinds.indexOf('heading', own)] ?? '';
    const sharesParts = isFirstOfSection && !!stamps[own] && PARTS.some((name) => name.test(nextHeading()));
    blocks.push({
      start: index,
      end,
      standsAlone,
      place: sharesParts ? { sharesParts } : {},
      read: (text) => ({ ...readLines(text, stamp, team), shape: 'stamped' }),
    });
  }
  return blocks;
}

/** `## Rationale` and its like belong to the line above them. A heading with no text of its own, or that comes again, does not. */
function pastParts(
  { lines, kinds }: Pick<Scan, 'lines' | 'kinds'>,
  stamps: (Stamp | null)[],
  from: number,
  names: RegExp[],
): number {
  const heading = kinds[from] === 'heading' ? (lines[from] ?? '') : '';
  if (!names.some((name) => name.test(heading))) return from;
  let [next, hasText] = [from + 1, false];
  for (; next < lines.length && kinds[next] !== 'heading' && kinds[next] !== 'rule' && !stamps[next]; next += 1)
    hasText ||= /[\p{L}\p{N}]/u.test(lines[next] ?? '');
  const left = names.filter((name) => name !== DECISION && !name.test(heading));
  return hasText ? pastParts({ lines, kinds }, stamps, next, left) : from;
}
