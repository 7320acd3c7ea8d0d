import { compareText } from '../../text/collections.ts';
import { findDate, parseMonth } from '../../text/dates.ts';
import type { Block } from '../../markdown/blocks.ts';
import { oneLine } from '../../text/strings.ts';
import { statusBadge, type Badge } from './badge.ts';
import {
  isStatusName,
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
  firstDateIn,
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
  badge?: Badge;
}

/** What `adr link` writes. Its label is one word, or leads up to the link: `Is narrowed by [9. Title](0009-title.md)`. */
const LABELLED_LINK =
  /^(?:[^\s.,:;!?[\]]{1,40}\s+|[^.,:;!?[\]]{1,200}\s(?:by|to|(?:up)?on|of|in|for|from|with|oleh|dengan|dari|pada)\s+)\[\d{1,14}\\?\.\s(?:[^[\]]|\[[^[\]]*\]){1,500}\]\([^()]{1,500}\)$/;
/** One word, or two that stand alone. Struck-out text, ticks, comments and tags are matched so that no word is found in them. */
const UNKNOWN_WORD =
  /~~[^~]{0,500}~~|\[[xX]\]|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|(\p{L}[\p{L}\p{M}/-]*(?: \p{L}[\p{L}\p{M}-]*(?![\p{L}\p{M}-]| ?[\p{L}[]))?)/gu;
const LOOSE_LABEL = /(?<=^(?:[-*+>] )?|[.,;] |\()(?:[*_]{0,2}[Ss]tat(?:us|e)[*_]{0,2} ?[-–—=:]|\*\*Status\*\*)/gm;
const BLOCK_MARKS = /^\s*(?:(?:[-*+>]|#{3,6}|\d{1,2}[.)])\s+)*/;

export const isLabelledLink = (text: string): boolean => LABELLED_LINK.test(text.trim());

export function statementIn(outline: Outline, block: Pick<Block, 'start' | 'end'>, team: TeamWords): Statement {
  const { from: start, to } = spanOf(outline, block);
  const from = start + (BLOCK_MARKS.exec(outline.text.slice(start, to))?.[0].length ?? 0);
  return { label: from, from, to, phrase: readPhrase(outline.text.slice(0, to), from, team) };
}

/** The first place decides. Where places disagree, one that says the record is decided comes first. */
export function statusPlaces(outline: Outline, team: TeamWords): StatusPlace[] {
  const { properties, sections, text } = outline;
  const ofProperty = ({ label, from, to }: Property): Statement => ({
    label,
    from,
    to,
    phrase: readPhrase(text.slice(0, to), from, team),
  });
  const named = properties.filter(({ name }) => isStatusName(name));
  const section = sections.find(isStatusSection);
  const inSection = ({ line }: Property) => section?.blocks.some(({ start, end }) => start <= line && line < end);
  const withBelow = (property: Property, n: number) =>
    property.value || n > 0 ? [ofProperty(property)] : listedBelow(outline, property, team);
  const inHead = named.filter((property) => property.where === 'head' && !inSection(property));
  const inWords = [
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
        const isOther = properties.some(
          ({ line, name }) => line === block.start && /date|tanggal|review|tinjau/.test(name),
        );
        return outline.kinds[block.start] === 'text' && !isOther ? statementsIn(outline, block, team) : [];
      }),
    ),
  ].flatMap((statements) => placeOf(text, statements) ?? []);
  const places = withBadge(inWords, statusBadge(outline, team));
  const decided = places.find(isDecided);
  if (places.length > 0) return decided ? [decided, ...places.filter((place) => place !== decided)] : places;
  const loose = placeOf(text, looselyLabelled(outline, team));
  if (loose || named.length !== 1) return loose ? [loose] : [];

  const far = placeOf(text, named.filter((property) => isSetApart(outline, property)).map(ofProperty));
  return far?.word.meaning ? [far] : [];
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

const isDecided = ({ word: { meaning } }: StatusPlace) => meaning !== undefined && meaning !== 'proposed';

/** Further down, a status may be running text, an item of an example, or that of one option under its sub-heading. */
function isSetApart({ sections, properties, lines }: Outline, { line }: Property): boolean {
  const section = sections.findLast(({ heading }) => heading.index < line);
  const opensWithLabel = properties.some(({ line: at, value }) => value && at === section?.blocks[0]?.start);
  return (
    (section?.heading.level ?? 0) <= 2 &&
    (opensWithLabel || /^[>*_]{0,2} ?S/.test(lines[line]?.replace(/^\* /, '-') ?? ''))
  );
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

/** A dated history may have its steps in one paragraph: a line for each, or after a draft a clause for each. */
function statementsIn(outline: Outline, block: Block, team: TeamWords): Statement[] {
  let last = statementIn(outline, block, team);
  const [statements, { from: start, to, phrase: opening }] = [[last], last];
  const text = outline.text.slice(0, to);
  const breaks = opening.words[0]?.meaning === 'proposed' ? /\n|[.,;] /g : /\n/g;
  for (const { 0: mark, index } of opening.hasDate ? text.slice(start).matchAll(breaks) : []) {
    const from = start + index + mark.length;
    const phrase = from < last.phrase.end ? undefined : readPhrase(text, from, team);
    if (!phrase?.words[0]?.date) continue;
    last.to = from;
    statements.push((last = { label: from, from, to, phrase }));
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
  const stated =
    opening && (boldChoice(text, current) ?? furthestTick(text, current) ?? laterStep(text, opening, current));
  // `adr link` adds "Superseded by" and leaves "Accepted" where it is.
  const successor = current.find((one) => one.word.meaning === 'superseded' && one.deciding.phrase.hasLink);
  if (successor && (!stated || (stated.word.meaning === 'accepted' && !successor.word.date))) return successor;
  const unknown = stated && unknownLastStep(text, stated, statements);
  return unknown ?? stated ?? (word ? { statements: all, deciding: first, word } : (current[0] ?? null));
}

/** Of a template's `Proposed | **Accepted** | Rejected`, the one that was picked. */
function boldChoice(text: string, steps: StatusPlace[]): StatusPlace | undefined {
  const bold = steps.filter(({ word }) => /\*\*|__/.test(text.slice(word.start - 2, word.start)));
  const isChoice = steps.length > 2 && steps.every(({ word }) => !word.date);
  return isChoice && bold.length === 1 ? bold[0] : undefined;
}

const dayOf = (date = '') => findDate(date) ?? parseMonth(date) ?? '';
const STAGES = { proposed: 0, accepted: 1, rejected: 2, superseded: 2 };
const stageOf = ({ word }: StatusPlace) => STAGES[word.meaning ?? 'proposed'];

export const isTicked = (text: string, { from, to }: Span): boolean => /^\[[xX]\] /.test(text.slice(from, to));

/** A checklist may keep the tick of every stage that the record has passed. */
function furthestTick(text: string, steps: StatusPlace[]): StatusPlace | undefined {
  if (!steps.every(({ deciding }) => isTicked(text, deciding))) return undefined;
  const leading = steps.filter(({ word, deciding }) => word === deciding.phrase.words[0]);
  return leading.sort((a, b) => stageOf(a) - stageOf(b)).at(-1);
}

/** In a history, the step with the latest date, and then a status below it, dated or alone, that takes the record further. */
function laterStep(text: string, first: StatusPlace, steps: StatusPlace[]): StatusPlace {
  // "Discussion: 2026-04-01" takes no decision back. A step that does so starts with its date, as in a log.
  const opensWithDate = ({ word: { start, date = '' } }: StatusPlace) =>
    text.slice(text.lastIndexOf('\n', start) + 1, start).includes(date);
  const counts = (step: StatusPlace) => isDecided(step) || !steps.some(isDecided) || opensWithDate(step);
  const dated = first.word.date || !isDecided(first) ? steps.filter((step) => step.word.date && counts(step)) : [];
  const latest = dated.sort((a, b) => compareText(dayOf(a.word.date), dayOf(b.word.date))).at(-1) ?? first;
  const below = steps
    .slice(steps.indexOf(latest) + 1)
    .filter((step) => step.deciding !== latest.deciding && (step.word.date ?? !unknownWord(text, step.deciding)))
    .filter((step) => stageOf(step) > stageOf(latest) && !(step.word.date && latest.word.date));
  // A list of all the statuses that there are is a template's.
  return (new Set(below.map(({ word }) => word.meaning)).size === 1 && below.at(-1)) || latest;
}

/** A draft's history or checklist may end in a step whose word is not known. It may have decided the record. */
function unknownLastStep(text: string, stated: StatusPlace, statements: Statement[]): StatusPlace | undefined {
  const isChecklist = isTicked(text, stated.deciding);
  const deciding = statements.findLast((one) => !isChecklist || isTicked(text, one));
  if (!deciding || isDecided(stated) || deciding.phrase.words.length > 0) return undefined;
  const word = unknownWord(text, deciding);
  const date = firstDateIn(text.slice(deciding.from, deciding.to));
  const isLater = isChecklist || (stated.word.date && dayOf(date) >= dayOf(stated.word.date));
  return word && isLater ? { ...stated, deciding, word } : undefined;
}

/** The word that stands where a status would. */
function unknownWord(text: string, { to, phrase }: Statement): { start: number; end: number } | undefined {
  for (const { 1: word, index } of text.slice(phrase.end, to).matchAll(UNKNOWN_WORD))
    if (word) return { start: phrase.end + index, end: phrase.end + index + word.length };
  return undefined;
}

/** Where the free words of the deciding statement end. A word that is not known may have a date too. */
export function phraseEnd(text: string, { deciding, word, badge }: StatusPlace, team: TeamWords): number {
  if (badge) return badge.to;
  if (word.meaning) return deciding.phrase.end;
  return readPhrase(text.slice(0, deciding.to), pastClosingMarks(text, word.end), team).end;
}

/** The deciding statement as it is written, on one line. */
export const statedText = (text: string, { deciding }: StatusPlace): string =>
  oneLine(withoutComments(text.slice(deciding.from, deciding.to)))
    .replace(/^[|-] | ?[·•|]$/g, '')
    .replace(/^(["'])(.*)\1(?: #.*)?$/, '$2');
