import type { Entry } from '../../core/logs/entry.ts';
import { languageOfFields } from '../../core/logs/vocabulary.ts';
import type { Note } from '../../core/notes/notes.ts';
import { compile } from '../../core/conditions/compile.ts';
import { watchInForce } from '../../core/conditions/in-force.ts';
import { appendNote, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import type { Draft } from '../write/draft.ts';
import { checkWatches } from './check.ts';

// What an entry hands on to a successor that has the same cancel condition.

/** A watch in the `cancel if` goes over with that field. One that a note set, or turned off, needs a note again. */
export async function carryWatch(
  draft: Draft,
  old: Entry,
  successor: Entry,
  when: NoteTime,
): Promise<Note | undefined> {
  const { of } = await loadFollowUps(draft);
  const lastWatch = (entry: Entry) => of(entry).notes.findLast(({ kind }) => kind === 'watch' || kind === 'unwatch');
  const note = lastWatch(old);
  if (note && !lastWatch(successor)) await appendNote(draft, successor, { kind: note.kind, text: note.text }, when);
  return note;
}

/** Figures that a review has answered must not raise the successor's watch. `review` is the successor's own month. */
export async function carryAnswer(
  draft: Draft,
  old: Entry,
  successor: Entry,
  review: string,
  when: NoteTime,
): Promise<void> {
  const answer = watchInForce((await loadFollowUps(draft)).of(old))?.answer;
  if (answer)
    await appendNote(draft, successor, { kind: 'note', text: answer.text, review, answers: answer.answers }, when);
}

/** A correction answers nothing, so where the condition has been holding, its watch counts from the first such period. */
export async function carryRun(
  draft: Draft,
  old: Entry,
  successor: Entry,
  when: NoteTime,
): Promise<Pick<Note, 'kind' | 'text'> | undefined> {
  const [watched] = await checkWatches(draft.tree, [(await loadFollowUps(draft)).of(old)], when.today);
  const first = watched?.run[0]?.period;
  const from = `${languageOfFields(old.parts) === 'id' ? 'mulai' : 'from'} ${`${first ?? ''}-01`.slice(0, 10)}`;
  const text = `${watched?.text.replace(/\.$/, '') ?? ''} ${from}`;
  // A watch that names its own start takes no second one, and needs none.
  if (!first || !compile(text).condition) return carryWatch(draft, old, successor, when);
  const note = { kind: 'watch', text } as const;
  await appendNote(draft, successor, note, when);
  return note;
}
