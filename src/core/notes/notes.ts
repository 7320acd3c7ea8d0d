import { isDate, parseMonth } from '../text/dates.ts';
import type { Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { UserError } from '../messages/errors.ts';
import type { TextFile } from '../files/files.ts';
import { escapeInline, unescapeMarkdown } from '../markdown/escapes.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { message } from '../messages/message.ts';
import { oneLine, plainHyphens, quoted, shorten, trimCharacters } from '../text/strings.ts';
import { appendEntry } from '../worklog/append.ts';
import { formatStep, stepsIn } from '../worklog/parse.ts';
import type { Step } from '../worklog/tasks.ts';

// A notes file is a worklog about one decision. Its headings have other kinds, and attributes after a `|`.

export const NOTES_FOLDER = '.tinjau/notes';
export const NOTES_GLOB = `${NOTES_FOLDER}/*.md`;

const NOTE_KINDS = ['note', 'watch', 'unwatch', 'expect', 'unexpect', 'ended'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const OUTCOMES = ['met', 'missed', 'mixed'] as const;
/** Whether a decision's expectation came true. */
export type Outcome = (typeof OUTCOMES)[number];

export interface Note extends Pick<Step, 'time' | 'date' | 'text' | 'line'> {
  kind: NoteKind;
  /** The month in which to look again. */
  review: string | null;
  /** The periods, or the figure, of the met watch that this review answered. */
  answers: string[];
  outcome: Outcome | null;
  /** Of a watch that an earlier entry handed on: the first day that counts, and an expectation's deadline. */
  since: string | null;
  by: string | null;
  /** Of a watch: it is the one before it, whose files have moved. */
  moved: boolean;
  /** It takes back the `ended` notes above it. */
  reopened: boolean;
  /** Its attributes of a known name whose value cannot be read, as written. */
  unreadable: string[];
  path: string;
}

export interface NewNote {
  kind: NoteKind;
  text?: string;
  review?: string;
  answers?: string[];
  outcome?: Outcome;
  since?: string;
  by?: string;
  moved?: boolean;
  reopened?: boolean;
}

/** What a notes file's first line says of its decision. */
export interface Owner {
  id: string;
  title: string;
  path: string;
}

export interface NotesFile {
  path: string;
  owner: Owner | null;
  notes: Note[];
}

const OUTCOME_WORDS: Record<Outcome, string[]> = {
  met: ['met', 'tercapai'],
  missed: ['missed', 'meleset'],
  mixed: ['mixed', 'sebagian'],
};

const outcomeFrom = (text: string) =>
  OUTCOMES.find((outcome) => OUTCOME_WORDS[outcome].includes(text.trim().toLowerCase())) ?? null;

/** An outcome as it is typed, in English or Indonesian. */
export function requireOutcome(text: string): Outcome {
  const outcome = outcomeFrom(text);
  if (outcome) return outcome;
  throw new UserError(message('notes.noOutcome', { text: quoted(text) }), message('notes.noOutcome.fix'), 'outcome');
}

const OWNER = /^(\S+): (.*?) ?\(((?:[^()]|\([^()]*\))*)\)$/;
const LONGEST_OWNER = 1000;

export const notesPath = (id: string): string => `${NOTES_FOLDER}/${id}.md`;

/** The title as a first line has it. */
export const ownerTitle = (title: string): string => shorten(title, 200);

export const formatOwner = ({ id, title, path }: Owner): string =>
  `# ${escapeInline(oneLine(`${id}: ${ownerTitle(title)} (${path})`))}`;

/** A note with no text and no attributes. */
export const bareNote = (kind: NoteKind, time: string, date: Note['date']): Note => ({
  ...{ kind, time, date, text: '', path: '', line: 0, unreadable: [] },
  ...{ review: null, answers: [], outcome: null, since: null, by: null, moved: false, reopened: false },
});

/** The last note that said that the decision is still right. */
export const lastReview = <One extends Pick<Note, 'review'>>(notes: readonly One[]): One | undefined =>
  notes.findLast(({ review }) => review);

/** Null for a kind that a later release may know. */
export function noteOf({ time, date, kind: heading, text, line }: Step, path: string): Note | null {
  const [name, ...attributes] = heading.split('|').map((part) => trimCharacters(part, ' *_:'));
  const kind = NOTE_KINDS.find((known) => known === name);
  if (!kind) return null;
  const [moved, reopened] = [attributes.includes('moved'), attributes.includes('reopened')];
  const note: Note = { ...bareNote(kind, time, date), text, line, path, moved, reopened };
  for (const attribute of attributes) {
    const [, key, value = ''] = /^(review|outcome|answers|since|by)(?:[ :]+(.*))?$/.exec(attribute) ?? [];
    if (key === 'review') note.review = parseMonth(value);
    if (key === 'outcome') note.outcome = outcomeFrom(value);
    if ((key === 'since' || key === 'by') && isDate(value)) note[key] = value;
    if (key === 'answers') note.answers = value.split(/, ?/).filter(Boolean);
    if ((key === 'review' || key === 'outcome') && note[key] === null) note.unreadable.push(attribute);
  }
  return note;
}

export function parseNotes({ path, text }: TextFile): NotesFile {
  const scan = scanMarkdown(text);
  const steps = stepsIn(scan);
  const [first] = scan.headings;
  const title = first?.level === 1 && first.text.length <= LONGEST_OWNER ? oneLine(unescapeMarkdown(first.text)) : '';
  const [, id = '', ownTitle = '', ownPath = ''] = OWNER.exec(title) ?? [];
  return {
    path,
    owner: idKey(id) ? { id: plainHyphens(id), title: ownTitle, path: ownPath } : null,
    notes: steps.flatMap((step) => noteOf(step, path) ?? []),
  };
}

/** The file with one more note. An empty one gets the line that says whose it is. */
export function withNote({ path, text }: TextFile, entry: Entry, note: NewNote, time: Date): string {
  const heading = [
    note.kind,
    note.review && `review ${note.review}`,
    note.answers?.length && `answers ${note.answers.join(', ')}`,
    note.outcome && `outcome ${note.outcome}`,
    note.since && `since ${note.since}`,
    note.by && `by ${note.by}`,
    note.moved && 'moved',
    note.reopened && 'reopened',
  ];
  const start = text.trim() === '' ? `${formatOwner({ ...entry, id: entry.id ?? '' })}\n` : text;
  return appendEntry({ path, text: start }, formatStep(time, heading.filter(Boolean).join(' | '), note.text ?? ''));
}
