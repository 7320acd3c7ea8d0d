import type { Part } from './entry.ts';
import { fieldLabel, FIELDS, type FieldName } from './vocabulary.ts';
import { unescapeMarkdown, withoutLineBreak } from '../markdown/escapes.ts';
import type { Heading, Scan } from '../markdown/scan.ts';
import { trimCharacters } from '../text/strings.ts';

const QUOTE_OR_ROW = /^\s*[>|]/;
const QUOTE_OR_ROW_MARKS = /^\s*(?:(?:> ?)+|\| ?)/;

export const runsOn = ({ name }: Part): boolean => name === 'note' || (name !== 'heading' && FIELDS[name].prose);

/** The value of a one-line field, without the marks that people put around it. */
export const bareValue = (part: Part | undefined): string =>
  part ? trimCharacters(unescapeMarkdown(withoutLineBreak(part.text)).trim(), '*_`. ') : '';

export function proseValue(part: Part | undefined): string | null {
  if (!part) return null;
  const lines = part.text.includes('\n') ? part.text.split('\n').map((line) => line.trim()) : [part.text];
  return unescapeMarkdown(withoutLineBreak(lines.join('\n')).trim()) || null;
}

/** Where a field's value starts on its line, also in a quote or a table. */
export function valueColumn(line: string): number {
  const marks = QUOTE_OR_ROW_MARKS.exec(line)?.[0].length ?? 0;
  return marks + (fieldLabel(line.slice(marks))?.end ?? 0);
}

/** Divides the entry that stands from `heading` up to the line index `end`. */
export function splitParts({ lines, kinds }: Scan, heading: Heading, end: number, freed?: Map<number, string>): Part[] {
  let part: Part = { name: 'heading', word: '', text: heading.text, offset: 0 };
  const parts = [part];
  for (let index = heading.index + (heading.underlined ? 2 : 1); index < end; index += 1) {
    const line = freed?.get(index) ?? lines[index] ?? '';
    const kind = kinds[index];
    const offset = index - heading.index;
    const label = kind === 'text' ? fieldLabel(line) : undefined;
    if (label) {
      parts.push((part = { name: label.name, word: label.word, text: line.slice(label.end), offset }));
    } else if (kind === 'heading' ? part.name === 'note' : runsOn(part) || (kind === 'text' && isWrapped(part))) {
      part.text += `\n${line}`;
    } else if (kind !== 'blank') {
      parts.push((part = { name: 'note', word: '', text: line, offset }));
    }
  }
  return parts;
}

/** A one-line field goes on where its line plainly is not all of it. */
const isWrapped = ({ name, text }: Part) =>
  name !== 'heading' && (text.trim() === '' || (name === 'paths' && text.trimEnd().endsWith(',')));

/**
 * Markdown takes fields directly below a quote or a table for more of it, and formatters then write them so. These are
 * such lines as they were typed, by their index. A quoted line is text if the entry has its field anyway.
 */
export function swallowedFields(
  { lines, kinds }: Scan,
  start: number,
  end: number,
  parts: Part[],
): Map<number, string> {
  const freed = new Map<number, string>();
  const isInside = (index: number) => index < end && kinds[index] === 'text' && QUOTE_OR_ROW.test(lines[index] ?? '');
  const lacks = (name: FieldName) => !parts.some((part) => part.name === name);
  for (let index = start; index < end; index += 1) {
    if (!isInside(index)) continue;
    const first = index;
    while (isInside(index)) index += 1;
    const typed = lines.slice(first, index).map(asTyped);
    const names = typed.map((line) => fieldLabel(line)?.name);
    const from = names.findIndex((name, n) => n > 0 && name && lacks(name));
    const fields = names.slice(from).flatMap((name) => name ?? []);
    const endsThere = index === end || kinds[index] !== 'text' || !fieldLabel(lines[index] ?? '');
    if (from < 0 || !endsThere || !fields.every(lacks) || fields.every((name) => name === 'paths')) continue;
    typed.slice(from).forEach((line, n) => freed.set(first + from + n, line));
  }
  return freed;
}

function asTyped(line: string): string {
  const text = line.replace(QUOTE_OR_ROW_MARKS, '');
  return line.trimStart().startsWith('|') ? trimCharacters(text, '| \t') : text;
}

export function splitGlobs(list: string | null): string[] | null {
  // A comma inside braces belongs to the glob.
  const globs = list?.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  const paths = globs.map((glob) => trimCharacters(glob.trim(), '`"\'')).filter(Boolean);
  return paths.length > 0 ? paths : null;
}
