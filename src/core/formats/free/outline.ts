import { findDate } from '../../text/dates.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import { isSeparator } from '../fields/spans.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';
import { parseFreeHeading, type FreeHeading } from './heading.ts';

const BYLINE = /^\s{0,3}(?:[-*+] )?[*_]{0,2}(?:(date|tanggal)|by|author|oleh)[*_]{0,2}\s?:/i;
/** As in `**Status:** Accepted · **Date:** 2026-05-04`. */
const DATE_IN_LINE = /^\W{0,6}\p{L}{1,24}[*_]{0,2}:.{1,200}?\s[·•|—]\s+[*_]{0,2}(?:Date|Tanggal)[*_]{0,2}:(.{1,40})/u;
const TEMPLATE = /YYYY|^\W{0,4}(?:template|format|example)\W{0,4}$/i;
/** How far below its heading an entry's `Date:` or `By:` line is looked for. */
const BYLINE_WITHIN = 6;

/** Headings repeat from one version of a log to the next, and reading their dates is most of the work. */
export type HeadingCache = Map<string, FreeHeading>;

/** A heading of a free log, with what its own text, up to the next heading, shows. */
export interface Node extends Omit<FreeHeading, 'kind'> {
  heading: Heading;
  /** It has no text of its own. */
  bare: boolean;
  /** It starts with a date, or has a `Date:` or `By:` line: it is an entry wherever it stands. */
  signed: boolean;
  hasReason: boolean;
}

export function nodesOf(scan: Scan, cache: HeadingCache): Node[] {
  const { lines, kinds } = scan;
  // A rule straight under an entry's last line is no heading, though CommonMark takes it for one.
  const headings = scan.headings.filter(
    (heading) => !heading.underlined || parseFreeHeading(heading.text).dated === 'first' || !isSeparator(scan, heading),
  );
  return headings.map((heading, n): Node => {
    let parsed = cache.get(heading.text);
    if (!parsed) {
      // A copy, so that the cache does not keep this whole version of the log in memory.
      const text = structuredClone(heading.text);
      cache.set(text, (parsed = parseFreeHeading(text)));
    }
    const { date, title, dated } = parsed;
    const [from, to] = [heading.index + (heading.underlined ? 2 : 1), headings[n + 1]?.index ?? lines.length];
    let first = from;
    while (first < to && (kinds[first] === 'blank' || kinds[first] === 'rule')) first += 1;
    const node = { heading, date, title, dated, bare: first === to, signed: dated === 'first', hasReason: false };
    if (node.signed || TEMPLATE.test(heading.text)) return node;

    const opening = !node.bare && kinds[first] === 'text' ? (lines[first] ?? '') : '';
    const dateInLine = BYLINE.test(opening) ? null : findDate(DATE_IN_LINE.exec(opening)?.[1] ?? '');
    node.date ??= dateInLine;
    node.signed = dateInLine !== null;
    for (let index = first; index < to; index += 1) {
      const line = kinds[index] === 'text' ? (lines[index] ?? '') : '';
      const byline = index < first + BYLINE_WITHIN ? BYLINE.exec(line) : null;
      if (byline?.[1]) node.date ??= findDate(line);
      if (byline && (!byline[1] || /\d{4}/.test(line))) node.signed = true;
      node.hasReason ||= fieldLabel(line)?.name === 'why';
    }
    return node;
  });
}
