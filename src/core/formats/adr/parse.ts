import { findDate, parseMonth } from '../../dates.ts';
import type { TextFile, UnreadableFile } from '../../files.ts';
import { textOf } from '../../markdown/blocks.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { tooDeepFile, scanMarkdown, type Scan } from '../../markdown/scan.ts';
import { message } from '../../messages/message.ts';
import { oneLine, trimCharacters } from '../../text.ts';
import type { Log, LogKind, Part, RecordEntry } from '../../decisions/entry.ts';
import { splitGlobs } from '../fields/parse-entry.ts';
import { markerProblems } from '../../decisions/problems.ts';
import { dateProperties, movableLines, statusParagraphs, statusPlaces } from './movable.ts';
import { recordName, type RecordName } from './names.ts';
import { outlineOf, withoutComments, type Outline } from './outline.ts';
import { linksByNumber, successorIn } from './references.ts';
import { recordStatus } from './status.ts';

const NUMBER_IN_TITLE = /^\\?\[?(adr[-\s#]{0,2})?(\d{1,14})\\?\]?(\\?[.:)]| ?[-|\u2013\u2014])? /i;
const REVIEW = /^(?:review|reviewby|reviewdate|tinjau)$/;
const CONDITION = /^(?:cancelif|revisitif|batalkalau|bataljika)$/;

/** A record as an entry. Its id and its successor's depend on the other records, and are given later. */
export function parseRecord({ path, text }: TextFile, kind: LogKind): Log | UnreadableFile {
  const name = recordName(path);
  if (!name) return { path, ...kind, entries: [], problems: [] };
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const outline = outlineOf(scan);
  const heading = outline.title?.text ?? valuesOf(outline, /^title$/)[0] ?? '';
  const { title, number } = splitTitle(oneLine(heading), name);
  const [stated] = statusPlaces(outline);
  // Both MADR and log4brains make the status optional, and log4brains takes a record with none as accepted.
  const status = stated ? recordStatus(stated.value) : text.trim() ? 'active' : null;
  const dates = [...dateProperties(outline).map(({ value }) => value), ...sectionTexts(outline, /^date$/)];
  const months = valuesOf(outline, REVIEW).map((value) => parseMonth(trimCharacters(value, '*_`. ')));
  const successors = [stated?.value ?? '', ...valuesOf(outline, /^super[sc]ededby$/).map((value) => `by ${value}`)];
  const successor = status === 'superseded' ? successors.map(successorIn).find(Boolean) : null;

  const entry: RecordEntry = {
    text: scan.lines.join('\n').trimEnd(),
    heading,
    id: null,
    key: null,
    date: dates.map(findDate).find(Boolean) ?? name.date,
    kind: null,
    title: unescapeMarkdown(oneLine(withoutComments(title))) || name.slug.replace(/[-_]/g, ' '),
    why: valuesOf(outline, /^why$/, /^(?:context|problem|rationale)/)[0] ?? null,
    expect: valuesOf(outline, /^expect(?:ation)?$/, /^(?:positive)?consequences$/)[0] ?? null,
    review: months.find(Boolean) ?? null,
    cancelIf: valuesOf(outline, CONDITION)[0] ?? null,
    paths: pathsIn(outline),
    status,
    supersededBy: null,
    parts: [
      { name: 'heading', word: '', text: title, offset: outline.title?.index ?? 0 },
      ...frozenText(scan, outline, name),
      ...(stated ? [{ name: 'status' as const, word: 'status', text: stated.value, offset: stated.start }] : []),
    ],
    problems: markerProblems({ ...scan, unclosed: null }, 0, scan.lines.length).map((problem) => ({
      ...problem,
      fix: message('logs.recordConflict.hint'),
      hint: 'Finish the merge: keep one side of each conflict.',
    })),
    joined: false,
    path,
    style: 'adr',
    order: 'oldest-first',
    archived: false,
    line: 1,
    endLine: scan.lines.length,
    record: {
      ...name,
      statusParagraphs: statusParagraphs(outline),
      numberInTitle: number,
      successor: successor ?? null,
      statedReview: outline.properties.find((found) => found.where !== 'body' && REVIEW.test(found.name))?.value ?? '',
    },
  };
  return { path, ...kind, entries: [entry], problems: [] };
}

function splitTitle(heading: string, { digits }: RecordName): { title: string; number: number | null } {
  const [mark = '', prefix, number, separator] = NUMBER_IN_TITLE.exec(heading) ?? [];
  // In "3 replicas for each shard", the figure is a word of the title.
  const isNumber = prefix ?? separator ?? (number === digits && digits.length > 2);
  return isNumber ? { title: heading.slice(mark.length), number: Number(number) } : { title: heading, number: null };
}

const sectionTexts = ({ sections }: Outline, wanted: RegExp) =>
  sections.filter(({ name }) => wanted.test(name)).map(({ blocks }) => textOf(blocks));

/** What the record gives under a name, as a property or as a section. */
function valuesOf(outline: Outline, property: RegExp, section = property): string[] {
  const named = outline.properties.filter(({ name }) => property.test(name)).map(({ value }) => value);
  const values = [...named, ...sectionTexts(outline, section)];
  return values.map((value) => unescapeMarkdown(withoutComments(value)).trim()).filter(Boolean);
}

function pathsIn({ properties }: Outline): string[] | null {
  const value = properties.find(({ name, where }) => name === 'paths' && where !== 'body')?.value ?? '';
  return splitGlobs(value.replace(/^\[(.*)\]$/, '$1').replace(/(?:^| )- /g, ','));
}

/** The front matter and the body, each with an empty line wherever a line may change, so that offsets hold. */
function frozenText({ lines }: Scan, outline: Outline, name: RecordName): Part[] {
  const { frontMatter, title, properties } = outline;
  const frozen = lines.map(linksByNumber);
  for (const { name: key, value, start, end, column, where } of properties) {
    if (where !== 'front matter') break;
    // Quotes are a formatter's to choose, and the record's own number changes when it takes a fresh one.
    const words = key === 'title' ? splitTitle(value, name).title : linksByNumber(value).replace(/["']/g, '');
    const isOwnNumber = Number(/^(?:adr\W?)?(\d+)$/i.exec(value)?.[1]) === Number(name.digits);
    frozen.fill('', start, end)[start] = isOwnNumber ? '' : `${lines[start]?.slice(0, column).trim() ?? ''} ${words}`;
  }
  for (const { start, end } of movableLines(outline)) frozen.fill('', start, end);
  if (title) frozen.fill('', title.index, title.index + (title.underlined ? 2 : 1));
  return [
    { name: 'note', word: '', text: frozen.slice(1, Math.max(frontMatter - 1, 1)).join('\n'), offset: 1 },
    { name: 'note', word: '', text: frozen.slice(frontMatter).join('\n'), offset: frontMatter },
  ];
}
