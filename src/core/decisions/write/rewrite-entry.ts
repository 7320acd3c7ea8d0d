import type { Entry } from '../../logs/entry.ts';
import { citedKeys } from '../../logs/ids.ts';
import { languageOfFields } from '../../logs/vocabulary.ts';
import { WORDING } from '../../logs/wording.ts';
import { valueColumn } from '../../logs/parts.ts';

/** The entry's text with another id on its id line, and nothing else changed. */
export function withId(entry: Entry, id: string): string {
  const lines = entry.text.split('\n');
  const part = entry.parts.findLast(({ name }) => name === 'id');
  if (!part) return entry.text;
  const [line = '', ...below] = lines.slice(part.offset, part.offset + part.text.split('\n').length);
  const column = valueColumn(line);
  const value = [line.slice(column), ...below].join('\n').replace(/[\p{L}\p{N}].*\d/u, id);
  lines.splice(part.offset, below.length + 1, line.slice(0, column) + value);
  return lines.join('\n');
}

/** An edited entry as a new one that names the old: every word stays, and it is dated today unless the date was edited. */
export function asCorrection(entry: Entry, earlier: Entry, id: string, today: string): string {
  const lines = withId(entry, id).split('\n');
  if (entry.date === earlier.date) lines[0] = lines[0]?.replace(/\d{4}\D\d\d?\D\d\d?/, today) ?? '';
  const why = entry.parts.findLast(({ name }) => name === 'why');
  if (why && !citedKeys(`${entry.title} ${why.text}`).has(earlier.key ?? '')) {
    const line = lines[why.offset] ?? '';
    const sentence = WORDING[languageOfFields(entry.parts)].replaces(earlier.id ?? '');
    const column = valueColumn(line);
    const rest = line.slice(column).trimStart();
    lines[why.offset] = `${line.slice(0, column)} ${sentence}${rest && ' '}${rest}`;
  }
  return lines.join('\n');
}
