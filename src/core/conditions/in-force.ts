import type { Entry } from '../logs/entry.ts';
import { oneLine } from '../text/strings.ts';
import { compile, isNearMiss, type Compiled } from './compile.ts';
import type { Verdict } from './verdict.ts';
import type { Standing } from './window/window.ts';

/** What a watch needs to know of a note. */
export interface WatchNote {
  time: string;
  kind: string;
  text: string;
  review: string | null;
  answers: string[];
}

export interface WatchSubject {
  entry: Entry;
  /** All its notes, oldest first. */
  notes: readonly WatchNote[];
}

export interface Watched extends Verdict {
  entry: Entry;
  text: string;
}

/** A watch with what its verdict depends on, apart from the facts. */
export interface WatchInForce extends Standing {
  text: string;
  compiled: Compiled;
  answer: WatchNote | null;
}

/** The latest `watch` note, or else a `cancel if` that is a condition or was plainly meant as one. */
export function watchInForce({ entry, notes }: WatchSubject): WatchInForce | null {
  let [text, since, answer]: [string | null, string | null, WatchNote | null] = [entry.cancelIf, entry.date, null];
  let noted = false;
  for (const note of notes) {
    if (note.kind === 'watch' || note.kind === 'unwatch') {
      const next = note.kind === 'watch' ? note.text : null;
      // An answer belongs to the condition that it answered.
      if (oneLine(next ?? '') !== oneLine(text ?? '')) answer = null;
      [text, since, noted] = [next, entry.date ?? note.time.slice(0, 10), true];
    } else if (note.review && note.answers.length > 0) answer = note;
  }
  // Every condition has a quoted name, a path or a date, and most sentences have none.
  if (text === null || (!noted && !/["“”„/`]|\d{4}/.test(text))) return null;
  const compiled = compile(text);
  if (compiled.fault && !noted && !isNearMiss(text, compiled)) return null;
  const reviewed = notes.findLast(({ review }) => review)?.time ?? null;
  return { text: oneLine(text), compiled, since, answer, reviewed };
}

export const watchTextOf = (subject: WatchSubject): string | null => watchInForce(subject)?.text ?? null;
