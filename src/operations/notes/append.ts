import type { Entry } from '../../core/logs/entry.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { requireStorable } from '../../core/markdown/verbatim.ts';
import { message } from '../../core/messages/message.ts';
import { isInForce, type FollowUp } from '../../core/notes/follow-ups.ts';
import { NOTES_FOLDER, notesPath, withNote, type NewNote } from '../../core/notes/notes.ts';
import { freeNotesPath } from '../../core/notes/owners.ts';
import { oncePer } from '../../core/text/remember.ts';
import { namesInFolder } from '../../repo/disk.ts';
import { refuseSecrets } from '../secrets.ts';
import type { Draft } from '../write/draft.ts';
import { loadFollowUps } from './load.ts';

export interface NoteTime {
  today: string;
  /** Gives the time of day. The bot sets it, so that a command that it repeats writes the same bytes. */
  now?: Date;
}

/** The file that each decision's notes go to, kept for a draft so that several notes add up. */
const chosenPaths = oncePer<Draft, Map<string, string>>(() => new Map());

async function pathFor(draft: Draft, entry: Entry): Promise<string> {
  const id = entry.id ?? '';
  const chosen = chosenPaths(draft);
  const { of, unreadable } = await loadFollowUps(draft, null);
  const broken = unreadable.find(({ path }) => path.toLowerCase() === notesPath(id).toLowerCase());
  if (broken) throw new UserError(broken.problem, broken.fix);
  const taken = namesInFolder(draft.repo, NOTES_FOLDER).map((name) => `${NOTES_FOLDER}/${name}`);
  const path = chosen.get(id) ?? of(entry).notesPath ?? freeNotesPath(id, [...taken, ...chosen.values()]);
  chosen.set(id, path);
  return path;
}

/** Adds a note to a decision's notes file in a draft, and returns the file's path. */
export async function appendNote(draft: Draft, entry: Entry, note: NewNote, when: NoteTime): Promise<string> {
  const field = note.kind === 'ended' ? 'because' : 'text';
  if (note.text) requireStorable(note.text, field, message('notes.empty.fix'));
  await refuseSecrets({ [field]: note.text }, draft.repo);
  const path = await pathFor(draft, entry);
  const time = new Date(when.today + (when.now ?? new Date()).toISOString().slice(10));
  // A sparse checkout has the file only in the tree.
  const [stored] = (await draft.tree.read([path])).filter(isText);
  const text = draft.textOf(path) ?? stored?.text ?? '';
  draft.texts.set(path, withNote({ path, text }, entry, note, time));
  return path;
}

export function requireInForce(followUp: FollowUp): void {
  if (isInForce(followUp)) return;
  const { id, supersededBy, status, archived } = followUp.entry;
  if (status === null && !archived)
    throw new UserError(message('notes.undecided', { id: id ?? '' }), message('notes.notInForce.fix'), 'id');
  const fix = supersededBy ? message('notes.useSuccessor', { id: supersededBy }) : message('notes.notInForce.fix');
  throw new UserError(message('notes.hasEnded', { id: id ?? '' }), fix, 'id');
}
