import type { EntryContent } from './entry.ts';
import { bareValue, valueColumn } from './parts.ts';
import { statusWord, type StatusValue } from './vocabulary.ts';
import { inCaseOf, languageOf, styleOf } from './style.ts';

/** An entry's lines around its status, which an entry with none gets at its end. */
export function aroundStatus(entry: EntryContent): {
  above: string[];
  below: string[];
  line: (value: StatusValue) => string;
} {
  const lines = entry.text.split('\n');
  const part = entry.parts.findLast(({ name }) => name === 'status');
  const old = part ? bareValue(part) : '';
  const language = /^(?:aktif|selesai|di)/i.test(old) ? 'id' : old && entry.status ? 'en' : (languageOf(entry) ?? 'en');
  const spell = ({ status, supersededBy }: StatusValue) =>
    [inCaseOf(old, statusWord(status, language)), supersededBy ?? []].flat().join(' ');
  if (!part)
    return { above: lines, below: [], line: (value) => `${styleOf(entry, language).label('status')} ${spell(value)}` };

  const source = lines[part.offset] ?? '';
  const label = source.slice(0, valueColumn(source));
  const keepsMarks = entry.status !== null && !part.text.includes('\n') && part.text.includes(old);
  return {
    above: lines.slice(0, part.offset),
    below: lines.slice(part.offset + part.text.split('\n').length),
    line: (value) => label + (keepsMarks ? part.text.replace(old, () => spell(value)) : ` ${spell(value)}`),
  };
}

/** The entry's text with another status, in the language and marks of the one it had. */
export function withStatus(entry: EntryContent, value: StatusValue): string {
  if (entry.status === value.status && entry.supersededBy === value.supersededBy) return entry.text;
  const { above, below, line } = aroundStatus(entry);
  return [...above, line(value), ...below].join('\n');
}
