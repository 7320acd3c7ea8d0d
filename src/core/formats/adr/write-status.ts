import { scanMarkdown } from '../../markdown/scan.ts';
import { editLines, oneLine, splitLines, type LineEdit } from '../../text.ts';
import { inCaseOf } from '../../decisions/write/style.ts';
import type { InPlaceEditor } from '../format.ts';
import { statusPlaces, type StatusPlace } from './movable.ts';
import { outlineOf, withoutComments, type Outline } from './outline.ts';
import { firstWord } from './status.ts';

export const recordEditor: InPlaceEditor = {
  withStatusWord: (_, text, word) => withStatusWord(text, word),
  withStatusOf(entry, text, other) {
    const [own, status] = [entry, other].map(({ parts }) => parts.find(({ name }) => name === 'status')?.text);
    return status && status !== own ? withStatusText(text, status) : text;
  },
  withNumber({ path, record, parts }, text, number) {
    const renumber = (line: string) =>
      line.replace(new RegExp(`(?<!\\d)0*${Number(record?.digits)}(?!\\d)`), (old) =>
        String(number).padStart(old.length, '0'),
      );
    const [start, cut] = [parts[0]?.offset ?? 0, (record?.folder.length ?? 0) + 1];
    const edits = record?.numberInTitle
      ? [{ start, end: start + 1, lines: [renumber(splitLines(text)[start] ?? '')] }]
      : [];
    return { path: path.slice(0, cut) + renumber(path.slice(cut)), text: editLines(text, edits) };
  },
};

/** The record with another status word, in the place, letter case and marks of the one that it had. */
export const withStatusWord = (text: string, word: string): string =>
  rewriteStatus(text, word, (written) => {
    const old = firstWord(written);
    if (!old) return written;
    const rest = written.slice(old.index + old.word.length);
    // In "Accepted on 3 May by the board", the rest is true of the old status only.
    const saysMore = /[\p{L}\p{N}]/u.test(withoutComments(rest).split(/\n| #|\|/)[0] ?? '');
    const stated = inCaseOf(old.word, word) + (saysMore ? `, formerly ${old.word.toLowerCase()}` : '');
    return written.slice(0, old.index) + stated + rest;
  });

/** The record with the status that another version of it states. */
export function withStatusText(text: string, status: string): string {
  return rewriteStatus(text, status, (written, { where, value }) => {
    const line = oneLine(status);
    if (where === 'front matter') return /[:#[\]"']/.test(line) ? JSON.stringify(line) : line;
    return written.includes(value) ? written.replace(value, () => line) : line;
  });
}

function rewriteStatus(text: string, first: string, reword: (written: string, place: StatusPlace) => string): string {
  const scan = scanMarkdown(text);
  const outline = outlineOf(scan);
  const edits = statusPlaces(outline).map((place): LineEdit => {
    const { start, end, column } = place;
    const source = scan.lines.slice(start, end).join('\n');
    return { start, end, lines: (source.slice(0, column) + reword(source.slice(column), place)).split('\n') };
  });
  return editLines(text, edits.length > 0 ? edits : [firstStatus(scan.lines, outline, first)]);
}

/** A record with no status gets one beside its other properties. */
function firstStatus(lines: string[], { frontMatter, title, properties, sections }: Outline, status: string): LineEdit {
  const insert = (start: number, ...added: string[]) => ({ start, end: start, lines: added });
  const below = ({ index, underlined }: { index: number; underlined: boolean }) => index + (underlined ? 2 : 1);
  const empty = properties.find(({ name, value, where }) => name === 'status' && value === '' && where !== 'body');
  if (empty && !lines[empty.start]?.includes('|')) {
    const label = lines[empty.start]?.slice(0, empty.column).trimEnd() ?? '';
    return { start: empty.start, end: empty.start + 1, lines: [`${label} ${status}`] };
  }
  const section = sections.find(({ name }) => name === 'status');
  if (section)
    return insert(below(section.heading), '', inCaseOf('Status', status), ...gapAt(lines, below(section.heading)));
  if (frontMatter > 0)
    return insert(frontMatter - 1, `status: ${/[:#[]/.test(status) ? JSON.stringify(status) : status}`);
  const listed = properties.find(({ where, start }) => where === 'head' && /^[-*+] /.test(lines[start] ?? ''));
  if (listed) return insert(listed.start, `${lines[listed.start]?.charAt(0) ?? ''} Status: ${status}`);
  const start = title ? below(title) : 0;
  return insert(start, ...(title ? [''] : []), `Status: ${status}`, ...gapAt(lines, start));
}

const gapAt = (lines: string[], index: number) => (lines[index]?.trim() ? [''] : []);
