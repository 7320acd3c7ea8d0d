import { distance } from 'fastest-levenshtein';
import type { EntryContent } from '../../logs/entry.ts';
import type { Defect } from '../../logs/problems.ts';
import { FIELDS, fieldWord, languageOfFields, statusWord, type FieldName } from '../../logs/vocabulary.ts';
import { message, type Message } from '../../messages/message.ts';
import { oneLine, shorten } from '../../text/strings.ts';

/** How to rename the label that is nearest to a field which the entry lacks, if it has one that is near. */
export function renameHint({ text, parts }: EntryContent, name: FieldName): Message | undefined {
  for (const [, label = ''] of text.matchAll(/^[\s*_+-]{0,8}(\p{L}[\p{L} _-]{1,15}?)[*_ ]{0,3}[:=;]/gmu)) {
    const typed = oneLine(label).toLowerCase();
    if (parts.some(({ word }) => word === typed)) continue;
    const letters = (word: string) => Array.from(word).sort().join('');
    const isNear = (word: string) =>
      letters(word) === letters(typed) || distance(word, typed) <= (word.length > 5 ? 2 : word.length > 2 ? 1 : 0);
    const field = FIELDS[name].words.find(isNear);
    if (field) return message('logs.didYouMean', { typed: label, field });
  }
  return undefined;
}

export function conditionHint(entry: EntryContent): Message {
  const word = entry.parts.findLast(({ name }) => name === 'cancelIf')?.word;
  const field = word ?? fieldWord('cancelIf', languageOfFields(entry.parts));
  return (word ? undefined : renameHint(entry, 'cancelIf')) ?? message('logs.condition.hint', { field });
}

export function fieldProblems(entry: EntryContent): Defect[] {
  const problems: Defect[] = [];
  if (!entry.date) problems.push({ kind: 'noDate', fix: message('logs.noDate.hint'), offset: 0 });
  const seen: FieldName[] = [];
  for (const { name, offset } of entry.parts) {
    if (name === 'heading' || name === 'note') continue;
    if (seen.includes(name)) {
      const field = fieldWord(name, languageOfFields(entry.parts));
      problems.push({ kind: 'twice', field, fix: message('logs.twice.hint', { field }), offset });
    } else {
      seen.push(name);
    }
  }
  for (const name of ['id', 'why', 'review', 'status'] as const) {
    if (entry[name] !== null) continue;
    const part = entry.parts.findLast((candidate) => candidate.name === name);
    const value = shorten(part?.text ?? '', 200);
    if (!value && name === 'review') continue;
    const language = languageOfFields(entry.parts);
    const field = part?.word ?? fieldWord(name, language);
    const words = (['active', 'done', 'cancelled', 'superseded'] as const).map((one) => statusWord(one, language));
    const fix = (part ? undefined : renameHint(entry, name)) ?? message(`logs.example.${name}`, { field, words });
    problems.push({ kind: value ? 'unreadable' : 'missing', field, value, fix, offset: part?.offset ?? 0 });
  }
  return problems;
}
