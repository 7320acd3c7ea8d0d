import { type Heading, type Scan, pastHeading } from '../../markdown/scan.ts';
import { startsWithDate } from './heading.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';
import { lastLine } from '../log/span.ts';

export function* entrySpans(scan: Scan): Generator<{ heading: Heading; end: number }> {
  let open: Heading | null = null;
  for (const heading of scan.headings) {
    const starts = startsEntry(scan, heading);
    if (!starts && heading.underlined && isSeparator(scan, heading)) continue;
    if (open && (starts || heading.level <= open.level)) {
      yield { heading: open, end: lastLine(scan, pastHeading(open), heading.index) };
      open = null;
    }
    if (starts) open = heading;
  }
  if (open) yield { heading: open, end: lastLine(scan, pastHeading(open), scan.lines.length) };
}

function firstLineBelow({ kinds }: Scan, heading: Heading): number {
  let index = pastHeading(heading);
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
