import { findDate } from '../../text/dates.ts';
import { type Heading, type Scan, pastHeading } from '../../markdown/scan.ts';
import { isSeparator } from '../fields/spans.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { oneLine } from '../../text/strings.ts';
import { TEMPLATE as SHOWS_HOW } from '../fields/heading.ts';
import { dated } from '../dated/heading.ts';
import { HEADING_SHAPES } from '../shapes.ts';
import type { FreeHeading, HeadingCache, Node } from './shape.ts';

const BYLINE = /^\s{0,3}(?:[-*+] )?[*_]{0,2}(?:(date|tanggal)|by|author|oleh)[*_]{0,2}\s?:/i;
/** As in `**Status:** Accepted · **Date:** 2026-05-04`. */
const DATE_IN_LINE = /^\W{0,6}\p{L}{1,24}[*_]{0,2}:.{1,200}?\s[·•|—]\s+[*_]{0,2}(?:Date|Tanggal)[*_]{0,2}:(.{1,40})/u;
const TEMPLATE = /YYYY|^\W{0,4}(?:template|format|example)\W{0,4}$/i;
const NAMES_DECISION = /^[*_]{0,2}(?:decision|keputusan): \S/i;
const DECISION_LABEL = /^(?:[-*+] )?[*_]{0,2}(?:Decision|Keputusan)[*_]{0,2}:/;
/** As in `### 2026-11-21 update`, which is part of the entry that it stands in. */
const AMENDS = /^(?:amendment|addendum|update|revision|correction|pembaruan|revisi|ralat)(?:$|\s?[:(\u2013\u2014-])/i;
/** How far below its heading an entry's `Date:` or `By:` line is looked for. */
const BYLINE_WITHIN = 6;

function readHeading(text: string): FreeHeading {
  const shapes = TEMPLATE.test(text) ? [dated] : HEADING_SHAPES;
  const said = shapes.reduce<FreeHeading | null>((found, shape) => found ?? shape(text), null);
  return said ?? { date: null, kind: null, title: unescapeMarkdown(oneLine(text)), starts: null };
}

export function nodesOf(scan: Scan, cache: HeadingCache): Node[] {
  const { lines, kinds } = scan;
  const saidBy = (heading: Heading) => {
    const known = cache.get(heading.text);
    if (known) return known;
    // A copy, so that the cache does not keep this whole version of the log in memory.
    const text = structuredClone(heading.text);
    const said = readHeading(text);
    cache.set(text, said);
    return said;
  };
  // A rule straight under an entry's last line is no heading, though CommonMark takes it for one.
  const headings = scan.headings.filter(
    (heading) => !heading.underlined || saidBy(heading).starts === 'always' || !isSeparator(scan, heading),
  );
  return headings.map((heading, n): Node => {
    const [said, end] = [saidBy(heading), headings[n + 1]?.index ?? lines.length];
    let first = pastHeading(heading);
    while (first < end && (kinds[first] === 'blank' || kinds[first] === 'rule')) first += 1;
    const signed = said.starts === 'always' && (!!said.number || !AMENDS.test(said.title));
    const node = { heading, said, date: said.date, first, end, signed, hasReason: false, decides: false };
    const saysAll = node.signed && (node.date !== null || !said.number);
    return saysAll || TEMPLATE.test(heading.text)
      ? node
      : { ...withBylines(scan, node), decides: statesDecision(scan, node, headings, n) };
  });
}

/** By its heading, a label, or the sub-headings that an ADR has. `n` is its place among the headings. */
function statesDecision(
  { lines, kinds }: Scan,
  { heading, first, end }: Node,
  headings: Heading[],
  n: number,
): boolean {
  const body = lines.slice(first, end).filter((_, offset) => kinds[first + offset] === 'text');
  if (/^\W{0,2}[[<].*[\]>]\W{0,2}$/.test(heading.text) || SHOWS_HOW.test([heading.text, ...body].join('\n')))
    return false;
  const isOfEntry = (line: string, at: number) =>
    DECISION_LABEL.test(line) || (at < BYLINE_WITHIN && fieldLabel(line)?.name === 'status');
  if (NAMES_DECISION.test(heading.text) || body.some(isOfEntry)) return true;
  const parts: string[] = [];
  for (let at = n + 1; heading.level > 1 && headings[at]?.level === heading.level + 1; at += 1)
    parts.push(headings[at]?.text ?? '');
  return [/^\W*(?:context|konteks)\W*$/i, /^\W*(?:decision|keputusan)\W*$/i].every((name) =>
    parts.some((part) => name.test(part)),
  );
}

function withBylines({ lines, kinds }: Scan, node: Node): Node {
  const textAt = (index: number) => (index < node.end && kinds[index] === 'text' ? (lines[index] ?? '') : '');
  const opening = textAt(node.first);
  const dateInLine = BYLINE.test(opening) ? null : findDate(DATE_IN_LINE.exec(opening)?.[1] ?? '');
  let [date, signed, hasReason] = [node.date ?? dateInLine, node.signed || dateInLine !== null, false];
  for (let index = node.first; index < node.end; index += 1) {
    const line = textAt(index);
    const byline = index < node.first + BYLINE_WITHIN ? BYLINE.exec(line) : null;
    if (byline?.[1]) date ??= findDate(line);
    if (byline && (!byline[1] || /\d{4}/.test(line))) signed = true;
    hasReason ||= fieldLabel(line)?.name === 'why';
  }
  return { ...node, date, signed, hasReason };
}
