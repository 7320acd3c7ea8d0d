import type { Entry } from '../../logs/entry.ts';
import { inCaseOf } from '../../logs/style.ts';
import { UserError } from '../../messages/errors.ts';
import { message } from '../../messages/message.ts';
import { editLines, oneLine, type LineEdit } from '../../text/strings.ts';
import type { InPlaceEditor, Subject } from '../format.ts';
import { freeSpans, type Reading } from './frozen.ts';
import { isStatusSection, lineAt, type Outline, type Span } from './outline.ts';
import { readRecord } from './parse.ts';
import { restated, takenOver, type Replacement } from './restate.ts';
import { isRecord, recordOf } from './record.ts';
import { markupOf } from './names.ts';
import type { StatusPlace } from './current-status.ts';
import { statedText } from './status-places.ts';
import { pastHeading } from '../../markdown/scan.ts';

export const recordEditor: InPlaceEditor = { withStatusWord, withStatusOf };

function reread(entry: Entry, text: string): Reading {
  return readRecord(text, recordOf(entry), entry.settings?.statuses);
}

/** The record with another status word, in the place, letter case and marks of the one that it had. */
function withStatusWord(entry: Entry, text: string, word: string, today: string): string {
  const reading = reread(entry, text);
  if (reading.name.markup !== 'markdown') throw cannotWrite(entry, word);
  const written = rewriteStatus(reading, text, word, (place) => restated(reading.outline, place, word, today));
  // Where other statuses stand beside it, as in a history, another one may count from now on.
  const { outline, places } = reread(entry, written);
  if (outline.text.slice(places[0]?.word.start, places[0]?.word.end).toLowerCase() !== word)
    throw cannotWrite(entry, word);
  return written;
}

export function cannotWrite({ id: own, path }: Subject, word: string): UserError {
  const [id, markup] = [own ?? path, markupOf(path) === 'rst' ? 'reStructuredText' : 'AsciiDoc'];
  const problem =
    markupOf(path) === 'markdown'
      ? message('records.statusNotWritable', { id })
      : message('records.markupNotWritable', { id, markup });
  return new UserError(problem, message('records.notWritable.hint', { path, word }), 'id');
}

function withStatusOf(entry: Entry, text: string, other: Entry): string {
  const [own, status] = [entry, other].map(({ parts }) => parts.find(({ name }) => name === 'status')?.text);
  if (!status || status === own) return text;
  const reading = reread(entry, text);
  const { outline } = reading;
  if (reading.places.length === 0 && reading.name.markup !== 'markdown') throw cannotWrite(entry, status);
  const theirs = isRecord(other) && reread(other, other.text);
  return rewriteStatus(reading, text, status, (place) => {
    const { from, to } = place.deciding;
    const [written, value] = [outline.text.slice(from, to), statedText(outline.text, place)];
    if (lineAt(outline, from) < outline.frontMatter)
      return { from, to: from + written.trimEnd().length, text: yamlValue(status) };
    const inPlace = { from, to, text: written.includes(value) ? written.replace(value, () => status) : status };
    return (theirs ? takenOver(outline, place, theirs) : null) ?? inPlace;
  });
}

const yamlValue = (text: string) => (/[:#[\]"']/.test(text) ? JSON.stringify(oneLine(text)) : text);

/** The record under another number: in its file's name, its title and its front matter. */
export function withNumber(entry: Entry, text: string, number: number): { path: string; text: string } {
  const reading = reread(entry, text);
  const { outline, name } = reading;
  const own = new RegExp(String.raw`(?<!\d)0*${Number(name.digits)}(?!\d)`);
  const renumber = (words: string) => words.replace(own, (old) => String(number).padStart(old.length, '0'));
  const lines = outline.properties.filter(
    (key) => key.line < outline.frontMatter && /^(?:id|title|adr|.*number|adrid)$/.test(key.name),
  );
  const isOwn = ({ from }: Span) =>
    [outline.title?.index, ...lines.map(({ line }) => line)].includes(lineAt(outline, from));
  const changes = freeSpans(reading)
    .filter(isOwn)
    .map((span) => ({ ...span, text: renumber(outline.text.slice(span.from, span.to)) }));
  const start = name.folder === '.' ? 0 : name.folder.length;
  return {
    path: entry.path.slice(0, start) + renumber(entry.path.slice(start)),
    text: editLines(
      text,
      changes.map((change) => lineEdit(outline, change)),
    ),
  };
}

function lineEdit(outline: Outline, { from, to, text }: Replacement): LineEdit {
  const [start, end] = [lineAt(outline, from), lineAt(outline, to) + 1];
  const [head, tail] = [
    outline.text.slice(outline.offsets[start], from),
    outline.text.slice(to, (outline.offsets[end] ?? 0) - 1),
  ];
  return { start, end, lines: (head + text + tail).split('\n') };
}

function rewriteStatus(
  { outline, places }: Reading,
  text: string,
  first: string,
  reword: (place: StatusPlace) => Replacement,
): string {
  // Below a known status, a word that is not known starts a sentence.
  const edits = places
    .filter(({ word }, n) => n === 0 || word.meaning)
    .map((place) => lineEdit(outline, reword(place)));
  return editLines(text, edits.length > 0 ? edits : [firstStatus(outline, first)]);
}

/** A record with no status gets one beside its other properties. */
function firstStatus(outline: Outline, status: string): LineEdit {
  const { lines, frontMatter, title, properties, sections } = outline;
  const insert = (start: number, ...added: string[]) => ({ start, end: start, lines: added });
  const gapAt = (index: number) => (lines[index]?.trim() ? [''] : []);
  const empty = properties.find(({ name, value, where }) => name === 'status' && value === '' && where !== 'body');
  if (empty) {
    const from = outline.text.slice(0, empty.from).trimEnd().length;
    const isCell = lines[empty.line]?.includes('|');
    return lineEdit(outline, { from, to: isCell ? empty.to : empty.from, text: ` ${status}${isCell ? ' ' : ''}` });
  }
  const section = sections.find(isStatusSection);
  if (section) {
    const start = pastHeading(section.heading);
    return insert(start, '', inCaseOf('Status', status), ...gapAt(start));
  }
  if (frontMatter > 0) return insert(frontMatter - 1, `status: ${yamlValue(status)}`);
  const listed = properties.find(({ where, line }) => where === 'head' && /^[-*+] /.test(lines[line] ?? ''));
  if (listed) return insert(listed.line, `${lines[listed.line]?.charAt(0) ?? ''} Status: ${status}`);
  const start = title ? pastHeading(title) : 0;
  return insert(start, ...(title ? [''] : []), `Status: ${status}`, ...gapAt(start));
}
