import { findDate, locateDate, parseMonth } from '../../text/dates.ts';
import type { Log, LogKind } from '../../logs/entry.ts';
import { markerProblems } from '../../logs/problems.ts';
import type { TextFile, UnreadableFile } from '../../files/files.ts';
import { textOf } from '../../markdown/blocks.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { tooDeepFile } from '../../markdown/scan.ts';
import { message } from '../../messages/message.ts';
import { remembering } from '../../text/remember.ts';
import { oneLine, trimCharacters } from '../../text/strings.ts';
import { splitGlobs } from '../../logs/parts.ts';
import { DATE_NAME, loneDates, numberInTitle, type Reading } from './frozen.ts';
import { scanRecord } from './markup.ts';
import { markupOf, recordName, seriesOf, type RecordName } from './names.ts';
import { isStatusSection, lineAt, outlineOf, withoutComments, type Outline } from './outline.ts';
import { successorIn } from './references.ts';
import type { RecordEntry } from './record.ts';
import { statedText, statusPlaces, unknownStatusOf } from './status-places.ts';
import { firstDateIn, statusOfMeaning } from '../foreign/status.ts';
import type { TeamWords } from '../foreign/status-words.ts';

const REVIEW = /^(?:review|reviewby|reviewdate|tinjau)$/;
const CONDITION = /^(?:cancelif|revisitif|batalkalau|bataljika)$/;
const SUCCESSOR = /^(?:super[sc]ededby|replacedby|diganti(?:kan)?oleh)$/;

/** A comparison reads the same text several times, and most often one that was just parsed. */
const readings = remembering<Omit<Reading, 'name'>>(1_000_000);

export function readRecord(text: string, name: RecordName, team: TeamWords = {}): Reading {
  const read = () => {
    const outline = outlineOf(scanRecord(name.markup, text), team);
    return { outline, places: statusPlaces(outline) };
  };
  return { name, ...readings(`${name.markup}${JSON.stringify(team)}${text}`, read) };
}

/** `init` checks a hundred changes, and each of them has nearly the same records and the same history. */
const parsed = remembering<Log | UnreadableFile>(10_000_000);

/** A record as a log of one entry. Its id and its successor's depend on the other records, and are given later. */
export const parseRecord = (file: TextFile, kind: LogKind): Log | UnreadableFile =>
  parsed(`${file.path}\n${JSON.stringify(kind)}\n${file.text}`, () => toLog(file, kind));

function toLog({ path, text }: TextFile, kind: LogKind): Log | UnreadableFile {
  const log = { ...kind, path, problems: [] };
  const name = recordName(path);
  if (!name) return { ...log, entries: [] };
  const reading = readRecord(text, name, kind.settings?.statuses);
  const {
    outline,
    places: [stated],
  } = reading;
  if (outline.tooDeep !== null) return tooDeepFile(path, outline.tooDeep);
  const heading = outline.title?.text ?? valuesOf(outline, /^title$/)[0] ?? '';
  const number = numberInTitle(oneLine(heading), name);
  const title = oneLine(heading).slice(number?.length ?? 0);
  const status = text.trim() ? statusOfMeaning(stated?.word.meaning) : null;
  const months = valuesOf(outline, REVIEW).map((value) => parseMonth(trimCharacters(value, '*_`. ')));
  const statusPart = stated && { text: statedText(outline.text, stated), offset: lineAt(outline, stated.word.start) };

  const entry: RecordEntry = {
    ...log,
    text: outline.text.trimEnd(),
    heading,
    id: null,
    key: null,
    date: dateOf(reading),
    kind: null,
    title: unescapeMarkdown(oneLine(withoutComments(title))) || name.slug.replace(/[-_]/g, ' '),
    why: valuesOf(outline, /^why$/, /^(?:context|problem|rationale|why$|konteks|latarbelakang)/)[0] ?? null,
    expect: valuesOf(outline, /^expect(?:ation)?$/, /^(?:(?:positive)?consequences|konsekuensi)$/)[0] ?? null,
    review: months.find(Boolean) ?? null,
    cancelIf: valuesOf(outline, CONDITION)[0] ?? null,
    paths: pathsIn(outline),
    status,
    supersededBy: null,
    parts: [
      { name: 'heading', word: '', text: title, offset: outline.title?.index ?? 0 },
      ...(statusPart ? [{ name: 'status' as const, word: 'status', ...statusPart }] : []),
    ],
    problems: markerProblems({ ...outline, unclosed: null }, 0, outline.lines.length).map((problem) => ({
      ...problem,
      fix: message('logs.recordConflict.hint'),
    })),
    joined: false,
    undecided: status === null,
    unknownStatus: stated && unknownStatusOf(outline.text, stated),
    folder: name.folder,
    // Its id depends on the other records.
    lastingKey: name.date ? path : `${seriesOf(name)}/${Number(name.digits)}`,
    line: 1,
    endLine: outline.lines.length,
    record: {
      ...name,
      numberInTitle: number?.number ?? null,
      successor: status === 'superseded' ? successorOf(reading) : null,
      statedReview: outline.properties.find((found) => found.where !== 'body' && REVIEW.test(found.name))?.value ?? '',
    },
  };
  return { ...log, entries: [entry] };
}

/** Whether a document reads like a record: it has a Decision section, and a status or a context. */
export function looksLikeRecord({ path, text }: TextFile): boolean {
  const outline = outlineOf(scanRecord(markupOf(path) ?? 'markdown', text), {});
  const has = (section: RegExp) => outline.sections.some(({ name }) => section.test(name));
  return (
    has(/^(?:decision(?:outcome)?|keputusan)$/) && (has(/^(?:context|konteks)/) || statusPlaces(outline).length > 0)
  );
}

/** A day, or only a month where the record gives no more. */
function dateOf({ outline, name, places }: Reading): string | null {
  const named = outline.properties.filter((property) => property.where !== 'body' && DATE_NAME.test(property.name));
  const values = [
    ...named.filter((property) => !/created|documented|proposed|started/.test(property.name)),
    ...named,
  ].map(({ value }) => value);
  const unlabelled = loneDates(outline).map(({ from, to }) => outline.text.slice(from, to));
  const written = [...values, ...sectionTexts(outline, DATE_NAME), ...unlabelled];
  const beside = places[0]?.word.date ?? '';
  const month = [...written, beside].map((value) => parseMonth(firstDateIn(value) ?? '')).find(Boolean);
  return (
    written.map((value) => locateDate(value)?.date).find(Boolean) ?? name.date ?? findDate(beside) ?? month ?? null
  );
}

/** The successor is beside the status, under its own name, or in a later paragraph of the Status section. */
function successorOf({ outline, places }: Reading): string | null {
  const { text, sections } = outline;
  const beside = places.map(({ word, deciding }) =>
    word.meaning === 'superseded' ? text.slice(word.start, deciding.to) : '',
  );
  const paragraphs = (sections.find(isStatusSection)?.blocks ?? []).map((block) => block.text);
  const saysReplaced = (words = '') => /(?:super[sc]eded|replaced|diganti(?:kan)?)\W*(?:by|oleh|$)/i.test(words);
  const below = paragraphs.filter(
    (words, n) => saysReplaced(words) || (/^\W*(?:\[|by\s|adr)/i.test(words) && saysReplaced(paragraphs[n - 1])),
  );
  const named = valuesOf(outline, SUCCESSOR).map((value) => `by ${value}`);
  return [...beside, ...named, ...below].map(successorIn).find(Boolean) ?? null;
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
