import { oneLine } from '../text.ts';
import { splitId } from './ids.ts';

export type Language = 'en' | 'id';
export type FieldName = 'id' | 'why' | 'expect' | 'review' | 'cancelIf' | 'status' | 'paths';
export type Status = 'active' | 'done' | 'cancelled' | 'superseded';

/** English, Indonesian, then the other spellings that are read. */
type Spellings = [string, string, ...string[]];

const FIELDS: Record<FieldName, Spellings> = {
  id: ['id', 'id'],
  why: ['why', 'alasan', 'reason'],
  expect: ['expect', 'ekspektasi', 'expectation'],
  review: ['review', 'tinjau'],
  cancelIf: ['cancel if', 'batal kalau', 'revisit if', 'batal jika'],
  paths: ['paths', 'berkas'],
  status: ['status', 'status'],
};

const STATUSES: Record<Status, Spellings> = {
  active: ['active', 'aktif'],
  done: ['done', 'selesai'],
  cancelled: ['cancelled', 'dibatalkan', 'canceled'],
  superseded: ['superseded by', 'diganti oleh', 'replaced by'],
};

const byWord = <Name extends string>(table: Record<Name, Spellings>) =>
  new Map((Object.keys(table) as Name[]).flatMap((name) => table[name].map((word) => [word, name] as const)));
const FIELD_BY_WORD = byWord(FIELDS);
const STATUS_BY_WORD = byWord(STATUSES);

export const fieldWord = (name: FieldName, language: Language = 'en'): string =>
  FIELDS[name][language === 'en' ? 0 : 1];
export const statusWord = (status: Status, language: Language): string => STATUSES[status][language === 'en' ? 0 : 1];

const NAMES = [...FIELD_BY_WORD.keys()].map((word) => word.replace(' ', '\\s+')).join('|');
const LABEL = `(\\*\\*|__|\\*|_|)(${NAMES})\\s*(?:\\1\\s*[:：]|[:：]\\s?\\1|[:：])`;
const FIELD_LINE = new RegExp(`^\\s*(?:(?:[-*+•]|\\d{1,9}[.)])\\s+)?${LABEL}`, 'i');
const LABEL_IN_LINE = new RegExp(`(?<=\\s)${LABEL}`, 'gi');

export interface FieldLabel {
  name: FieldName;
  /** The name as it is spelled there, in lower case. */
  word: string;
  /** Where the value starts. */
  end: number;
}

function toLabel(match: RegExpExecArray): FieldLabel[] {
  const spelled = match[2] ?? '';
  const word = FIELD_BY_WORD.has(spelled) ? spelled : oneLine(spelled).toLowerCase();
  const name = FIELD_BY_WORD.get(word);
  return name ? [{ name, word, end: match.index + match[0].length }] : [];
}

export function fieldLabel(line: string): FieldLabel | undefined {
  const match = FIELD_LINE.exec(line);
  return match ? toLabel(match)[0] : undefined;
}

/** Field names in mid-line, where a formatter that joins lines leaves them. */
export const labelsWithin = (text: string): FieldLabel[] => [...text.matchAll(LABEL_IN_LINE)].flatMap(toLabel);

/** A status with its label, wherever in a line it stands. */
export const STATUS_FIELD = new RegExp(
  `status[*_ ]{0,3}:[*_\`\\s]{0,6}(?:${[...STATUS_BY_WORD.keys()].map((word) => word.replace(/ .*/, '$& \\S+')).join('|')})`,
  'i',
);

export interface StatusValue {
  status: Status;
  supersededBy: string | null;
}

const LINKED_ID = /^\[([^\]]+)\](?:\([^()]*\))?$/;

export function parseStatus(value: string): StatusValue | null {
  if (value === 'active') return { status: value, supersededBy: null };
  const words = oneLine(value.replace(/[`*]/g, '')).split(' ');
  const successor = words.length === 3 ? (words.pop() ?? '').replace(LINKED_ID, '$1') : null;
  const status = STATUS_BY_WORD.get(words.join(' ').toLowerCase());
  if (!status) return null;
  const complete = status !== 'superseded' || (successor !== null && splitId(successor) !== null);
  return complete ? { status, supersededBy: successor } : null;
}
