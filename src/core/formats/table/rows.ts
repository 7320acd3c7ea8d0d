import type { EntryContent, Part } from '../../logs/entry.ts';
import { bareValue, proseValue } from '../../logs/parts.ts';
import { isPlaceholder } from '../../logs/vague.ts';
import type { Scan } from '../../markdown/scan.ts';
import { locateDate, parseMonth } from '../../text/dates.ts';
import { wordsOf, shorten } from '../../text/strings.ts';
import { entryOf } from '../fields/parse-entry.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { numberedAs, statusIn } from '../free/content.ts';
import type { Block, Surroundings } from '../free/shape.ts';
import { leadingNumber } from '../numbered/heading.ts';

const DELIMITER = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const ONLY_A_LINK = /^\W{0,3}\[[^[\]]+\]\((?!\w+:)[^()]*\)\W{0,3}$/;
/** What a column holds, by the first name that fits. */
const COLUMNS = [
  ['number', /^(?:|id|no|nr|num|number|nomor|ref|(?:decision|adr|dec) (?:id|no)|adr)$/],
  ['date', /^(?:date|when|decided|tanggal|tgl)\b|\bdate$/],
  ['status', /^(?:status|state|keadaan)$/],
  ['successor', /^(?:super[sc]eded|replaced|diganti)\b/],
  ['why', /^(?:rationale|reason|reasoning|why|justification|alasan)\b/],
  ['cancelIf', /^(?:(?:cancel|revisit) (?:if|when)|batal (?:kalau|jika))/],
  ['review', /^(?:review|review (?:by|date)|tinjau)$/],
  ['title', /^(?:(?:the |key )?decisions?(?: made| summary)?|keputusan|title|judul|choice|chosen|summary|what)$/],
] as const;

export type Role = (typeof COLUMNS)[number][0];
export const roleOf = (name: string): Role | undefined => COLUMNS.find(([, fits]) => fits.test(name))?.[0];

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

interface Table {
  /** In lower case, without marks. */
  names: string[];
  /** Line indexes. */
  rows: number[];
}

/** Each row of a table of decisions. */
export function rowsOf(scan: Scan, { numbers, team }: Surroundings): Block[] {
  return tablesIn(scan).flatMap(({ names, rows }) => {
    const roles = names.map(roleOf);
    if (!roles.includes('title') || !roles.some((role) => role === 'number' || role === 'date' || role === 'why'))
      return [];
    const [numberAt, titleAt] = [roles.indexOf('number'), roles.indexOf('title')];
    const filled = rows.flatMap((start) => {
      const cells = cellsOf(scan.lines[start] ?? '');
      const number = leadingNumber(cells[numberAt] ?? '')?.number;
      const isTemplate =
        cells.some((cell) => /YYYY/.test(cell)) || cells.every((cell, n) => n === numberAt || isPlaceholder(cell));
      const pointsOn = numbers.has(number ?? '') || [numberAt, titleAt].some((n) => ONLY_A_LINK.test(cells[n] ?? ''));
      return isTemplate ? [] : { start, number, pointsOn };
    });
    // An index only points at entries that stand elsewhere.
    if (filled.filter(({ pointsOn }) => pointsOn).length * 2 > filled.length) return [];
    return filled.map(({ start, number }) => ({
      start,
      end: start + 1,
      context: names.join('|'),
      standsAlone: number !== undefined,
      read: (text) => readRow(text, names, number, team),
    }));
  });
}

/** A row that a blank line has cut off still belongs to the table above it. */
function tablesIn({ lines, kinds }: Scan): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (let index = 0; index < lines.length; index += 1) {
    const line = kinds[index] === 'text' ? (lines[index] ?? '') : '';
    if (line.includes('|') && kinds[index + 1] === 'text' && DELIMITER.test(lines[index + 1] ?? '')) {
      tables.push((open = { names: cellsOf(line).map((name) => wordsOf(name).join(' ')), rows: [] }));
      index += 1;
    } else if (line.includes('|') && (/^\s*\|/.test(line) || kinds[index - 1] === 'text')) open?.rows.push(index);
    else if (line !== '' || kinds[index] === 'heading') open = undefined;
  }
  return tables;
}

/** Each cell is a part, under its column's name. */
function readRow(text: string, names: string[], number: string | undefined, team: TeamWords): EntryContent {
  const parts = cellsOf(text).map((cell, n): Part => {
    const word = names[n] ?? `column ${n + 1}`;
    const role = roleOf(word);
    const isField = role === 'status' || role === 'why' || role === 'cancelIf' || role === 'review';
    return { name: isField ? role : 'note', word, text: cell, offset: 0 };
  });
  const cell = (role: Role) => parts.find(({ word }) => roleOf(word) === role);
  // One column may put the question, and another answer it.
  const titles = parts.flatMap((part) => (roleOf(part.word) === 'title' && proseValue(part)) || []);
  const [written, title] = [bareValue(cell('date')), shorten(titles.join(': '), 200)];
  return {
    ...entryOf(parts, text, { date: locateDate(written)?.date ?? parseMonth(written), kind: null, title }),
    ...numberedAs(number),
    ...statusIn(cell('status'), team),
    heading: cell('title')?.text ?? '',
    shape: 'table',
  };
}
