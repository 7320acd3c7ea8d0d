import type { Config, LogSource } from '../config/config.ts';
import type { Problem } from '../files/problem.ts';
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
  /** In a free log, the number that gave it its id, as written. Other logs may have the same one. */
  number?: string;
  /** In a free log, what it is where it is no section. */
  shape?: string;
  /** A proposal, which may still be edited or dropped. */
  undecided?: boolean;
  /** Its status word, where neither Tinjau nor the config knows it. */
  unknownStatus?: string | null;
}

/** How a file of entries is read and judged. */
export interface LogKind extends Pick<LogSource, 'style' | 'order'> {
  archived: boolean;
  /** Since when Tinjau reads such a file. Ids go to those that it read first, so that they never change. */
  readSince?: 'always' | 'later' | 'found';
  /** Its entries are kept up to date as specifications, so an edit is a warning. */
  living?: boolean;
  /** Neither the config nor its path says that it is a log, only its text. */
  unnamed?: boolean;
  settings?: RecordSettings;
}

/** What the config says of a log that is not in Tinjau's own format. */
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
  /** A stamped line that has others beside it. The `## Rationale` below them all is then part of none. */
  sharesParts?: boolean;
  /** The HTML elements that are open around it. */
  wrappers?: string;
  /** Text below it that may be the log's closing words. */
  footer?: string;
  /** The folder that is its log, where that is not its file. */
  folder?: string;
  /** What stays the same from one version to the next, where its id does not. */
  lastingKey?: string;
}

export interface Log extends LogKind {
  path: string;
  /** Its file's, where it is one file. */
  text?: string;
  entries: Entry[];
  /** Faults of form outside any entry, their offsets counted from the top of the file. */
  problems: Defect[];
}

export const isActive = (entry: Entry): boolean => entry.status === 'active' && !entry.archived;
export const hasEnded = (entry: EntryContent): boolean => entry.status !== null && entry.status !== 'active';

export const isUndecided = (entry: EntryContent): boolean => entry.undecided === true;

/** The `path` of the log that has the entry. */
export const logOf = (entry: Entry): string => entry.folder ?? entry.path;

/** The id, or for an entry with none its heading: what receipts and issues know it by. */
export const idOrHeading = (entry: EntryContent): string => entry.id ?? oneLine(entry.heading);

/** What stays the same from one version to the next. */
export const historyKey = (entry: Entry): string => entry.lastingKey ?? entry.key ?? idOrHeading(entry);

/** The entry as a sentence names it. */
export const displayName = (entry: EntryContent): string => entry.id ?? quoted(entry.title || entry.heading);

/** The status as a sentence names it. An undecided entry's is its own word. */
export function statusName({ status, supersededBy, parts, undecided }: EntryContent): Message {
  if (supersededBy) return message('records.status.supersededBy', { id: supersededBy });
  if (status) return message(`records.status.${status}`);
  const stated = undecided && parts.find(({ name }) => name === 'status')?.text;
  return stated ? verbatim(shorten(stated, 20).toLowerCase()) : message('records.status.none');
}

export const partOffset = (entry: EntryContent, name: Part['name']): number =>
  entry.parts.findLast((part) => part.name === name)?.offset ?? entry.parts[0]?.offset ?? 0;

/** The fields of a problem that say where it is. */
export function placeOf(
  entry: Entry,
  offset = partOffset(entry, 'heading'),
): Pick<Problem, 'path' | 'line' | 'id' | 'source'> {
  const source = entry.text.split('\n', offset + 1)[offset];
  return {
    path: entry.path,
    line: entry.line + offset,
    id: entry.id ?? undefined,
    source,
  };
}

/** An entry's text without its heading, which may stand under front matter, be underlined, or be absent. */
export function withoutHeading(entry: EntryContent): string {
  const [lines, at] = [entry.text.split('\n'), partOffset(entry, 'heading')];
  if (entry.heading && lines[at]?.includes(entry.heading))
    lines.splice(at, /^([=#*~-])\1+\s*$/.test(lines[at + 1] ?? '') ? 2 : 1);
  return lines.join('\n');
}
