import type { Scan } from '../markdown/scan.ts';
import { message, type Message, type Text } from '../messages/message.ts';
import { english } from '../messages/say.ts';
import { shorten } from '../text.ts';
import type { EntryContent } from './entry.ts';
import { fieldWord, type FieldName } from './vocabulary.ts';

/** A fault of form. It is the same wherever the entry stands, and whatever its name. */
export interface Defect {
  kind: 'joined' | 'conflict' | 'openFence' | 'openHtml' | 'noDate' | 'twice' | 'missing' | 'unreadable';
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
): { message: Message; hint: Message } => ({ message: message(`logs.${kind}`, { name, field, value }), hint: fix });

/** The faults that an earlier version did not have. */
export const newDefects = (now: Defect[], earlier: Defect[] = []): Defect[] =>
  now.filter((a) => !earlier.some((b) => a.kind === b.kind && a.field === b.field && a.value === b.value));

export const JOINED = defect({ kind: 'joined', fix: message('logs.joined.hint'), offset: 0 });

const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;

const EXAMPLES = {
  id: message('logs.example.id'),
  why: message('logs.example.why', { field: 'why' }),
  review: message('logs.example.review', { field: 'review' }),
  status: message('logs.example.status', { words: ['active', 'done', 'cancelled', 'superseded by'] }),
};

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

export function fieldProblems(entry: EntryContent): Defect[] {
  const problems: Defect[] = [];
  if (!entry.date) problems.push(defect({ kind: 'noDate', fix: message('logs.noDate.hint'), offset: 0 }));
  const seen: FieldName[] = [];
  for (const { name, offset } of entry.parts) {
    if (name === 'heading' || name === 'note') continue;
    if (seen.includes(name)) {
      const field = fieldWord(name);
      problems.push(defect({ kind: 'twice', field, fix: message('logs.twice.hint', { field }), offset }));
    } else {
      seen.push(name);
    }
  }
  for (const field of ['id', 'why', 'review', 'status'] as const) {
    if (entry[field] !== null) continue;
    const part = entry.parts.findLast((candidate) => candidate.name === field);
    const value = shorten(part?.text ?? '', 200);
    if (!value && field === 'review') continue;
    const kind = value ? 'unreadable' : 'missing';
    problems.push(defect({ kind, field, value, fix: EXAMPLES[field], offset: part?.offset ?? 0 }));
  }
  return problems;
}
