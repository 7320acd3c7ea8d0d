import type { Block } from '../../markdown/blocks.ts';
import { findDate } from '../../dates.ts';
import type { Outline, Property, Section } from './outline.ts';
import { namesRecord } from './references.ts';
import { firstWord, recordStatus, startsWithStatus } from './status.ts';

// What may still change in a decided record: its status, its links to other records, and its date.

/** A place where a record states its status. */
export type StatusPlace = Omit<Property, 'name' | 'where'> & { where: Property['where'] | 'section' };

const DATE_NAME = /^(?:date|(?:last)?(?:updated|modified)|decisiondate|decided)$/;
const LINK_NAME = /^(?:super[sc]ede|amend|replace|relate|refine|extend|link)/;
const LINK_SECTION = /^(?:links|moreinformation|related(?:decisions|adrs|records)?|super[sc]ede[sd](?:by)?)$/;
/** Where a site generator shows the page is layout. */
const SITE_KEY = /^(?:parent|grandparent|nav.*|sidebar.*|layout|weight|permalink|toc)$/;
/** The most words that may stand beside a link, as in "Partly amended by". */
const RELATION_WORDS = 5;

/** What `adr link` writes, with a label of any length: `Is narrowed for small teams by [9. Title](0009-title.md)`. */
const LABELLED_LINK = /^[^.:;!?[\]]{1,200}\[\d{1,14}\\?\.\s[^]{1,500}\]\([^()]{1,500}\)$/;
const LINK_OR_DAY = /\[[^[\]]{0,500}\]\([^()]{0,500}\)|\badr[-\s#]{0,2}\d+|\d{4}-\d\d-\d\d/gi;

const isStatusSection = ({ name }: Section) => name === 'status';

/** `Amends [5. Help](0005-help.md)`, and no sentence that happens to have a link. */
function isRelation({ text }: Block): boolean {
  if (!namesRecord(text)) return false;
  return (text.replace(LINK_OR_DAY, '').match(/\p{L}+/gu) ?? []).length <= RELATION_WORDS;
}

const isStatusRelation = (block: Block) =>
  isRelation(block) || (LABELLED_LINK.test(block.text.trim()) && namesRecord(block.text));

/** More Information is prose, where "The limit is 500, per ADR-2" states a fact. */
const statesFigure = ({ text }: Block) => /\d/.test(text.replace(LINK_OR_DAY, '').replace(/^\s*\d+[.)]\s/, ''));

function statusInSection({ blocks }: Section): StatusPlace[] {
  // adr-tools takes "Accepted" out and adds "Superceded by" below whatever else the section has.
  const stated = blocks.filter(
    (block) => firstWord(block.text) && (startsWithStatus(block.text) || !isStatusRelation(block)),
  );
  const [first] = stated.filter(({ text }) => !/^\W*date\W{0,3}:/i.test(text));
  const successor = stated.find(({ text }) => recordStatus(text) === 'superseded');
  const block = first && startsWithStatus(first.text) ? first : (successor ?? first);
  return block ? [{ value: block.text, start: block.start, end: block.end, column: 0, where: 'section' }] : [];
}

/** The first one decides. */
export function statusPlaces({ properties, sections }: Outline): StatusPlace[] {
  const named = properties.filter(({ name, value }) => name === 'status' && firstWord(value));
  const onTop = [named.find(({ where }) => where === 'front matter'), named.find(({ where }) => where === 'head')];
  const inSection = sections.filter(isStatusSection).slice(0, 1).flatMap(statusInSection);
  const places = [...onTop.flatMap((place) => place ?? []), ...inSection].filter(
    (place, n, all) => all.findIndex(({ start }) => start === place.start) === n,
  );
  if (places.length > 0) return places;
  // Further down, "Status: 404" is running text, and the status under a sub-heading is that of one option.
  const levelAt = (index: number) => sections.findLast(({ heading }) => heading.index < index)?.heading.level ?? 0;
  return named.length === 1 ? named.filter(({ value, start }) => startsWithStatus(value) && levelAt(start) <= 2) : [];
}

/** The indexes of the lines on which the Status section's paragraphs start. */
export const statusParagraphs = ({ sections }: Outline): number[] =>
  sections.find(isStatusSection)?.blocks.map(({ start }) => start) ?? [];

export const dateProperties = ({ properties }: Outline): Property[] =>
  properties.filter(({ name, where }) => where !== 'body' && DATE_NAME.test(name));

/** The lines that are not frozen, as ranges of indexes. */
export function movableLines(outline: Outline): { start: number; end: number }[] {
  const { properties, sections } = outline;
  const isLink = ({ name, value }: Property) =>
    LINK_NAME.test(name) && (namesRecord(value) || !/\p{L}{4}/u.test(value));
  const inSections = sections.flatMap((section) => {
    const { heading, blocks, name } = section;
    const isDate = ({ text }: Block) => text.length < 40 && findDate(text) !== null;
    const movable = blocks.filter((block) => {
      if (isStatusSection(section)) return startsWithStatus(block.text) || isStatusRelation(block) || isDate(block);
      if (name === 'moreinformation' && statesFigure(block)) return false;
      return name === 'date' ? isDate(block) : LINK_SECTION.test(name) && isRelation(block);
    });
    // Such a section may come or go with what it holds.
    const optional = isStatusSection(section) || name === 'date' || LINK_SECTION.test(name);
    return optional ? [{ start: heading.index, end: heading.index + (heading.underlined ? 2 : 1) }, ...movable] : [];
  });
  return [
    ...statusPlaces(outline),
    ...dateProperties(outline),
    ...properties.filter((property) => property.where !== 'body' && isLink(property)),
    ...properties.filter(({ name, value, where }) => where !== 'body' && name === 'status' && value === ''),
    ...properties.filter(({ name, where }) => where === 'front matter' && SITE_KEY.test(name)),
    ...inSections,
  ];
}
