import { blocksOf, type Block } from '../../markdown/blocks.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import { oneLine } from '../../text.ts';

/** A named value: a front matter key, a `Name: value` line or a table row. */
export interface Property {
  /** In lower case, with spaces and punctuation left out: `reviewby` for `review-by` and `reviewBy`. */
  name: string;
  value: string;
  /** Line indexes: the first, and the one past the last. */
  start: number;
  end: number;
  /** Where the value starts on the first line. */
  column: number;
  where: 'front matter' | 'head' | 'body';
}

export interface Section {
  /** Folded like a property's name. */
  name: string;
  heading: Heading;
  /** Its own paragraphs and list items, up to the next heading. */
  blocks: Block[];
}

/** The shape that all kinds of record share. */
export interface Outline {
  /** The number of lines that the front matter takes. */
  frontMatter: number;
  title: Heading | undefined;
  properties: Property[];
  sections: Section[];
}

const YAML_KEY = /^["']?(\w[\w -]{0,40})["']?\s?:(?:\s+|$)/;
const LABEL =
  /^\s{0,8}(?:(?:[-*+>]|#{2,6})\s{1,4})?[*_]{0,2}(\p{L}[\p{L} _-]{0,30}?)[*_]{0,2}\s?[:：](?:[*_]{1,2}(?=\s|$))?\s*/u;
const TABLE_ROW = /^\s{0,3}\|\s{0,80}[*_]{0,2}(\p{L}[\p{L} -]{0,30}?):?[*_]{0,2}\s{0,80}\|\s*/u;
const PROSE = /^(?:why|expect|cancel|revisit|batal)/;
const WRAPPED_FROM = 60;
/** MADR's `<!-- optional -->`, which a formatter has wrapped onto a line of its own. */
const WRAPPED_COMMENT = /^ {2,4}<!--[^>]{0,500}-->\s*$/;
const HEAD_SECTIONS = /^(?:meta(?:data)?|status.*|date.*)$/;

export const withoutComments = (text: string): string => text.replace(/<!--[^]{0,500}?-->/g, '');
const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const sectionName = ({ text }: Heading) => fold(withoutComments(text).replace(/^[\d.]+ /, ''));

export function outlineOf(scan: Scan): Outline {
  const { lines, kinds, headings } = scan;
  const frontMatter = kinds[0] === 'hidden' && lines[0]?.trimEnd() === '---' ? closingLine(lines) + 1 : 0;
  const [first] = headings;
  const isTitle = first && (first.level === 1 || (first.level < (headings[1]?.level ?? 0) && !isSection(first)));
  const title = isTitle || /^adr\W{0,2}\d/i.test(first?.text ?? '') ? first : undefined;
  const sections = headings.flatMap((heading, n) => {
    const blocks = blocksOf(scan, heading.index + (heading.underlined ? 2 : 1), headings[n + 1]?.index ?? lines.length);
    return heading === title ? [] : { name: sectionName(heading), heading, blocks };
  });
  const bodyStart = sections.find(({ name }) => !HEAD_SECTIONS.test(name))?.heading.index ?? lines.length;
  const properties = [...yamlProperties(lines, frontMatter - 1), ...lineProperties(scan, bodyStart, title)];
  return { frontMatter, title, properties, sections };
}

const isSection = (heading: Heading) => /^(?:status|context|decision)/.test(sectionName(heading));
const closingLine = (lines: string[]) => lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');

/** Read by lines, since a status must be rewritten in place, and a slip elsewhere in the YAML must not hide it. */
function yamlProperties(lines: string[], last: number): Property[] {
  const properties: Property[] = [];
  for (let start = 1; start < last; start += 1) {
    const [label, name] = YAML_KEY.exec(lines[start] ?? '') ?? [];
    if (!label || !name) continue;
    let end = start + 1;
    while (end < last && /^(?:\s+\S|- )/.test(lines[end] ?? '')) end += 1;
    const raw = oneLine(lines.slice(start, end).join(' ').slice(label.length)).replace(/^[>|][+-]? /, '');
    const value = /^(["'])(.*)\1(?: #.*)?$/.exec(raw)?.[2] ?? raw.replace(/(?:^| )#(?!\d).*/, '');
    properties.push({ name: fold(name), value, start, end, column: label.length, where: 'front matter' });
  }
  return properties;
}

/** Prose runs on over the next lines. A short value does only where it was plainly wrapped: what follows it is frozen. */
function continues({ name, value }: Property, above: string, line: string): boolean {
  if (!/^\s*(?![-*+]\s|\d+[.)]\s)[^\s|#]/.test(line)) return false;
  return (
    PROSE.test(name) || /^[\s[]/.test(line) || above.length >= WRAPPED_FROM || value === '' || /\bby$/i.test(above)
  );
}

function lineProperties({ lines, kinds }: Scan, bodyStart: number, title: Heading | undefined): Property[] {
  const properties: Property[] = [];
  lines.forEach((line, start) => {
    const open = properties.at(-1);
    if (open?.end === start && WRAPPED_COMMENT.test(line)) open.end += 1;
    if ((kinds[start] !== 'text' && kinds[start] !== 'heading') || start === title?.index) return;
    const row = TABLE_ROW.exec(line);
    const [label, name] = row ?? LABEL.exec(line) ?? [];
    if (label && name) {
      const value = withoutComments(line.slice(label.length).split(row ? '|' : '\n')[0] ?? '').trim();
      const where = start < bodyStart ? 'head' : 'body';
      properties.push({ name: fold(name), value, start, end: start + 1, column: label.length, where });
    } else if (open?.end === start && kinds[start - 1] === 'text' && continues(open, lines[start - 1] ?? '', line)) {
      open.value += ` ${withoutComments(line).trim()}`;
      open.end += 1;
    }
  });
  return properties;
}
