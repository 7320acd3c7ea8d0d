import { blocksOf, type Block } from '../../markdown/blocks.ts';
import { type Heading, type Scan, pastHeading } from '../../markdown/scan.ts';
import { oneLine } from '../../text/strings.ts';
import { frontMatterLength, keysOf } from '../../text/front-matter.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { readPhrase } from '../foreign/status.ts';

/** Offsets into a record's text: the first character, and the one past the last. */
export interface Span {
  from: number;
  to: number;
}

/** A named value: a front matter key, a `Name: value` in a line, or a table cell. The span is that of the value. */
export interface Property extends Span {
  /** In lower case, with spaces and punctuation left out: `reviewby` for `review-by` and `reviewBy`. */
  name: string;
  value: string;
  /** The offset of its name, or of its value where the name heads a column. */
  label: number;
  /** The index of its first line. */
  line: number;
  /** The head is what stands above the first section, and the sections that only hold such values. */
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
export interface Outline extends Scan {
  text: string;
  /** The offset of each line, and that past the last. */
  offsets: number[];
  /** The number of lines that the front matter takes. */
  frontMatter: number;
  title: Heading | undefined;
  /** The paragraphs and list items above the first heading other than the title. */
  opening: Block[];
  /** The index of the line on which the head ends. */
  bodyStart: number;
  properties: Property[];
  sections: Section[];
  team: TeamWords;
}

const NAME = String.raw`\p{L}[\p{L} _-]{0,30}?`;
const LABEL = new RegExp(
  String.raw`^(\s{0,8}(?:(?:[-*+>]|[#=]{2,6})\s{1,4}){0,2})(?:[^\p{L}\p{N}\p{P}\s|]{1,3}\s)?:?[*_]{0,2}(${NAME})[*_]{0,2}\s?(?:::?|：)(?:[*_]{1,2}(?=\s|$))?\s*`,
  'u',
);
/** A name with no colon, whose value is on the next line: a list table, a definition list, a bold paragraph. */
const LONE_LABEL = /^(\s{0,8}(?:\* - |h?\|\s?)?)[*_]{0,2}(status|date):?[*_]{0,2}\s*$/i;
const COMMON_NAME =
  'Status|Date(?: [A-Z][a-z]{1,12})?|Tanggal|Deciders?|Authors?|Owners?|Review|Tags|Created|Last [Uu]pdated|Updated';
const LABEL_IN_LINE = new RegExp(
  String.raw`(?<=[\s>|·•])(?:(\*\*|__)(${NAME})(?::\1|\1:)|[*_]?(${COMMON_NAME})[*_]?:[*_]?)\s*`,
  'gu',
);
const KNOWN_NAME = new RegExp(`^(?:${COMMON_NAME}|id|title|scope|supersedes)$`, 'i');
const RECORD_COLUMN = /^(?:adr(?:id|no|number)?|record|no|number|nomor|judul|version|versi|revision)$/;
const TABLE_RULE = /^[\s|:+=-]+$/;
const PROSE = /^(?:why|expect|cancel|revisit|batal)/;
const WRAPPED_FROM = 60;
const HEAD_SECTION = /^(?:meta(?:data)?|date|tanggal)$/;
const STATUS_NAME =
  /^(?:(?:current|decision|adr|riwayat)?status|status(?:history|anddate|keputusan)|statut|estado|estatus|stato|durum|статус|状态|狀態|ステータス|상태)$/;
const OPTIONS = /^(?:considered)?(?:option|alternati[fv]|opsi|pilihan)/;

export const withoutComments = (text: string): string => text.replace(/<!--[^]{0,500}?-->/g, '');
export const isStatusName = (name: string): boolean => STATUS_NAME.test(name);
export const isStatusSection = ({ name }: Section): boolean => isStatusName(name);
export const spanOf = ({ offsets }: Outline, { start, end }: Pick<Block, 'start' | 'end'>): Span => ({
  from: offsets[start] ?? 0,
  to: (offsets[end] ?? 1) - 1,
});
export const lineAt = ({ offsets }: Outline, offset: number): number => offsets.findLastIndex((at) => at <= offset);

const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const sectionName = ({ text }: Heading) => fold(withoutComments(text).replace(/^[\d.]+ /, ''));
const isSection = (heading: Heading) => /^(?:status|context|konteks|decision(?!\d))/.test(sectionName(heading));

export function outlineOf(scan: Scan, team: TeamWords): Outline {
  const { lines, kinds, headings } = scan;
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + line.length + 1);
  const frontMatter = kinds[0] === 'hidden' ? frontMatterLength(lines) : 0;
  const [first] = headings;
  const isTitle = first && (first.level === 1 || (first.level < (headings[1]?.level ?? 0) && !isSection(first)));
  const title =
    (isTitle && sectionName(first) !== 'status') || /^adr\W{0,2}\d/i.test(first?.text ?? '') ? first : undefined;
  const blocksBetween = (from: number, to = lines.length) =>
    blocksOf(scan, from, to).filter(({ start }) => kinds[start] === 'text');
  let options: Heading | undefined;
  const sections = headings.flatMap((heading, n) => {
    if (heading === title) return [];
    const blocks = blocksOf(scan, pastHeading(heading), headings[n + 1]?.index ?? lines.length);
    const name = sectionName(heading);
    if (heading.level <= (options?.level ?? 6)) options = OPTIONS.test(name) ? heading : undefined;
    // The status of one option is not the record's.
    return { name: options && isStatusName(name) ? `option${name}` : name, heading, blocks };
  });
  const isInHead = (section: Section) =>
    isStatusSection(section) ||
    HEAD_SECTION.test(section.name) ||
    /^\W*(?:status|date)\W*:/i.test(section.heading.text);
  const outline: Outline = {
    ...scan,
    text: lines.join('\n'),
    offsets,
    frontMatter,
    title,
    opening: blocksBetween(title ? pastHeading(title) : frontMatter, sections[0]?.heading.index),
    bodyStart: sections.find((section) => !isInHead(section))?.heading.index ?? lines.length,
    properties: [],
    sections,
    team,
  };
  outline.properties = [...yamlProperties(outline), ...textProperties(outline)];
  return outline;
}

const yamlProperties = (outline: Outline): Property[] =>
  keysOf(outline.lines.slice(0, outline.frontMatter)).map((key) => {
    const { from: label, to } = spanOf(outline, key);
    return {
      name: fold(key.name),
      value: key.value,
      label,
      from: label + key.column,
      to,
      line: key.start,
      where: 'front matter',
    };
  });

/** Prose runs on over the next lines. A short value does only where it was plainly wrapped. */
function continues(name: string, value: string, above: string, line: string): boolean {
  if (value.trim() === '' && /^\s*(?:\||- )/.test(line) && LONE_LABEL.test(above)) return true;
  if (!/^\s*(?![-*+]\s|\d+[.)]\s)[^\s|#]/.test(line)) return false;
  return PROSE.test(name) || /^[\s[]/.test(line) || above.length >= WRAPPED_FROM || !value || /\bby$/i.test(above);
}

function textProperties(outline: Outline): Property[] {
  const { lines, kinds, offsets, text, title, bodyStart, team } = outline;
  const properties: Property[] = [];
  const add = (name: string, line: number, label: number, { from, to }: Span) =>
    properties.push({ name: fold(name), value: '', label, from, to, line, where: line < bodyStart ? 'head' : 'body' });

  for (let index = outline.frontMatter; index < lines.length; index += 1) {
    if ((kinds[index] !== 'text' && kinds[index] !== 'heading') || index === title?.index) continue;
    const line = lines[index] ?? '';
    const [at, to] = [offsets[index] ?? 0, (offsets[index + 1] ?? 1) - 1];
    const isHeading = kinds[index] === 'heading' || kinds[index + 1] === 'rule';
    const [label, marks = '', name] = LABEL.exec(line) ?? (isHeading ? null : LONE_LABEL.exec(line)) ?? [];
    const open = properties.at(-1);
    const isValue = open?.from === at - 1 && LONE_LABEL.test(lines[index - 1] ?? '');
    const rows = label || isValue ? [] : tableAt(outline, index);
    if (rows.length > 0) {
      for (const cell of tableProperties(rows, team)) add(cell.name, cell.line, cell.label, cell);
      index = rows.at(-1)?.[0]?.line ?? index;
      continue;
    }
    if (label && name) add(name, index, at + marks.length, { from: at + label.length, to });
    else if (open?.to === at - 1 && continues(open.name, text.slice(open.from, open.to), lines[index - 1] ?? '', line))
      open.to = kinds[index - 1] === 'text' ? to : open.to;

    const labels = index < bodyStart ? [...line.matchAll(LABEL_IN_LINE)] : [];
    for (const { 0: found, 2: bold, 3: plain, index: column } of labels) {
      const last = properties.at(-1);
      const endsLast = last?.to === to && (!!bold || !PROSE.test(last.name));
      const isSetOff = last?.to !== to && /[·•|—]\s*$/.test(line.slice(Math.max(column - 9, 0), column));
      if (column < (label?.length ?? 0) || !(endsLast || isSetOff)) continue;
      if (endsLast) last.to = at + column;
      add(bold ?? plain ?? '', index, at + column, { from: at + column + found.length, to });
    }
  }
  for (const property of properties)
    property.value = oneLine(withoutComments(text.slice(property.from, property.to))).replace(/^[|-] | ?[·•|]$/g, '');
  return properties;
}

interface Cell extends Span {
  text: string;
  line: number;
}

/** The rows of the table that starts on a line, without its rules. */
function tableAt({ lines, offsets }: Outline, start: number): Cell[][] {
  const [first = '', second = ''] = lines.slice(start, start + 2);
  if (!/^\s{0,8}h?\|/.test(first) && !(first.includes('|') && second.includes('|') && TABLE_RULE.test(second)))
    return [];
  const rows: Cell[][] = [];
  // AsciiDoc leaves a blank line below the header.
  const goesOn = (n: number) =>
    /\||^\s*\+[-=]/.test(lines[n] ?? '') || (rows.length === 1 && /^\|[^=]/.test(lines[n + 1] ?? ''));
  for (let line = start; goesOn(line) && (line === start || !LONE_LABEL.test(lines[line] ?? '')); line += 1) {
    const row = lines[line] ?? '';
    if (row === '' || TABLE_RULE.test(row)) continue;
    const cells = [...row.matchAll(/(?:\\\||[^|])+/g)].filter(
      ({ 0: text, index }) => index > 0 || !/^\s*h?$/.test(text),
    );
    const at = offsets[line] ?? 0;
    rows.push(cells.map(({ 0: text, index }) => ({ text, line, from: at + index, to: at + index + text.length })));
  }
  return rows.filter((row) => row.length > 0);
}

/** A table names its values either in its first column or in its header. */
function tableProperties(rows: Cell[][], team: TeamWords): (Span & Pick<Property, 'name' | 'line' | 'label'>)[] {
  const [header = [], ...below] = rows;
  const isName = (cell?: Cell) => /^[\s*_]{0,80}\p{L}[\p{L} -]{0,30}?[\s*_:]{0,200}$/u.test(cell?.text ?? '');
  const isKnown = (cell?: Cell) => KNOWN_NAME.test(fold(cell?.text ?? ''));
  const hasStatus = (cell?: Cell) => readPhrase(cell?.text ?? '', 0, team).words.length > 0;
  const isColumns =
    below.length > 0 &&
    header.some(isKnown) &&
    header.every(isName) &&
    (header.length !== 2 || header.every(isKnown) || !(hasStatus(header[1]) || below.some(([name]) => isKnown(name))));
  if (!isColumns)
    return rows.flatMap(([name, value]) =>
      name && value && isName(name) ? { ...value, name: name.text, label: name.from } : [],
    );
  // With no date, several rows are a list of other things, and so is one that starts with an option or a phase.
  const isOfRecord = below.length === 1 && (isKnown(header[0]) || RECORD_COLUMN.test(fold(header[0]?.text ?? '')));
  if (!isOfRecord && !header.some(({ text }) => /date|tanggal/i.test(text))) return [];
  return below.flatMap((row) => row.map((cell, n) => ({ ...cell, name: header[n]?.text ?? '', label: cell.from })));
}
