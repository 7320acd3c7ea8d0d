import { monthAround } from '../facts/period.ts';
import type { Entry } from '../logs/entry.ts';
import { lastReview, type Note, type Outcome } from '../notes/notes.ts';
import { oneLine } from '../text/strings.ts';
import { compile, isNearMiss, type Compiled } from './compile.ts';
import type { Standing } from './window/window.ts';

/** A decision has a watch of each role at most: the entry's field that may hold it, and the notes that set and end it. */
export const ROLES = {
  cancel: { field: 'cancelIf', set: 'watch', off: 'unwatch' },
  expect: { field: 'expect', set: 'expect', off: 'unexpect' },
} as const;

export type Role = keyof typeof ROLES;
export const BOTH_ROLES: Role[] = ['cancel', 'expect'];

/** What a watch needs to know of a note. */
export type WatchNote = Pick<
  Note,
  'time' | 'kind' | 'text' | 'review' | 'answers' | 'outcome' | 'since' | 'by' | 'moved'
>;

export interface WatchSubject<Of = Entry> {
  entry: Of;
  /** All its notes, oldest first. */
  notes: readonly WatchNote[];
  nextReview?: string | null;
}

export type WatchedFields = Pick<Entry, 'date' | 'review' | 'cancelIf' | 'expect'>;

/** A watch with what its verdict depends on, apart from the facts. */
export interface WatchInForce extends Standing {
  role: Role;
  text: string;
  /** Its text before each time that its files moved, oldest first. */
  earlier: string[];
  /** An expectation's condition ends with its deadline. */
  compiled: Compiled;
  answer: WatchNote | null;
  /** An expectation's last day, and whether its own words name that. */
  deadline: string | null;
  namesDeadline: boolean;
  /** The outcome that was noted since the expectation was set. */
  judged: Outcome | null;
}

/** The latest note that sets or ends the watch. */
export const settingOf = (notes: readonly WatchNote[], role: Role): WatchNote | undefined =>
  notes.findLast(({ kind }) => kind === ROLES[role].set || kind === ROLES[role].off);

/** What the latest such note says, or else the entry's field, if that is a condition or was plainly meant as one. */
export function watchInForce(subject: WatchSubject<WatchedFields>, role: Role = 'cancel'): WatchInForce | null {
  const { entry, notes } = subject;
  const { field, set, off } = ROLES[role];
  // The notes from `first` on are about the condition that stands, since an answer belongs to what it answered.
  let [text, first, lastSet] = [entry[field] ?? null, 0, 0];
  let earlier: string[] = [];
  for (const [n, note] of notes.entries()) {
    if (note.kind !== set && note.kind !== off) continue;
    const next = note.kind === set ? note.text : null;
    if (note.moved) earlier.push(oneLine(text ?? ''));
    else if (oneLine(next ?? '') !== oneLine(text ?? '')) [first, earlier] = [n, []];
    if (!note.moved) lastSet = n;
    text = next;
  }
  const setting = settingOf(notes, role);
  // Every condition has a quoted name, a path or a date, and most sentences have none.
  if (text === null || (!setting && !/["“”„/`]|\d{4}/.test(text))) return null;
  const compiled = compile(text);
  if (compiled.fault && !setting && !isNearMiss(text, compiled)) return null;

  const carried = notes.findLast(({ kind, since }) => kind === set && since)?.since;
  const since = carried ?? entry.date ?? setting?.time.slice(0, 10) ?? null;
  const watch = { role, text: oneLine(text), earlier, compiled, since, answer: null, reviewed: null };
  if (role === 'expect') return { ...watch, ...deadlineOf(compiled, subject, lastSet) };
  return {
    ...watch,
    answer: notes.slice(first).findLast(({ review, answers }) => review && answers.length > 0) ?? null,
    reviewed: lastReview(notes)?.time ?? null,
    ...{ deadline: null, namesDeadline: false, judged: null },
  };
}

/** A later review moves no deadline: it is made in the review month, and so before that month's figures are in. */
function deadlineOf(compiled: Compiled, { entry, notes, nextReview }: WatchSubject<WatchedFields>, first: number) {
  const { condition } = compiled;
  const month = lastReview(notes.slice(0, first))?.review ?? entry.review ?? notes.find(({ review }) => review)?.review;
  const carried = notes.slice(first).findLast(({ by }) => by)?.by;
  const named = (condition?.by ?? condition?.on)?.day;
  const deadline = named ?? carried ?? lastDayOf(month ?? nextReview);
  return {
    compiled:
      condition && deadline && !named ? { condition: { ...condition, by: { at: 0, day: deadline } } } : compiled,
    deadline,
    namesDeadline: named !== undefined,
    judged: notes.slice(first).findLast(({ kind, outcome }) => kind === 'note' && outcome)?.outcome ?? null,
  };
}

const lastDayOf = (month: string | null | undefined) => (month ? monthAround(`${month}-01`).end : null);

export const watchTextOf = (subject: WatchSubject, role?: Role): string | null =>
  watchInForce(subject, role)?.text ?? null;
