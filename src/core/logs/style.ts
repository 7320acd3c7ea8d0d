import { splitLines } from '../text/strings.ts';
import type { EntryContent, Part } from './entry.ts';
import { fieldLabel, fieldWord, type FieldName } from './vocabulary.ts';
import type { Language } from '../text/language.ts';

/** How a log writes its entries, so that a new one looks like the rest. */
export interface EntryStyle {
  language: Language;
  headingMarks: string;
  bracketsDate: boolean;
  blankAfterHeading: boolean;
  blankBetweenFields: boolean;
  /** All that stands before a field's value. */
  label: (name: FieldName) => string;
}

const INDONESIAN_FIELD = /^(?:alasan|ekspektasi|tinjau|batal \w+|berkas)$/;

/** The language that an entry's fields are named in, or null where they are the same in both. */
export function languageOf({ parts }: EntryContent): Language | null {
  const telling = parts.filter(({ word }) => word !== '' && word !== 'id' && word !== 'status');
  return telling.length === 0 ? null : telling.some(({ word }) => INDONESIAN_FIELD.test(word)) ? 'id' : 'en';
}

/** For a log with no entry yet: its name, its title or a template in it may tell. */
export function languageOfFile(path: string, text: string): Language | null {
  if (/keputusan/i.test(`${path} ${splitLines(text)[0] ?? ''}`)) return 'id';
  const why = splitLines(text)
    .map(fieldLabel)
    .find((label) => label?.name === 'why');
  return why ? (why.word === 'alasan' ? 'id' : 'en') : null;
}

const isField = (part: Part) => part.word !== '';

/** Writes a word in the letter case of another. */
export function inCaseOf(model: string, word: string): string {
  if (/^\p{Lu}{3}/u.test(model)) return word.toUpperCase();
  return /^\p{Lu}/u.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

export function styleOf(model: EntryContent | undefined, otherwise: Language): EntryStyle {
  const language = (model && languageOf(model)) ?? otherwise;
  const lines = model?.text.split('\n') ?? [];
  const fields = model?.parts.filter(isField) ?? [];
  const labelIn = (part: Part | undefined) => {
    const line = lines[part?.offset ?? -1] ?? '';
    return line.slice(0, fieldLabel(line)?.end ?? 0).trim();
  };
  const pattern = labelIn(fields.find(({ name }) => name === 'why') ?? fields[0]) || 'why:';
  const second = fields[1];
  return {
    language,
    headingMarks: /^ *(#+)/.exec(model?.text ?? '')?.[1] ?? '##',
    bracketsDate: !model?.date || model.heading.includes(`[${model.date}`),
    blankAfterHeading: lines[1]?.trim() === '',
    blankBetweenFields: second !== undefined && lines[second.offset - 1]?.trim() === '',
    label: (name) =>
      labelIn(fields.find((part) => part.name === name)) ||
      pattern.replace(/\p{L}+(?:\s+\p{L}+)?/u, (word) => inCaseOf(word, fieldWord(name, language))),
  };
}
