import { compareText } from '../../collections.ts';
import { findDate, parseMonth } from '../../dates.ts';
import type { Block } from '../../markdown/blocks.ts';
import { oneLine } from '../../text.ts';
import {
  isStatusSection,
  lineAt,
  spanOf,
  withoutComments,
  type Outline,
  type Property,
  type Section,
  type Span,
} from './outline.ts';
import {
  isRelationLabel,
  pastClosingMarks,
  readPhrase,
  type Phrase,
  type StatusWord,
  type TeamWords,
} from './status.ts';

/** A value or a paragraph in a place where the status is stated. */
export interface Statement extends Span {
  /** Where its label starts, if it has one. */
  label: number;
  phrase: Phrase;
}

/** The front matter, the head or the Status section. A record may state its status in each. */
export interface StatusPlace {
  statements: Statement[];
  /** The one that counts, and its word. One that is not known has no meaning. */
  deciding: Statement;
  word: Pick<StatusWord, 'start' | 'end'> & Partial<StatusWord>;
}

/** What `adr link` writes, with a label of any length: `Is narrowed for small teams by [9. Title](0009-title.md)`. */
const LABELLED_LINK = /^[^.,:;!?[\]]{1,200}\[\d{1,14}\\?\.\s(?:[^[\]]|\[[^[\]]*\]){1,500}\]\([^()]{1,500}\)$/;
/** One word, or two that stand alone. Struck-out text, comments and tags are matched so that no word is found in them. */
const UNKNOWN_WORD =
  /~~[^~]{0,500}~~|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|(\p{L}[\p{L}\p{M}/-]*(?: \p{L}[\p{L}\p{M}-]*(?![\p{L}\p{M}-]| ?[\p{L}[]))?)/gu;
const LOOSE_LABEL = /(?<=^(?:[-*+>] )?|[.,;] |\()(?:[*_]{0,2}[Ss]tat(?:us|e)[*_]{0,2} ?[-–—=:]|\*\*Status\*\*)/gm;
const BLOCK_MARKS = /^\s*(?:(?:[-*+>]|#{3,6}|\d{1,2}[.)])\s+)*/;

export const isLabelledLink = (text: string): boolean => LABELLED_LINK.test(text.trim());

export function statementIn(outline: Outline, block: Pick<Block, 'start' | 'end'>, team: TeamWords): Statement {
  const { from: start, to } = spanOf(outline, block);
  const from = start + (BLOCK_MARKS.exec(outline.text.slice(start, to))?.[0].length ?? 0);
  return { label: from, from, to, phrase: readPhrase(outline.text.slice(0, to), from, team) };
}

/** The first place decides. */
export function statusPlaces(outline: Outline, team: TeamWords): StatusPlace[] {
  const { properties, sections, text } = outline;
  const ofProperty = ({ label, from, to }: Property): Statement => ({
    label,
    from,
    to,
    phrase: readPhrase(text.slice(0, to), from, team),
  });
  const named = properties.filter(({ name }) => /^(?:current)?status$/.test(name));
  const section = sections.find(isStatusSection);
  const inSection = ({ line }: Property) => section?.blocks.some(({ start, end }) => start <= line && line < end);
  const withBelow = (property: Property, n: number) =>
    property.value || n > 0 ? [ofProperty(property)] : listedBelow(outline, property, team);
  const inHead = named.filter((property) => property.where === 'head' && !inSection(property));
  const places = [
    named
      .filter(({ where, value }) => where === 'front matter' && value)
      .slice(0, 1)
      .map(ofProperty),
    withRowDates(outline, inHead.flatMap(withBelow)),
    section?.blocks.length === 0 ? inSubHeading(outline, section, team) : [],
    withRowDates(
      outline,
      (section?.blocks ?? []).flatMap((block) => {
        const own = named.filter(({ line }) => block.start <= line && line < block.end);
        if (own.length > 0) return own.map(ofProperty);
        const isOther = properties.some(({ line, name }) => line === block.start && /date|tanggal/.test(name));
        return outline.kinds[block.start] === 'text' && !isOther ? statementsIn(outline, block, team) : [];
      }),
    ),
  ].flatMap((statements) => placeOf(text, statements) ?? []);
  if (places.length > 0) return places;
  const loose = placeOf(text, looselyLabelled(outline, team));
  if (loose || named.length !== 1) return loose ? [loose] : [];

  // Further down, "Status: 404" is running text, and the status under a sub-heading is that of one option.
  const levelAt = (line: number) => sections.findLast(({ heading }) => heading.index < line)?.heading.level ?? 0;
  const far = placeOf(text, named.filter(({ line }) => levelAt(line) <= 2).map(ofProperty));
  return far?.word.meaning ? [far] : [];
}

/** `Status - Draft`, `**Status** Draft`, `State: draft` or `By Ana. Status: Draft`, which only a known word makes sure. */
function looselyLabelled({ text, offsets, bodyStart }: Outline, team: TeamWords): Statement[] {
  const head = text.slice(0, offsets[bodyStart]);
  for (const { 0: label, index } of head.matchAll(LOOSE_LABEL)) {
    const [from, lineEnd] = [index + label.length, text.indexOf('\n', index)];
    const to = lineEnd < 0 ? text.length : lineEnd;
    const phrase = readPhrase(text.slice(0, to), from, team);
    if (phrase.words.length > 0) return [{ label: index, from, to, phrase }];
  }
  return [];
}

function inSubHeading(outline: Outline, { heading }: Section, team: TeamWords): Statement[] {
  const below = outline.headings.find(({ index }) => index > heading.index);
  const found =
    below && below.level > heading.level && statementIn(outline, { start: below.index, end: below.index + 1 }, team);
  return found && found.phrase.words.length > 0 ? [found] : [];
}

/** A dated history may have a line for each step, in one paragraph. */
function statementsIn(outline: Outline, block: Block, team: TeamWords): Statement[] {
  const statements = [statementIn(outline, block, team)];
  for (let start = block.start + 1; start < block.end && statements[0]?.phrase.hasDate; start += 1) {
    const last = statements.at(-1);
    if (!last || (outline.offsets[start] ?? 0) < last.phrase.end) continue;
    const next = statementIn(outline, { start, end: block.end }, team);
    if (!next.phrase.words[0]?.date) continue;
    last.to = next.from;
    statements.push(next);
  }
  return statements;
}

/** The statuses that follow a label with no value, as a paragraph or a list. */
function listedBelow(outline: Outline, { line, label }: Property, team: TeamWords): Statement[] {
  const blocks = [outline.opening, ...outline.sections.map((section) => section.blocks)].flat();
  const statements: Statement[] = [];
  for (const block of blocks.filter(({ start }) => start > line)) {
    const found = statementsIn(outline, block, team);
    if (!found[0]?.phrase.words.length) break;
    statements.push(...found);
  }
  if (statements[0]) statements[0].label = label;
  return statements;
}

/** In a table, the date of a status is in another cell of its row. */
function withRowDates(outline: Outline, statements: Statement[]): Statement[] {
  for (const { from, phrase } of statements.length > 1 ? statements : []) {
    const row = outline.lines[lineAt(outline, from)] ?? '';
    if (phrase.words[0] && row.includes('|')) phrase.words[0].date ??= findDate(row) ?? undefined;
  }
  return statements;
}

function placeOf(text: string, all: Statement[]): StatusPlace | null {
  // adr-tools takes "Accepted" out, and adds "Superceded by" below whatever links the section has.
  const isOnlyLinks = ({ from, to, phrase }: Statement) =>
    (phrase.hasLink || isLabelledLink(text.slice(from, to)) || isRelationLabel(text.slice(from, to))) &&
    phrase.words.every(({ start, end }) => /^amended/i.test(text.slice(start, end)));
  const statements = all.filter((one) => !isOnlyLinks(one) && (one.phrase.words.length > 0 || unknownWord(text, one)));
  const [first] = statements;
  if (!first) return null;
  const current = statements.flatMap((deciding) =>
    deciding.phrase.words.filter(({ isPast }) => !isPast).map((word) => ({ statements: all, deciding, word })),
  );
  const opening = current[0]?.deciding === first ? current[0] : undefined;
  const word = opening ? undefined : unknownWord(text, first);
  const stated = opening ? (laterStep(text, opening, current) ?? opening) : undefined;
  // `adr link` adds "Superseded by" and leaves "Accepted" where it is.
  const successor = current.find((one) => one.word.meaning === 'superseded' && one.deciding.phrase.hasLink);
  if (successor && (!stated || (stated.word.meaning === 'accepted' && !successor.word.date))) return successor;
  return stated ?? (word ? { statements: all, deciding: first, word } : (current[0] ?? null));
}

/** In a history, the step with the latest date. Without dates, the one status that stands alone below a draft. */
function laterStep(text: string, { word: first }: StatusPlace, steps: StatusPlace[]): StatusPlace | undefined {
  if (!first.date && first.meaning !== 'proposed') return undefined;
  const dayOf = ({ word: { date = '' } }: StatusPlace) => findDate(date) ?? parseMonth(date) ?? '';
  const latest = steps
    .filter(({ word }) => word.date)
    .sort((a, b) => compareText(dayOf(a), dayOf(b)))
    .at(-1);
  const [above, below, third] = steps;
  const standsAlone = below && below.deciding !== above?.deciding && !unknownWord(text, below.deciding);
  return latest ?? (standsAlone && !third ? below : undefined);
}

/** The word that stands where a status would. */
function unknownWord(text: string, { to, phrase }: Statement): { start: number; end: number } | undefined {
  for (const { 1: word, index } of text.slice(phrase.end, to).matchAll(UNKNOWN_WORD))
    if (word) return { start: phrase.end + index, end: phrase.end + index + word.length };
  return undefined;
}

/** Where the free words of the deciding statement end. A word that is not known may have a date too. */
export function phraseEnd(text: string, { deciding, word }: StatusPlace, team: TeamWords): number {
  if (word.meaning) return deciding.phrase.end;
  return readPhrase(text.slice(0, deciding.to), pastClosingMarks(text, word.end), team).end;
}

/** The deciding statement as it is written, on one line. */
export const statedText = (text: string, { deciding }: StatusPlace): string =>
  oneLine(withoutComments(text.slice(deciding.from, deciding.to)))
    .replace(/^[|-] | ?[·•|]$/g, '')
    .replace(/^(["'])(.*)\1(?: #.*)?$/, '$2');
