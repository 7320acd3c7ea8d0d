import type { Block } from '../../markdown/blocks.ts';
import { findDate } from '../../text/dates.ts';
import { oneLine } from '../../text/strings.ts';
import { pastClosingMarks, readPhrase, unknownWordAfter } from '../foreign/status.ts';
import { statusBadge, type Badge } from './badge.ts';
import { currentStatus, isDecided, type Statement, type StatusPlace } from './current-status.ts';
import {
  isStatusName,
  isStatusSection,
  lineAt,
  spanOf,
  withoutComments,
  type Outline,
  type Property,
  type Section,
} from './outline.ts';

// Where a record states its status. `current-status.ts` then reads what stands there.

const LOOSE_LABEL = /(?<=^(?:[-*+>] )?|[.,;] |\()(?:[*_]{0,2}[Ss]tat(?:us|e)[*_]{0,2} ?[-–—=:]|\*\*Status\*\*)/gm;
const BLOCK_MARKS = /^\s*(?:(?:[-*+>]|#{3,6}|\d{1,2}[.)])\s+)*/;
const DATE_OR_REVIEW = /date|tanggal|review|tinjau/;

/** The first place decides. Where places disagree, one that says the record is decided comes first. */
export function statusPlaces(outline: Outline): StatusPlace[] {
  const named = outline.properties.filter(({ name }) => isStatusName(name));
  const section = outline.sections.find(isStatusSection);
  const read = (statements: Statement[]) => currentStatus(outline, withRowDates(outline, statements)) ?? [];
  const inFrontMatter = named.find(({ where, value }) => where === 'front matter' && value);
  const usual = [
    inFrontMatter ? [statementAt(outline, inFrontMatter)] : [],
    inHead(outline, named, section),
    section ? inSection(outline, named, section) : [],
  ];
  const places = withBadge(usual.flatMap(read), statusBadge(outline));
  if (places.length > 0) return places.sort((a, b) => Number(isDecided(b)) - Number(isDecided(a)));
  // In any other place, only a known word makes a status.
  const unusual = [looselyLabelled(outline), named.length === 1 ? setApart(outline, named) : []];
  return unusual
    .flatMap(read)
    .filter(({ deciding }) => isKnown(deciding))
    .slice(0, 1);
}

function statementAt({ text, team }: Outline, { label, from, to }: Pick<Property, 'label' | 'from' | 'to'>): Statement {
  const own = text.slice(0, to);
  const phrase = readPhrase(own, from, team, 'verb');
  return { label, from, to, phrase, unknown: unknownWordAfter(own, phrase) };
}

export function statementIn(outline: Outline, block: Pick<Block, 'start' | 'end'>): Statement {
  const { from: start, to } = spanOf(outline, block);
  const from = start + (BLOCK_MARKS.exec(outline.text.slice(start, to))?.[0].length ?? 0);
  return statementAt(outline, { label: from, from, to });
}

const isKnown = ({ phrase }: Statement) => phrase.words.length > 0;
const holds = ({ start, end }: Block, { line }: Property) => start <= line && line < end;

/** A label with no value has its statuses below it, as a paragraph or a list. */
function inHead(outline: Outline, named: Property[], section?: Section): Statement[] {
  const own = named.filter((one) => one.where === 'head' && !section?.blocks.some((block) => holds(block, one)));
  return own.flatMap((property, n) => {
    if (property.value || n > 0) return statementAt(outline, property);
    const blocks = [outline.opening, ...outline.sections.map((one) => one.blocks)].flat();
    const below: Statement[] = [];
    for (const block of blocks.filter(({ start }) => start > property.line)) {
      const steps = stepsIn(outline, block);
      if (!steps.slice(0, 1).some(isKnown)) break;
      below.push(...steps);
    }
    if (below[0]) below[0].label = property.label;
    return below;
  });
}

/** A section with no text of its own may have the status as a sub-heading. */
function inSection(outline: Outline, named: Property[], { heading, blocks }: Section): Statement[] {
  const below = outline.headings.find(({ index }) => index > heading.index);
  if (blocks.length === 0 && below && below.level > heading.level)
    return [statementIn(outline, { start: below.index, end: below.index + 1 })].filter(isKnown);
  return blocks.flatMap((block) => {
    const own = named.filter((property) => holds(block, property));
    if (own.length > 0) return own.map((property) => statementAt(outline, property));
    const isOther = outline.properties.some(({ line, name }) => line === block.start && DATE_OR_REVIEW.test(name));
    return outline.kinds[block.start] === 'text' && !isOther ? stepsIn(outline, block) : [];
  });
}

/** `Status - Draft`, `**Status** Draft`, `State: draft` or `By Ana. Status: Draft`. */
function looselyLabelled(outline: Outline): Statement[] {
  const { text, offsets, bodyStart } = outline;
  const found = [...text.slice(0, offsets[bodyStart]).matchAll(LOOSE_LABEL)].map(({ 0: label, index }) =>
    statementAt(outline, { label: index, from: index + label.length, to: `${text}\n`.indexOf('\n', index) }),
  );
  return found.filter(isKnown).slice(0, 1);
}

/** Further down, a status may be running text, an item of an example, or that of one option under its sub-heading. */
const setApart = (outline: Outline, named: Property[]): Statement[] =>
  named.flatMap((property) => {
    const { sections, properties, lines } = outline;
    const section = sections.findLast(({ heading }) => heading.index < property.line);
    const opensWithLabel = properties.some(({ line, value }) => value && line === section?.blocks[0]?.start);
    const opensLine = /^(?!\* )[>*_]{0,2} ?S/.test(lines[property.line] ?? '');
    return (section?.heading.level ?? 0) <= 2 && (opensWithLabel || opensLine) ? statementAt(outline, property) : [];
  });

/** A dated history may have its steps in one paragraph: a line for each, or after a draft a clause for each. */
function stepsIn(outline: Outline, block: Block): Statement[] {
  let last = statementIn(outline, block);
  const [steps, { from: start, to, phrase: opening }] = [[last], last];
  const breaks = opening.words[0]?.meaning === 'proposed' ? /\n|[.,;] /g : /\n/g;
  for (const { 0: mark, index } of opening.hasDate ? outline.text.slice(start, to).matchAll(breaks) : []) {
    const from = start + index + mark.length;
    const step = from < last.phrase.end ? undefined : statementAt(outline, { label: from, from, to });
    if (!step?.phrase.words[0]?.date) continue;
    last.to = from;
    if (last.unknown && last.unknown.start >= from) delete last.unknown;
    steps.push((last = step));
  }
  return steps;
}

/** In a table, the date of a status is in another cell of its row. */
function withRowDates(outline: Outline, statements: Statement[]): Statement[] {
  for (const { from, phrase } of statements.length > 1 ? statements : []) {
    const row = outline.lines[lineAt(outline, from)] ?? '';
    if (phrase.words[0] && row.includes('|')) phrase.words[0].date ??= findDate(row) ?? undefined;
  }
  return statements;
}

/** A badge is one more place, and the words within it are none of their own. */
function withBadge(places: StatusPlace[], badge: Badge | undefined): StatusPlace[] {
  if (!badge) return places;
  const { from, to, value, phrase } = badge;
  const word = phrase.words.find(({ end }) => end === value.to) ?? { start: value.from, end: value.to };
  const deciding = { label: from, ...value, phrase };
  const others = places.filter(({ word: { start } }) => start < from || start >= to);
  return [...others, { statements: [deciding], deciding, word, badge }];
}

/** Where the free words of the deciding statement end. A word that is not known may have a date too. */
export function phraseEnd({ text, team }: Outline, { deciding, word, badge }: StatusPlace): number {
  if (badge) return badge.to;
  if (word.start < deciding.phrase.end) return deciding.phrase.end;
  return readPhrase(text.slice(0, deciding.to), pastClosingMarks(text, word.end), team).end;
}

/** The status as it is written, where it has no meaning: a word that is not known, or a list with nothing picked. */
export function unknownStatusOf(text: string, { word, deciding, statements }: StatusPlace): string | null {
  if (word.meaning) return null;
  const words = word.start < deciding.phrase.end ? statements.flatMap(({ phrase }) => phrase.words) : [word];
  return words.map(({ start, end }) => oneLine(text.slice(start, end))).join(' | ');
}

/** The deciding statement as it is written, on one line. */
export const statedText = (text: string, { deciding }: StatusPlace): string =>
  oneLine(withoutComments(text.slice(deciding.from, deciding.to)))
    .replace(/^[|-] | ?[·•|]$/g, '')
    .replace(/^(["'])(.*)\1(?: #.*)?$/, '$2');
