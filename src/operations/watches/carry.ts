import { BOTH_ROLES, ROLES, settingOf, watchInForce } from '../../core/conditions/in-force.ts';
import type { Role, WatchedFields, WatchInForce } from '../../core/conditions/in-force.ts';
import { isExpectation, isMetWatch, isOpenMiss } from '../../core/conditions/watched.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { sameWords } from '../../core/markdown/words.ts';
import { message, type Message } from '../../core/messages/message.ts';
import type { FollowUp } from '../../core/notes/follow-ups.ts';
import { lastReview, parseNotes, type NewNote } from '../../core/notes/notes.ts';
import { appendNote, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import type { Draft } from '../write/draft.ts';
import { checkWatches } from './check.ts';

// What an entry hands on to its successor: each watch whose field stays the same, with its run and its answers.

export interface Succession {
  old: Entry;
  successor: Entry;
  /** What was seen, where the successor is a review of the old entry. A correction answers nothing. */
  seen?: string;
  /** A correction leaves the review month alone, and so an expectation's deadline. By default, if it names that month. */
  keepsMonth?: boolean;
}

type Timed = NewNote & { time?: NoteTime };

/** The first word keeps a field's own from being read as the start of a block. */
const hasSame = (role: Role, one: WatchedFields, other: WatchedFields) =>
  sameWords(`if ${one[ROLES[role].field] ?? ''}`, `if ${other[ROLES[role].field] ?? ''}`);

/** The note that gives the successor the same watch, from the same first day. */
function settingFor({ successor, keepsMonth }: Succession, followUp: FollowUp, role: Role): NewNote[] {
  const [watch, setting] = [watchInForce(followUp, role), settingOf(followUp.notes, role)];
  if (!watch) return setting ? [{ kind: ROLES[role].off }] : [];
  const since = (watch.since !== successor.date && watch.since) || undefined;
  const by = (!watch.namesDeadline && keepsMonth && watch.deadline) || undefined;
  const texts = (setting ?? since ?? by) ? [...watch.earlier, watch.text] : [];
  return texts.map((text, n) => ({ kind: ROLES[role].set, text, since, by, moved: n > 0 }));
}

/** The reviews that count for the successor too. They get its review month, which would else give way to theirs. */
function reviewsFor({ successor, keepsMonth }: Succession, followUp: FollowUp, watch: WatchInForce | null): Timed[] {
  const review = (keepsMonth ? followUp.nextReview : null) ?? successor.review ?? undefined;
  const isNeeded = keepsMonth && (review !== successor.review || watch !== null);
  const last = isNeeded ? lastReview(followUp.notes) : undefined;
  return [...new Set([watch?.answer, last])].flatMap((note) => {
    if (!note) return [];
    // It keeps its time, since it answers only what had happened by then.
    const now = new Date(note.time);
    const time = Number.isNaN(now.getTime()) ? undefined : { today: now.toISOString().slice(0, 10), now };
    return { kind: 'note', text: note.text, review, answers: note === watch?.answer ? note.answers : [], time };
  });
}

/** Adds the successor's notes to a draft. Resolves to its watches, and to what became of the old ones. */
export async function carryWatches(
  draft: Draft,
  given: Succession,
  when: NoteTime,
): Promise<{ watches: (WatchInForce | null)[]; summary: Message[] }> {
  const { old, successor, seen } = given;
  const { of } = await loadFollowUps(draft);
  const [followUp, id] = [of(old), successor.id ?? ''];
  const succession = { keepsMonth: seen === undefined && successor.review === followUp.nextReview, ...given };
  const roles = BOTH_ROLES.filter((role) => hasSame(role, old, successor));
  const carried = (role: Role) => (roles.includes(role) ? watchInForce(followUp, role) : null);
  const notes: Timed[] = [
    ...roles.flatMap((role) => settingFor(succession, followUp, role)),
    ...reviewsFor(succession, followUp, carried('cancel')),
  ];

  const reviewed = seen === undefined ? [] : await checkWatches(draft.tree, [followUp], when.today, undefined, roles);
  // What only GitHub knows is answered by a review that comes after it.
  const met = reviewed.find((watch) => isMetWatch(watch) || (!isExpectation(watch) && watch.notAsked));
  if (met) notes.push({ kind: 'note', text: seen, review: successor.review ?? undefined, answers: met.answers });
  const expectation = carried('expect');
  const outcome = expectation?.judged ?? (reviewed.some(isOpenMiss) ? 'missed' : null);
  if (outcome && (expectation?.namesDeadline === true || succession.keepsMonth)) notes.push({ kind: 'note', outcome });

  // A run that was cut short may have written them already.
  let noted = of(successor).notes;
  for (const { time = when, ...note } of noted.length > 0 ? [] : notes) {
    const path = await appendNote(draft, successor, note, time);
    noted = parseNotes({ path, text: draft.textOf(path) ?? '' }).notes;
  }
  const summary = BOTH_ROLES.flatMap((role) => {
    const [text, { set }] = [watchInForce(followUp, role)?.text, ROLES[role]];
    if (text === undefined) return [];
    return roles.includes(role) ? message(`${set}.carried`, { id }) : message(`${set}.ends`, { text });
  });
  return { watches: BOTH_ROLES.map((role) => watchInForce({ entry: successor, notes: noted }, role)), summary };
}
