import type { Heading, Scan } from '../../markdown/scan.ts';
import { startsWithDate } from './heading.ts';
import { definitionEnd } from '../../logs/links.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';

/** Where an entry stands in its file. */
export interface Span {
  heading: Heading;
  /** The index past its last line. */
  end: number;
  /** In a free log: its date, wherever that is written, and the headings that it stands under. */
  date?: string | null;
  group?: string;
}

export function* entrySpans(scan: Scan): Generator<Span> {
  let open: Heading | null = null;
  for (const heading of scan.headings) {
    const starts = startsEntry(scan, heading);
    if (!starts && heading.underlined && isSeparator(scan, heading)) continue;
    if (open && (starts || heading.level <= open.level)) {
      yield { heading: open, end: lastLine(scan, open, heading.index) };
      open = null;
    }
    if (starts) open = heading;
  }
  if (open) yield { heading: open, end: lastLine(scan, open, scan.lines.length) };
}

function firstLineBelow({ kinds }: Scan, heading: Heading): number {
  let index = heading.index + (heading.underlined ? 2 : 1);
  while (kinds[index] === 'blank') index += 1;
  return index;
}

function startsEntry(scan: Scan, heading: Heading): boolean {
  if (heading.level !== 2 && heading.level !== 3) return false;
  if (startsWithDate(heading.text)) return true;
  const below = firstLineBelow(scan, heading);
  const hasId = scan.kinds[below] === 'text' && fieldLabel(scan.lines[below] ?? '')?.name === 'id';
  return hasId && !/YYYY-MM-DD/i.test(heading.text);
}

/** Whether the `---` that CommonMark takes for an underline closes an entry, or stands under one of its fields. */
export function isSeparator(scan: Scan, heading: Heading): boolean {
  const next = scan.kinds[firstLineBelow(scan, heading)];
  return fieldLabel(heading.text) !== undefined || next === undefined || next === 'heading';
}

const LAST_UPDATED =
  /^\W{0,3}(?:last (?:updated|modified|reviewed)|terakhir diperbarui|diperbarui terakhir)\b.{0,24}$/i;

/** Leaves out what closes an entry: blank lines, separators, definitions that stand apart, and the file's own date. */
export function lastLine(scan: Scan, heading: Heading, next: number): number {
  const { kinds, lines } = scan;
  const first = heading.index + (heading.underlined ? 2 : 1);
  for (let end = next; ;) {
    while (end > first && (kinds[end - 1] === 'blank' || kinds[end - 1] === 'rule')) end -= 1;
    // A footnote's later paragraphs are indented.
    let start = end - 1;
    while (start > first && (kinds[start - 1] === 'text' || !/^ {0,3}\S/.test(lines[start] ?? ''))) start -= 1;
    const isFileDate = next === lines.length && start === end - 1 && kinds[start - 1] !== 'heading';
    let past: number | undefined =
      isFileDate && LAST_UPDATED.test((lines[start] ?? '').replace(/^_/, '')) ? end : start;
    while (past !== undefined && past < end) past = definitionEnd(scan, past);
    if (start < first || past === undefined) return end;
    end = start;
  }
}
