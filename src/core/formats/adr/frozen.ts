import type { Block } from '../../markdown/blocks.ts';
import { type LineKind, pastHeading } from '../../markdown/scan.ts';
import { oneLine, wordsOf } from '../../text/strings.ts';
import type { RecordName } from './names.ts';
import { isStatusSection, spanOf, type Outline, type Property, type Section, type Span } from './outline.ts';
import { leadsToRecord } from './references.ts';
import { isTicked, type Statement, type StatusPlace } from './current-status.ts';
import { phraseEnd, statementIn } from './status-places.ts';
import { firstDateIn, isRelationLabel, pastGap, readPhrase, readRelation } from '../foreign/status.ts';

// All of a decided record is frozen, but for the spans that this file names. docs/existing-records.md lists them.

export const DATE_NAME =
  /^(?:date|tanggal|fecha|data|datum|дата|日期|日付|날짜|(?:date|last)?(?:updated?|modified|revised|created|decided)(?:on|at)?|date(?:accepted|approved|documented|proposed|started)|(?:decision|proposed|accepted|approval|creation)date)$/;
/** The day of a later status. */
const STATUS_DATE =
  /^(?:date)?(?:super[sc]eded|amended|replaced|deprecated|rejected|retired|implemented)(?:date|on|at)?$/;
const LINK_NAME =
  /^(?:(?:super[sc]ed|amend|replac|relat|refin|extend|link)(?:e?s|ed)?|seealso|diganti(?:kan)?|menggantikan|terkait)(?:by|to|oleh|adrs?|decisions|records)?$/;
const LINK_SECTION =
  /^(?:links|moreinformation|references|seealso|related(?:decisions|adrs|records)?|super[sc]ede[sd](?:by)?|tautan|referensi)$/;
/** Where a site generator shows the page. */
const SITE_KEY =
  /^(?:parent|grandparent|haschildren|nav(?:order|exclude)|sidebar(?:position|label)|layout|weight|permalink|toc)$/;
const NO_VALUE = /^[\W_]*(?:n\/?a|none|null|tbd|yyyy-mm-dd|tidak ada)?[\W_]*$/i;
const NUMBERS = /^[\W_]*(?:\d{1,14}[\W_]+)*\d{1,14}[\W_]*$/;
const NUMBER_IN_TITLE =
  /^\\?\[?((?:[a-z][a-z\d]{0,9}-){0,2}adr(?:-[a-z]{1,20}(?=-))?[-\s#]{0,2}|decision-)?(\d{1,14}|0*x{2,6}|0*n{3,6})\\?\]?(\\?[.:)]| ?[-|\u2013\u2014])? /i;
/** `adr link` writes any label, which says what this record does to the other: `Sets out the table for [2. …](…)`. */
const LABELLED_LINK =
  /^(?:Is|\p{Lu}\p{Ll}{2,}(?<!Thi)(?:s|ed))(?: \p{L}+){1,7} (?:by|to|on|of|in|for|from|with) \[\d+\. (?:[^[\]]|\[[^[\]]*\])+\]\((\S+)\)$/u;
const DATE_WITHIN_BLOCKS = 2;
/** MADR 2 leaves this beside the status and the date. */
const OPTIONAL_MARK = /<!--\s*optional\s*-->/g;
const DEFINITION = /^ {0,3}(?:\[([^\]^][^\]]{0,200})\]:|\.\. _`?([^:`]{1,200})`?:)\s*<?([^\s>]+)>?\s*$/;

/** A record, read as far as its status. */
export interface Reading {
  name: RecordName;
  outline: Outline;
  places: StatusPlace[];
}

/** The record's own number at the start of its title, and how many characters it takes. A template's `NNNN` stands for it. */
export function numberInTitle(heading: string, { digits }: RecordName): { number: number; length: number } | null {
  const [mark = '', prefix, number, separator] = NUMBER_IN_TITLE.exec(heading.replace(/\s/g, ' ')) ?? [];
  // In "3 replicas for each shard", the figure is a word of the title.
  const isNumber = prefix ?? separator ?? (number === digits && digits.length > 2);
  return isNumber ? { number: Number(/^\d+$/.test(number ?? '') ? number : digits), length: mark.length } : null;
}

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

export function freeSpans(reading: Reading): Span[] {
  const { outline } = reading;
  const { text, bodyStart, offsets } = outline;
  const marks = [...text.slice(0, offsets[bodyStart]).matchAll(OPTIONAL_MARK)];
  return [
    ...statusSpans(reading),
    ...outline.properties.flatMap((property) => (property.where === 'body' ? [] : propertySpan(reading, property))),
    ...outline.opening.flatMap((block) => linkSpan(reading, block, 'body')),
    ...outline.sections.flatMap((section) => sectionSpans(reading, section)),
    ...titleSpan(reading),
    ...loneDates(outline),
    ...marks.map(({ 0: mark, index }) => ({ from: index, to: index + mark.length })),
  ];
}

/** The status word, with its label, its successor and a date; and the other steps of its history. */
function statusSpans({ outline, places }: Reading): Span[] {
  const { text, team } = outline;
  const wordOf = ({ word }: StatusPlace) => text.slice(word.start, word.end).toLowerCase();
  const hasKnownStatus = (words: string) =>
    [...words.matchAll(/\p{L}+/gu)].some(({ index }) => readPhrase(words, index, team).words.length > 0);
  return places.flatMap((place) => {
    const { deciding, statements, word } = place;
    const steps = statements.flatMap((one) => (one === deciding ? [] : stepSpan(outline, one)));
    const to = phraseEnd(outline, place);
    if (word.start < deciding.phrase.end || (place.badge && !hasKnownStatus(text.slice(word.start, to))))
      return [{ from: deciding.label, to }, ...steps];
    // A word that is not known starts a sentence below a known status, and qualifies one in "Never accepted".
    if (wordOf(place) !== wordOf(places[0] ?? place) || hasKnownStatus(text.slice(word.start, to))) return steps;
    // What stands in front of it, such as a figure or a comment, is frozen.
    const gap = pastGap(text, deciding.phrase.end);
    return [{ from: deciding.label, to: gap }, { from: word.start, to }, ...steps];
  });
}

/** Another step of a history. With a date or a successor it is one even where more words follow. */
function stepSpan({ text }: Outline, { label, from, to, phrase, unknown }: Statement): Span[] {
  const { end, words, hasLink, hasDate } = phrase;
  const endsAt = (offset: number) => !hasWords(text.slice(offset, to).replace(OPTIONAL_MARK, ''));
  const isStep = endsAt(end) || words.some(({ date, meaning }) => date ?? (meaning === 'superseded' && hasLink));
  if (words.length > 0) return isStep ? [{ from: label, to: end }] : [];
  const isOneWord =
    unknown?.start === pastGap(text, end) && endsAt(unknown.end) && !/ /.test(text.slice(unknown.start, unknown.end));
  return isOneWord && (hasDate || isTicked(text, { from, to })) ? [{ from: label, to: unknown.end }] : [];
}

function propertySpan({ outline: { text, team }, name: own }: Reading, property: Property): Span[] {
  const { name, value, label, from, to, where } = property;
  const whole = [{ from: label, to }];
  if (where === 'front matter') {
    if (SITE_KEY.test(name)) return whole;
    // The record's own number changes when it takes a fresh one.
    const isOwnNumber = Number(/^(?:[a-z-]{0,30}(?:adr|decision)\W?)?(\d+)$/i.exec(value)?.[1]) === Number(own.digits);
    if (isOwnNumber && /^(?:id|adr|number|adr(?:id|number))$/.test(name)) return whole;
    const [start, number] = [text.indexOf(value.slice(0, 1), from), name === 'title' && numberInTitle(value, own)];
    if (number) return [{ from: start, to: start + number.length }];
  }
  const isDate = DATE_NAME.test(name) || (STATUS_DATE.test(name) && firstDateIn(value) !== undefined);
  // Under any other verb, a bare number may be a figure, so the value must name a record.
  const namesRecord = /(?:by|oleh)$/.test(name) && readPhrase(value, 0).hasLink;
  const isLink = LINK_NAME.test(name) || namesRecord;
  if (!isDate && !isLink && name !== 'status') return [];
  // A comment is no part of the value, and stays frozen.
  const comment = text.slice(from, to).search(/<!--|(?:^| )#(?!\d)/);
  const ownWords = [{ from: label, to: comment < 0 ? to : from + comment }];
  if (name === 'status') return value === '' ? ownWords : [];
  if (NO_VALUE.test(value) || (isDate ? /^\d{4}$/ : NUMBERS).test(value)) return ownWords;
  const { end, words, hasDate, hasLink } = readPhrase(text.slice(0, to), from, team);
  return words.length === 0 && (isDate ? hasDate : hasLink) ? [{ from: label, to: end }] : [];
}

/** The paragraphs and list items below the title that are only a date, with no label or no colon. */
export const loneDates = (outline: Outline): Span[] =>
  outline.opening.slice(0, DATE_WITHIN_BLOCKS).flatMap((block) => {
    const words = block.text.replace(/^[\s*_+-]{0,9}(?:date )?/i, '');
    const date = words.length < 40 && firstDateIn(words);
    return date && !hasWords(words.replace(date, '')) ? spanOf(outline, block) : [];
  });

/** A paragraph or list item that only links to other records. Away from other links, it must say how they relate. */
function linkSpan({ outline }: Reading, block: Block, where: 'status' | 'links' | 'body'): Span[] {
  if (outline.kinds[block.start] !== 'text' || !/\d/.test(block.text)) return [];
  const { from, to, phrase: inStatus } = statementIn(outline, block);
  const phrase = where === 'status' ? inStatus : readRelation(outline.text.slice(0, to), from, outline.team);
  const isOnlyLinks = phrase.hasLink && !hasWords(outline.text.slice(phrase.end, to).replace(OPTIONAL_MARK, ''));
  return isOnlyLinks && (where !== 'body' || phrase.hasRelation) ? [spanOf(outline, block)] : [];
}

function sectionSpans(reading: Reading, section: Section): Span[] {
  const { outline } = reading;
  const { heading, blocks, name } = section;
  const [isStatus, isDate] = [isStatusSection(section), DATE_NAME.test(name)];
  const amongLinks = isStatus || LINK_SECTION.test(name);
  const spans = blocks.map((block): Span[] => {
    const links = linkSpan(reading, block, isStatus ? 'status' : amongLinks ? 'links' : 'body');
    if (links.length > 0 || (!amongLinks && !isDate) || outline.kinds[block.start] !== 'text') return links;
    const { from, to, phrase } = statementIn(outline, block);
    const [, target] = (isStatus && LABELLED_LINK.exec(oneLine(block.text))) || [];
    if (target && leadsToRecord(target)) return [{ from, to }];
    if (amongLinks && /:\W*$/.test(block.text) && isRelationLabel(block.text)) return [{ from, to }];
    const isOnlyDate =
      phrase.hasDate && phrase.words.length === 0 && (isDate || !hasWords(outline.text.slice(phrase.end, to)));
    return isOnlyDate && (isDate || isStatus) ? [{ from, to: phrase.end }] : [];
  });
  // Such a section may come or go with what it holds.
  const isOptional = isStatus || isDate || (amongLinks && spans.every((found) => found.length > 0));
  return [
    ...spans.flat(),
    ...(isOptional ? [spanOf(outline, { start: heading.index, end: pastHeading(heading) })] : []),
  ];
}

function titleSpan({ outline: { title, text, offsets }, name }: Reading): Span[] {
  const number = title && numberInTitle(title.text, name);
  const from = title ? text.indexOf(title.text, offsets[title.index]) : 0;
  return number ? [{ from, to: from + number.length }] : [];
}

/** What follows each status on its line or in its paragraph, where the change that ends a record may say why. */
export const besideStatus = ({ outline, places }: Reading): Span[] =>
  places.map((place) => ({ from: phraseEnd(outline, place), to: place.deciding.to }));

/** The status words that open paragraphs of the Status section, as the old status does once a new one is above it. */
export const openingWords = ({ outline }: Reading): Span[] =>
  (outline.sections.find(isStatusSection)?.blocks ?? [])
    .map((block) => statementIn(outline, block))
    .flatMap(({ from, phrase }) => (phrase.words.length > 0 ? { from, to: phrase.end } : []));

/** A line of a record, less its free words. */
export interface FrozenLine {
  text: string;
  index: number;
  kind: LineKind;
  /** Set for a heading. */
  level?: number;
}

const CUT = '\uFDD0';
const CUTS = /[^\S\n]?\uFDD0[\uFDD0 \t]*/g;

/** The record without the spans. A line that has no word left goes altogether. */
export function frozenLines({ text, lines, kinds, headings }: Outline, spans: Span[]): FrozenLine[] {
  let [marked, at] = ['', 0];
  for (const { from, to } of spans.filter((span) => span.to > span.from).sort((a, b) => a.from - b.from)) {
    const end = Math.max(to, at);
    marked += text.slice(at, Math.max(from, at)) + text.slice(Math.max(from, at), end).replace(/[^\n]/g, CUT);
    at = end;
  }
  const frozen: FrozenLine[] = [];
  const levels = new Map(headings.map(({ index, level }) => [index, level]));
  let bullet = '';
  (marked + text.slice(at)).split('\n').forEach((line, index) => {
    const kind = kinds[index] ?? 'text';
    const isCut = line !== lines[index];
    const rest = isCut ? withoutCuts(line) : line;
    const isTableHeader = /^\s*\|/.test(line) && /^[\s|:-]*-[\s|:-]*$/.test(lines[index + 1] ?? '');
    if (isCut && !hasWords(rest) && !isTableHeader) {
      bullet = /^\s*[-*+] /.exec(line)?.[0] ?? bullet;
      return;
    }
    // The words of a list item keep their bullet, wherever the item was wrapped.
    const own = bullet && kind === 'text' && /^\s+(?![-*+] )\S/.test(rest) ? bullet + rest.trimStart() : rest;
    bullet = '';
    frozen.push({ text: own, index, kind, level: levels.get(index) });
  });
  return withoutUnusedTargets(frozen);
}

function withoutCuts(line: string): string {
  if (/^\s*h?\|/.test(line)) return line.replace(CUTS, ' ');
  // The mark between two values goes with either, and a mark of emphasis may have lost its partner.
  const rest = line
    .replace(/(?<=\S)[^\S\n]{1,9}[·•|][^\S\n]{0,9}(?=\uFDD0)|(?<=\uFDD0)[^\S\n]{0,9}[·•|]/g, '')
    .replace(/(?<![\p{L}\p{N}\\])_|(?<!\\)_(?![\p{L}\p{N}])/gu, '*');
  return rest.replace(CUTS, (_, at: number) => (rest.slice(0, at).trim() ? ' ' : '')).trimEnd();
}

/** The definition of a link to another record goes with the last link that uses it. */
function withoutUnusedTargets(lines: FrozenLine[]): FrozenLine[] {
  const definitionOf = ({ text, kind }: FrozenLine) => (kind === 'fence' ? null : DEFINITION.exec(text));
  let used: string | undefined;
  return lines.filter((line) => {
    const [, inMarkdown, inRst, target = ''] = definitionOf(line) ?? [];
    if (!leadsToRecord(target)) return true;
    used ??= oneLine(lines.flatMap((one) => (definitionOf(one) ? [] : one.text)).join(' ')).toLowerCase();
    return used.includes(inMarkdown ? `[${inMarkdown.toLowerCase()}]` : (inRst ?? '').toLowerCase());
  });
}

/** Whether a text has all the words of another, in a row. */
export const hasAllOf = (text: string, part: string): boolean =>
  ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(part).join(' ')} `) || !hasWords(part);
