import { locateDate } from '../text/dates.ts';
import type { Language } from '../text/language.ts';
import { oneLine, trimCharacters } from '../text/strings.ts';
import { splitId } from './ids.ts';

export type Status = 'active' | 'done' | 'cancelled' | 'superseded';

/** English, Indonesian, then the other spellings that are read. */
type Spellings = [string, string, ...string[]];

interface Field {
  words: Spellings;
  /** Its value goes on until the next field. Any other is one line. */
  prose: boolean;
}

/** Every field of an entry, in the order in which they are written. */
export const FIELDS = {
  id: { words: ['id', 'id'], prose: false },
  why: { words: ['why', 'alasan', 'reason'], prose: true },
  expect: { words: ['expect', 'ekspektasi', 'expectation'], prose: true },
  review: { words: ['review', 'tinjau'], prose: false },
  cancelIf: { words: ['cancel if', 'batal kalau', 'revisit if', 'batal jika'], prose: true },
  paths: { words: ['paths', 'berkas'], prose: false },
  status: { words: ['status', 'status'], prose: false },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;
const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

const STATUSES: Record<Status, Spellings> = {
  active: ['active', 'aktif'],
  done: ['done', 'selesai'],
  cancelled: ['cancelled', 'dibatalkan', 'canceled'],
  superseded: ['superseded by', 'diganti oleh', 'replaced by'],
};

const byWord = <Name extends string>(names: Name[], spellings: (name: Name) => string[]) =>
  new Map(names.flatMap((name) => spellings(name).map((word) => [word, name] as const)));
const FIELD_BY_WORD = byWord(FIELD_NAMES, (name) => FIELDS[name].words);
const STATUS_BY_WORD = byWord(Object.keys(STATUSES) as Status[], (status) => STATUSES[status]);

export const fieldWord = (name: FieldName, language: Language = 'en'): string =>
  FIELDS[name].words[language === 'en' ? 0 : 1];
export const statusWord = (status: Status, language: Language): string => STATUSES[status][language === 'en' ? 0 : 1];

const INDONESIAN_FIELD =
  /^(?:alasan|ekspektasi|tinjau|batal|berkas|status[\s*_`]*(?:aktif|selesai|dibatalkan|diganti))/i;

/** The language that an entry's fields are named in, or its status is. */
export const languageOfFields = (parts: { word: string; text: string }[]): Language =>
  parts.some(({ word, text }) => word !== '' && INDONESIAN_FIELD.test(word + text)) ? 'id' : 'en';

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

const BEFORE_DATE = /(?: (?:on|since|pada|sejak|per|tanggal))?[ ,:(\u2013\u2014-]{1,4}$/i;

/** A status may end with the day on which it was set: `done (2026-03-01)`. */
function withoutDate(value: string): string {
  const date = value.length < 400 ? locateDate(value) : null;
  if (!date || trimCharacters(value.slice(date.end), ') .') !== '') return value;
  const rest = value.slice(0, date.start);
  return BEFORE_DATE.test(rest) && !/\w-$/.test(rest) ? rest.replace(BEFORE_DATE, '').replace(BEFORE_DATE, '') : value;
}

export function parseStatus(value: string): StatusValue | null {
  if (value === 'active') return { status: value, supersededBy: null };
  const words = withoutDate(oneLine(value.replace(/[`*]/g, ''))).split(' ');
  const successor = words.length === 3 ? (words.pop() ?? '').replace(LINKED_ID, '$1') : null;
  const status = STATUS_BY_WORD.get(words.join(' ').toLowerCase());
  if (!status) return null;
  const complete = status !== 'superseded' || (successor !== null && splitId(successor) !== null);
  return complete ? { status, supersededBy: successor } : null;
}

const LAST_UPDATED =
  /^\W{0,3}(?:last (?:updated|modified|reviewed)|terakhir diperbarui|diperbarui terakhir)\b.{0,24}$/i;

/** A line that says when the file was last changed. */
export const isFileDate = (line: string): boolean => LAST_UPDATED.test(line.replace(/^_/, ''));
