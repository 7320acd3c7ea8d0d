import { lastLine, type Span } from '../log/span.ts';
import type { Block, HeadingCache, Node } from './shape.ts';
import type { LogKind } from '../../logs/entry.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';
import { type Scan, pastHeading } from '../../markdown/scan.ts';
import { BLOCK_SHAPES } from '../shapes.ts';
import { nodesOf } from './outline.ts';
import { readSection } from './section.ts';

// A free log is read in two steps. Its headings are sorted into entries, groups of entries and parts of entries. Then
// the rows and lines outside those entries become entries too.

/** Headings that divide an entry. */
const PART =
  /^\W{0,4}(?:context|background|problem|decisions?|what|why|summary|rationale|status|konteks|keputusan)\W{0,4}$/i;
const PERIOD = /^(?:Q\d )?\d{4}(?:\W?[QW]\d\d?)?$/i;
const NOT_YET_DECIDED =
  /^\W{0,4}(?:(?:open|pending|proposed|undecided|draft)(?: (?:decisions?|questions?))?|proposals|usulan|belum diputuskan)\W{0,4}(?:\(.*\))?$/i;
/** Deeper headings divide an entry, dated or not. */
const DEEPEST_WITHIN = 3;

/** A heading, with the groups that it stands in. */
interface Placed {
  node: Node;
  groups: Node[];
  isEntry: boolean;
  /** The index past its last line, with all its parts. */
  end: number;
}

export function freeSpans(scan: Scan, cache: HeadingCache, { settings }: LogKind): Span[] {
  const [nodes, team] = [nodesOf(scan, cache), settings?.statuses ?? {}];
  const numbers = new Set(nodes.flatMap(({ said }) => said.number ?? []));
  const blocks = Object.values(BLOCK_SHAPES).flatMap((shape) => shape.blocks(scan, { nodes, numbers, team }));
  const blockAt = new Map(blocks.map((block) => [block.start, block]));
  const spans: Span[] = [];
  const addBlocks = (from: number, to: number, groups: Node[]) => {
    for (let index = from; index < to && blockAt.size > 0; index += 1) {
      const block = index >= (spans.at(-1)?.end ?? 0) && blockAt.get(index);
      if (block)
        spans.push({
          ...block,
          place: { ...block.place, ...placeAmong(groups, `${block.context ?? 'lines'}\n`, block) },
        });
    }
  };

  addBlocks(0, nodes[0]?.heading.index ?? scan.lines.length, []);
  for (const { node, groups, isEntry, end } of placeHeadings(nodes, blockAt)) {
    const start = node.heading.index;
    const own = isEntry && start >= (spans.at(-1)?.end ?? 0) ? sectionEnd(scan, start, end, blockAt) : start;
    if (own > start) {
      const last = lastLine(scan, pastHeading(node.heading), own);
      const read = (text: string) => readSection(scan, node, last, text, team);
      const span = { start, end: last, read };
      spans.push({ ...span, place: { ...placeAmong(groups, '', span), date: dateOf(node, groups) } });
    }
    addBlocks(own, end, isEntry ? groups : [...groups, node]);
  }
  return spans;

  /** An entry with no status of its own is a proposal under a heading that says so. */
  function placeAmong(groups: Node[], kind: string, { start, end }: Span): Span['place'] {
    const group = kind + groups.flatMap(topicOf).join('\n');
    const isOpen = groups.some(({ said }) => NOT_YET_DECIDED.test(said.title));
    const hasStatus = () =>
      /status/i.test(kind) || scan.lines.slice(start, end).some((line) => fieldLabel(line)?.name === 'status');
    return isOpen && !hasStatus() ? { group, status: null, undecided: true } : { group };
  }
}

/** The headings that start an entry or a group. The others are parts of the entry above them. */
function placeHeadings(nodes: Node[], blockAt: ReadonlyMap<number, Block>): Placed[] {
  const placed: Placed[] = [];
  let groups: Node[] = [];
  for (const [n, node] of nodes.entries()) {
    const { heading, said, signed } = node;
    const [last, next] = [placed.at(-1), nodes[n + 1]];
    const child = next && next.heading.level > heading.level ? next : undefined;
    const isGroup = groupsHeadings(node, child) || groupsBlocks(node, blockAt);
    const breaksOut = heading.level <= DEEPEST_WITHIN && (isGroup ? isBare(node) || said.starts !== null : signed);
    const isPart = last?.isEntry === true && heading.level > last.node.heading.level;
    if (isPart && (!breaksOut || (!signed && !groupsHeadings(node, child)))) {
      // A heading with only an entry below it belongs to that.
      if (!isBare(node) || !child?.signed) last.end = node.end;
      continue;
    }
    groups = groups.filter((group) => group.heading.level < heading.level);
    const isTitle = n === 0 && heading.level === 1 && said.starts !== 'always';
    const decides = node.decides && !child?.decides && !child?.hasReason;
    const isMarked = signed || node.hasReason || decides || said.starts !== null || dateFrom(groups) !== null;
    const isEntry = isMarked && !isGroup && !isTitle;
    placed.push({ node, groups, isEntry, end: node.end });
    if (!isEntry) groups = [...groups, node];
  }
  return placed;
}

const isBare = ({ first, end }: Node) => first === end;

/** It has nothing but its date to say, or nothing of an entry while the heading below it does. */
function groupsHeadings(node: Node, child: Node | undefined): boolean {
  if (!child) return false;
  if (child.signed) return isBare(node) || !(node.signed || node.hasReason);
  if (!isBare(node) || PART.test(child.said.title)) return false;
  const { starts, title, number, mayGroup } = node.said;
  return mayGroup ?? (starts === 'always' ? !title && !number : starts !== null && child.hasReason);
}

/** Rows or lines below a heading are the entries, unless the heading is surely one itself. */
function groupsBlocks({ said, signed, first, end }: Node, blockAt: ReadonlyMap<number, Block>): boolean {
  if (signed) return !said.title && !said.number && blockAt.get(first)?.standsAlone === true;
  if (said.starts !== null && !said.mayGroup) return false;
  for (let index = first; index < end && blockAt.size > 0; index += 1)
    if (blockAt.has(index) && (index === first || blockAt.get(index)?.standsAlone)) return true;
  return false;
}

/** A section ends early at a row or line that stands alone, or that a rule sets apart. */
function sectionEnd({ kinds }: Scan, start: number, end: number, blockAt: ReadonlyMap<number, Block>): number {
  let paragraph = start;
  for (let index = start + 1; index < end && blockAt.size > 0; index += 1) {
    if (kinds[index] === 'text' && kinds[index - 1] !== 'text') paragraph = index;
    const block = blockAt.get(index);
    const isSetApart = () => kinds.slice(start + 2, paragraph).findLast((kind) => kind !== 'blank') === 'rule';
    // A table's head goes with its rows.
    if (block && (block.standsAlone || isSetApart())) return block.context ? Math.max(paragraph, index - 2) : index;
  }
  return end;
}

/** The date of the nearest group, where that group is one of time. */
function dateFrom(groups: Node[]): string | null {
  const { said, heading } = groups.at(-1) ?? {};
  const isOfTime = said && (said.mayGroup ? heading?.level !== 1 : said.starts === 'always' && !said.title);
  return isOfTime ? said.date : null;
}

const dateOf = (node: Node, groups: Node[]) => node.date ?? dateFrom(groups);

/** A log that is grouped by time has one order all through. */
const topicOf = ({ said: { date, starts, title, mayGroup } }: Node) =>
  date !== null || (starts !== null && !mayGroup) || PERIOD.test(title) ? [] : title;
