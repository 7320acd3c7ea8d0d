import { distance } from 'fastest-levenshtein';
import type { Scan } from '../markdown/scan.ts';
import { message, type Message, type Text } from '../messages/message.ts';
import { english } from '../messages/say.ts';
import { oneLine, shorten } from '../text.ts';
import type { EntryContent } from './entry.ts';
import { FIELDS, fieldWord, languageOfFields, statusWord, type FieldName } from './vocabulary.ts';

/** A fault of form. It is the same wherever the entry stands, and whatever its name. */
export interface Defect {
  kind: 'joined' | 'conflict' | 'openFence' | 'openHtml' | 'noDate' | 'twice' | 'missing' | 'unreadable' | 'unread';
  /** The field at fault and its value, where there is one. */
  field?: string;
  value?: string;
  fix: Message;
  offset: number;
  message: string;
  hint: string;
}

function defect(own: Omit<Defect, 'message' | 'hint'>): Defect {
  const { kind, field = '', value = '' } = own;
  const said = english(message(`logs.${kind}`, { name: '', field, value }));
  return { ...own, message: said.slice(1, -1), hint: english(own.fix) };
}

/** The fault as a sentence about the entry with this name, or else about the log, and how to mend it. */
export const describeDefect = (
  { kind, field = '', value = '', fix }: Defect,
  name: Text = message('logs.theLog'),
): { message: Message; hint: Message; advisory?: true } => ({
  message: message(`logs.${kind}`, { name, field, value }),
  hint: fix,
  // It may be no entry at all.
  ...(kind === 'unread' && { advisory: true }),
});

/** The faults that an earlier version did not have. */
export const newDefects = (now: Defect[], earlier: Defect[] = []): Defect[] =>
  now.filter((a) => !earlier.some((b) => a.kind === b.kind && a.field === b.field && a.value === b.value));

export const JOINED = defect({ kind: 'joined', fix: message('logs.joined.hint'), offset: 0 });

const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;

/** What looks like an entry from this line on, but is not read as one. */
export const unreadEntry = (format: 'fields' | 'free', line: string, offset: number): Defect =>
  defect({
    kind: 'unread',
    value: shorten(line.replace(/^\s*#+/, '')),
    fix: message(`logs.unread.${format}.hint`),
    offset,
  });

/** Conflict markers and a block left open, between two line indexes. */
export function markerProblems({ lines, kinds, unclosed }: Scan, start: number, end: number): Defect[] {
  const problems: Defect[] = [];
  for (let index = start; index < end && problems.length === 0; index += 1) {
    if (kinds[index] === 'text' && CONFLICT_MARKER.test(lines[index] ?? ''))
      problems.push(defect({ kind: 'conflict', fix: message('logs.conflict.hint'), offset: index - start }));
  }
  if (unclosed && unclosed.index >= start && unclosed.index < end) {
    const kind = unclosed.kind === 'fence' ? 'openFence' : 'openHtml';
    problems.push(defect({ kind, fix: message('logs.open.hint'), offset: unclosed.index - start }));
  }
  return problems;
}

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

export function fieldProblems(entry: EntryContent): Defect[] {
  const problems: Defect[] = [];
  if (!entry.date) problems.push(defect({ kind: 'noDate', fix: message('logs.noDate.hint'), offset: 0 }));
  const seen: FieldName[] = [];
  for (const { name, offset } of entry.parts) {
    if (name === 'heading' || name === 'note') continue;
    if (seen.includes(name)) {
      const field = fieldWord(name, languageOfFields(entry.parts));
      problems.push(defect({ kind: 'twice', field, fix: message('logs.twice.hint', { field }), offset }));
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
    problems.push(defect({ kind: value ? 'unreadable' : 'missing', field, value, fix, offset: part?.offset ?? 0 }));
  }
  return problems;
}
