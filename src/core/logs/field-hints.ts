import { distance } from 'fastest-levenshtein';
import { message, type Message } from '../messages/message.ts';
import { oneLine } from '../text/strings.ts';
import type { EntryContent } from './entry.ts';
import { FIELDS, fieldWord, languageOfFields, type FieldName } from './vocabulary.ts';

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
