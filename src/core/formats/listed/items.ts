import { isPlaceholder } from '../../logs/vague.ts';
import { fieldLabel, isFileDate } from '../../logs/vocabulary.ts';
import { pastHeading, type Scan } from '../../markdown/scan.ts';
import { locateDate } from '../../text/dates.ts';
import { oneLine, wordsOf } from '../../text/strings.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { MARGIN, nestedEnd, readLines } from '../free/lines.ts';
import type { Block, BlockShape, Node, Surroundings } from '../free/shape.ts';
import { lastLine } from '../log/span.ts';
import { leadingNumber } from '../numbered/heading.ts';

const ITEM = /^ ?(?:[-*+]|\d{1,9}[.)])\s+\S/;
const NAMES_DECISIONS =
  /^(?!.*\b(?:how|about|related|\p{L}+ing|cara|terkait) )(?:\S+ ){0,3}(?:decisions?|keputusan)(?: (?:log|made|register|md))?$/u;
/** A task, a link of an index, or a template's blank. */
const NO_DECISION = /^[*_`]{0,2}(?:[[<(]|(?:[Nn]o decisions?|[Bb]elum ada)\b)|YYYY/;
const LABELLED = /^[*_]{0,2}\p{L}[\p{L} ]{0,24}[*_]{0,2}:/u;
/** Items with such labels are together one decision. */
const PART = /^[*_]{0,2}(?:title|topic|context|what|decision|judul|konteks|keputusan)[*_]{0,2}:/i;
const LAST_BRACKET = /[([]([^()[\]]{6,60})[)\]][.*_]*$/;
/** A deeper date is a step within an entry. */
const DEEPEST_PERIOD = 3;

/** A list with an item for each decision. */
export const listed: BlockShape = { blocks: listedItems };

interface Item {
  start: number;
  end: number;
  /** Its first paragraph, without the bullet. */
  words: string;
}

/** The items that have a number or a date of their own, or whose heading says that they are decisions. */
function listedItems(scan: Scan, { nodes, numbers, team }: Surroundings): Block[] {
  return [undefined, ...nodes].flatMap((node, n) => {
    // Its section is surely an entry, and has its lists as its own.
    if (node?.signed && (node.said.title || node.said.number)) return [];
    const heading = node?.heading;
    const [from, to] = [heading ? pastHeading(heading) : 0, nodes[n]?.heading.index ?? scan.lines.length];
    const items = itemsIn(scan, from, to);
    const [first] = items;
    if (!first) return [];
    const leadIn = scan.lines.slice(from, first.start).filter((_, at) => scan.kinds[from + at] === 'text');
    const kind = listKind(node, leadIn, first);
    const isDecision = ({ words }: Item) => {
      const number = leadingNumber(words)?.number;
      if (NO_DECISION.test(words) || isPlaceholder(words) || isFileDate(words) || numbers.has(number ?? ''))
        return false;
      // Below the title, `Owner: Ani` is a fact about the file.
      const isListed = kind === 'named' && !(heading?.level === 1 && LABELLED.test(words));
      return isListed || number !== undefined || closingDate(words) !== null;
    };
    // All that a day or a month has is frozen, so there an item reaches to the next.
    const entries =
      kind === 'period'
        ? items.map(({ start }, at) => ({ start, end: items[at + 1]?.start ?? to }))
        : items.filter(isDecision);
    return entries.map(({ start, end }) => ({
      start,
      end: lastLine(scan, start + 1, end),
      standsAlone: kind === 'period' && (heading?.level ?? 0) <= DEEPEST_PERIOD,
      ...(kind === 'period' && { place: { date: node?.said.date } }),
      read: (text) => readItem(text, team),
    }));
  });
}

/** An item such as `- Status: accepted` goes with the one above it. */
function itemsIn(scan: Scan, from: number, to: number): Item[] {
  const items: Item[] = [];
  for (let start = from; start < to; start += 1) {
    const [line = '', above] = [scan.lines[start], items.at(-1)];
    if (scan.kinds[start] !== 'text' || !ITEM.test(line)) continue;
    const end = nestedEnd(scan, start, () => false);
    if (above && fieldLabel(line)) above.end = end;
    else items.push({ start, end, words: openingOf(scan.lines.slice(start, end).join('\n')) });
    start = end - 1;
  }
  return items;
}

/** A list that a colon introduces is about something else, such as how the log is kept. */
function listKind(node: Node | undefined, leadIn: string[], first: Item): 'period' | 'named' | undefined {
  if (PART.test(first.words) || fieldLabel(first.words) || /:[*_\s]*$/.test(leadIn.at(-1) ?? '')) return undefined;
  if (!node || NAMES_DECISIONS.test(wordsOf(node.heading.text).join(' '))) return 'named';
  const { date, title, number } = node.said;
  return leadIn.length === 0 && date && !title && !number ? 'period' : undefined;
}

const openingOf = (text: string) => oneLine(text.replace(MARGIN, '').split(/\n\s*(?:\n|[-*+] )/, 1)[0] ?? '');
const closingDate = (words: string) => locateDate(LAST_BRACKET.exec(words.slice(-80))?.[1] ?? '')?.date ?? null;

const readItem = (text: string, team: TeamWords) => ({
  ...readLines(text, { date: closingDate(openingOf(text)), end: MARGIN.exec(text)?.[0].length ?? 0 }, team),
  shape: 'listed',
});
