import { parseMonth } from '../../text/dates.ts';
import type { Scan } from '../../markdown/scan.ts';
import { lastLine, type Span } from '../fields/spans.ts';
import { nodesOf, type HeadingCache, type Node } from './outline.ts';

const SECTION =
  /^\W{0,4}(?:context|background|problem|decisions?|what|why|summary|rationale|konteks|keputusan)\W{0,4}$/i;
const PERIOD = /^(?:Q\d )?\d{4}(?:\W?[QW]\d\d?)?$/i;
/** Deeper headings divide an entry, dated or not. */
const DEEPEST_WITHIN = 3;

/**
 * An entry starts at a heading that is dated or signed. Outside another entry, it also starts at one that has a `Why:`
 * line, or that stands under a heading which is only a date. Other headings group entries, or divide one.
 */
export function freeSpans(scan: Scan, cache: HeadingCache): Span[] {
  const nodes = nodesOf(scan, cache);
  const spans: Span[] = [];
  const groups: Node[] = [];
  let open: Span | undefined;
  let group = '';

  for (const [n, node] of nodes.entries()) {
    const { heading, dated, bare, signed } = node;
    const next = nodes[n + 1];
    const child = next && next.heading.level > heading.level ? next : undefined;
    const isDay = dated === 'first' && !node.title && bare && child !== undefined && !SECTION.test(child.title);
    const isGroup = isDay || (child?.signed === true && (bare || !(signed || node.hasReason)));
    const isInside = open !== undefined && heading.level > open.heading.level;
    const breaksOut = heading.level <= DEEPEST_WITHIN && (isGroup ? bare || dated !== null : signed);

    if (!isInside || breaksOut) {
      const depth = groups.length;
      while ((groups.at(-1)?.heading.level ?? 0) >= heading.level) groups.pop();
      const parent = groups.at(-1);
      const date = node.date ?? (parent?.dated === 'first' && !parent.title ? parent.date : null);
      const isTitle = n === 0 && heading.level === 1 && dated !== 'first';
      const isEntry = !isGroup && !isTitle && (signed || node.hasReason || (dated ?? date) !== null);
      if (!isEntry) groups.push(node);
      if (!isEntry || groups.length !== depth) group = groups.flatMap(topicOf).join('\n');
      open = isEntry ? { heading, end: 0, date, group } : undefined;
      if (open) spans.push(open);
    }
    // A heading with only an entry below it belongs to that.
    if (open && (!bare || !child?.signed || open.end === 0)) open.end = next?.heading.index ?? scan.lines.length;
  }
  for (const span of spans) span.end = lastLine(scan, span.heading, span.end);
  return spans;
}

/** A log that is grouped by time has one order all through. */
const topicOf = ({ dated, title }: Node) => (dated !== null || parseMonth(title) || PERIOD.test(title) ? [] : title);
