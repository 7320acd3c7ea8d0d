import type { UnreadableFile } from '../files/files.ts';
import { message } from '../messages/message.ts';
import { splitLines, trimCharacters } from '../text/strings.ts';
import { frontMatterLength } from '../text/front-matter.ts';

// A line scanner for block structure. remark is the judge of Markdown, but takes seconds on a large log;
// a property test holds the two to the same headings.

const MAX_NESTING = 50;

/** `hidden` is front matter, an HTML comment or a raw HTML block; `rule` is a thematic break or an underline. */
export type LineKind = 'blank' | 'text' | 'heading' | 'rule' | 'fence' | 'hidden';

export interface Heading {
  /** Index into `lines`. */
  index: number;
  level: number;
  text: string;
  underlined: boolean;
}

export interface Scan {
  lines: string[];
  kinds: LineKind[];
  headings: Heading[];
  /** The lines on which items of top-level lists start. */
  items: number[];
  /** A fence or comment that runs to the end of the file. */
  unclosed: { index: number; kind: 'fence' | 'hidden' } | null;
  /** The first line that nests past the limit. Scanning stops there. */
  tooDeep: number | null;
}

interface Block {
  index: number;
  kind: 'fence' | 'hidden';
  /** The block also ends where a line is indented less than this, as its list item does. */
  indent: number;
  endsAt: (content: string, indent: number) => boolean;
}

const HEADING = /^(#{1,6})(?:\s|$)/;
const RULE = /^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/;
const UNDERLINE = /^(?:={2,}|-{2,})[ \t]*$/;
const BULLET = /^(?:[-*+]|\d{1,9}[.)])(?:[ \u00a0]{1,4}(?! )|\s|$)/;
const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/y;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
/** The blocks of HTML, comments aside, that run on over blank lines: how each opens, and what closes it. */
const RAW_HTML: [RegExp, string][] = [
  ...['pre', 'script', 'style', 'textarea'].map((tag): [RegExp, string] => [
    new RegExp(`^<${tag}(?=[\\s>]|$)`, 'i'),
    `</${tag}>`,
  ]),
  [/^<\?/, '?>'],
  [/^<!\[CDATA\[/, ']]>'],
  [/^<![a-z]/i, '>'],
];
const MAY_START_BLOCK = /^[-*+_=#>`~<\d]/;

export function scanMarkdown(text: string): Scan {
  const lines = splitLines(text);
  const scan: Scan = { lines, kinds: frontMatter(lines), headings: [], items: [], unclosed: null, tooDeep: null };
  const { kinds } = scan;
  /** Where the content of each open list item starts. */
  const list: number[] = [];
  let block: Block | null = null;

  for (let index = kinds.length; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const content = line.trimStart();
    const indent = content === line ? 0 : widthOf(line.slice(0, line.length - content.length));
    if (block && (content === '' || indent >= block.indent)) {
      kinds.push(block.kind);
      if (block.endsAt(content, indent)) block = null;
      continue;
    }
    block = null;
    if (content === '') {
      kinds.push('blank');
      continue;
    }
    const inParagraph = kinds[index - 1] === 'text';
    if (!MAY_START_BLOCK.test(content)) {
      if (!inParagraph) closeItems(list, indent);
      kinds.push('text');
      continue;
    }

    const heading = indent < 4 ? HEADING.exec(content)?.[1] : undefined;
    if (heading) {
      scan.headings.push({ index, level: heading.length, text: headingText(content, heading), underlined: false });
      closeItems(list, indent);
      kinds.push('heading');
    } else if (indent < 4 && UNDERLINE.test(content) && list.length === 0 && isLoneLine(scan, index - 1)) {
      const level = content.startsWith('=') ? 1 : 2;
      scan.headings.push({ index: index - 1, level, text: (lines[index - 1] ?? '').trim(), underlined: true });
      kinds.push('rule');
    } else if (RULE.test(content) && content.replace(/\s/g, '').length >= 3) {
      closeItems(list, indent);
      kinds.push('rule');
    } else {
      const bullet = BULLET.exec(content)?.[0] ?? '';
      const inner = content.slice(bullet.length);
      if (bullet || !inParagraph || FENCE.test(inner) || /^[<>]/.test(inner)) closeItems(list, indent);
      if (list.length + containersIn(content) > MAX_NESTING) return { ...scan, tooDeep: index };
      if (bullet && (indent < 4 || list.length > 0)) {
        if (list.length === 0) scan.items.push(index);
        list.push(indent + Math.max(bullet.length, 2));
      }
      const opened = openBlock(inner, index, list.at(-1) ?? (indent < 4 ? 0 : 4));
      kinds.push(opened?.kind ?? 'text');
      block = opened?.kind === 'hidden' && opened.endsAt(inner, indent) ? null : opened;
    }
  }
  return { ...scan, unclosed: block && { index: block.index, kind: block.kind } };
}

/** With a blank line below it, a leading `---` is a rule. */
const frontMatter = (lines: string[]) =>
  new Array<LineKind>(lines[1]?.trim() ? frontMatterLength(lines) : 0).fill('hidden');

const widthOf = (space: string) => (space.includes('\t') ? space.replace(/ {0,3}\t/g, '    ') : space).length;

function closeItems(list: number[], indent: number): void {
  while ((list.at(-1) ?? 0) > indent) list.pop();
}

function headingText(content: string, marks: string): string {
  const text = content.slice(marks.length).trimEnd();
  const open = trimCharacters(text, '#');
  return (/\s$/.test(open) ? open : text).trim();
}

/** Only a paragraph of one line is taken for an underlined heading: under several, `---` is a separator. */
const isLoneLine = ({ kinds, lines }: Scan, index: number) =>
  kinds[index] === 'text' && kinds[index - 1] !== 'text' && !/^(?: {4}|\t| *>)/.test(lines[index] ?? '');

function containersIn(content: string): number {
  let count = 0;
  CONTAINER.lastIndex = 0;
  while (count <= MAX_NESTING && CONTAINER.test(content)) count += 1;
  return count;
}

function openBlock(content: string, index: number, indent: number): Block | null {
  const fence = FENCE.exec(content)?.[0];
  if (fence) {
    const closes = (line: string) => line.startsWith(fence) && trimCharacters(line.trimEnd(), fence) === '';
    const deepest = indent === 4 ? Infinity : indent + 3;
    return { index, indent, kind: 'fence', endsAt: (line, width) => width <= deepest && closes(line) };
  }
  if (content.startsWith('<!--')) {
    return { index, indent, kind: 'hidden', endsAt: (line) => line.lastIndexOf('-->') > line.lastIndexOf('<!--') };
  }
  const end = content.startsWith('<') && RAW_HTML.find(([start]) => start.test(content))?.[1];
  return end ? { index, indent, kind: 'hidden', endsAt: (line) => line.toLowerCase().includes(end) } : null;
}

/** A file whose scan stopped at the line with this index. */
export const tooDeepFile = (path: string, index: number): UnreadableFile => ({
  path,
  problem: message('file.tooDeep', { path, levels: MAX_NESTING, line: index + 1 }),
  fix: message('file.tooDeep.fix'),
});

/** The index of the first line below a heading. */
export const pastHeading = ({ index, underlined }: Heading): number => index + (underlined ? 2 : 1);
