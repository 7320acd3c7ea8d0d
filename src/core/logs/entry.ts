import type { Config, LogSource } from '../config/config.ts';
import type { Problem } from '../files/problem.ts';
import { seriesOf, type RecordName } from './record-names.ts';
import { message, verbatim, type Message } from '../messages/message.ts';
import { oneLine, quoted, shorten } from '../text/strings.ts';
import type { Defect } from './problems.ts';
import type { FieldName, Status } from './vocabulary.ts';

/** A heading, a field, or the text between fields. */
export interface Part {
  name: FieldName | 'heading' | 'note';
  /** A field's name as spelled, in lower case. */
  word: string;
  /** The Markdown after the field's label. */
  text: string;
  /** Lines below the entry's heading. */
  offset: number;
}

/** What follows from an entry's own text. */
export interface EntryContent {
  text: string;
  heading: string;
  /** As written; null where it is absent or unreadable. */
  id: string | null;
  /** Equal for all spellings of one id. */
  key: string | null;
  date: string | null;
  kind: string | null;
  title: string;
  why: string | null;
  expect: string | null;
  review: string | null;
  cancelIf: string | null;
  paths: string[] | null;
  status: Status | null;
  supersededBy: string | null;
  /** Everything but the status is frozen. */
  parts: Part[];
  problems: Defect[];
  /** A formatter ran the fields together, so nothing else about them can be judged. */
  joined: boolean;
}

/** How a file of entries is read and judged. */
export interface LogKind extends Pick<LogSource, 'style' | 'order'> {
  archived: boolean;
  /** The first release did not read such a file, so its findings are warnings until the config names it. */
  unnamed?: boolean;
  /** Its entries are kept up to date as specifications, so an edit is a warning. */
  living?: boolean;
  settings?: RecordSettings;
}

/** What the config says of a folder of records. */
export interface RecordSettings {
  statuses: Config['decisions']['statuses'];
  amendments: boolean;
}

export interface Entry extends EntryContent, LogKind {
  path: string;
  /** First and last line, from 1. */
  line: number;
  endLine: number;
  /** Targets of the reference links that the entry uses, by label: they are defined outside it. */
  links?: Map<string, string>;
  /** In a free log, the topic headings that it stands under. Each such group grows at its own end. */
  group?: string;
  /** The HTML elements that are open around it. */
  wrappers?: string;
  /** Text below it that may be the log's closing words. */
  footer?: string;
  /** What an entry that is a whole file has besides. Its log is the file's folder. */
  record?: RecordFacts;
}

export interface RecordFacts extends RecordName {
  numberInTitle: number | null;
  settings: RecordSettings;
  /** Its status word, where neither Tinjau nor the config knows it. */
  unknownStatus: string | null;
  /** The file that its status names, from its own folder. */
  successor: string | null;
  /** Its review month as written, readable or not. */
  statedReview: string;
}

export type RecordEntry = Entry & { record: RecordFacts };

export interface Log extends LogKind {
  path: string;
  entries: Entry[];
  /** Faults of form outside any entry, their offsets counted from the top of the file. */
  problems: Defect[];
}

export const isActive = (entry: Entry): boolean => entry.status === 'active' && !entry.archived;
export const hasEnded = (entry: EntryContent): boolean => entry.status !== null && entry.status !== 'active';

export const isRecord = (entry: Entry): entry is RecordEntry => !!entry.record;

/** A proposed record, which may still be edited or dropped. */
export const isUndecided = (entry: Entry): boolean => entry.record !== undefined && entry.status === null;

/** The `path` of the log that has the entry. */
export const logOf = (entry: Entry): string => entry.record?.folder ?? entry.path;

/** The id, or for an entry with none its heading: what receipts and issues know it by. */
export const idOrHeading = (entry: EntryContent): string => entry.id ?? oneLine(entry.heading);

/** What stays the same from one version to the next. A record's id does not, as it depends on the other records. */
export function historyKey(entry: Entry): string {
  if (!entry.record) return entry.key ?? idOrHeading(entry);
  return entry.record.date ? entry.path : `${seriesOf(entry.record)}/${Number(entry.record.digits)}`;
}

/** The entry as a sentence names it. */
export const displayName = (entry: EntryContent): string => entry.id ?? quoted(entry.title || entry.heading);

/** The status as a sentence names it. An undecided record's is its own word. */
export function statusName({ status, supersededBy, parts, record }: EntryContent & Pick<Entry, 'record'>): Message {
  if (supersededBy) return message('records.status.supersededBy', { id: supersededBy });
  if (status) return message(`records.status.${status}`);
  const stated = record && parts.find(({ name }) => name === 'status')?.text;
  return stated ? verbatim(shorten(stated, 20).toLowerCase()) : message('records.status.none');
}

export const partOffset = (entry: EntryContent, name: Part['name']): number =>
  entry.parts.findLast((part) => part.name === name)?.offset ?? entry.parts[0]?.offset ?? 0;

/** The fields of a problem that say where it is. */
export function placeOf(
  entry: Entry,
  offset = partOffset(entry, 'heading'),
): Pick<Problem, 'path' | 'line' | 'id' | 'source' | 'advisory'> {
  const source = entry.text.split('\n', offset + 1)[offset];
  return {
    path: entry.path,
    line: entry.line + offset,
    id: entry.id ?? undefined,
    source,
    ...(entry.unnamed && { advisory: true }),
  };
}
