import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { oneLine } from '../text/strings.ts';
import { parseWatch, type Watch } from './grammar.ts';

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

/** One period: the first test's figure, and whether the whole watch holds. Null is unknown. */
export interface Reading {
  /** A month, a day or `start/end`. Null for an undated figure. */
  period: string | null;
  value: number | null;
  /** The cell, where it gives only a bound such as `< 10%`. */
  bound: string | null;
  threshold: number | null;
  percent: boolean;
  holds: boolean | null;
  /** Where the first test alone would come out otherwise, the figure of the test that decided. */
  decidedBy: { column: string; rows: string[]; cell: string } | null;
  path: string | null;
  line: number | null;
}

export interface Verdict {
  state: 'met' | 'not-met' | 'unknown';
  /** Why it is unknown. */
  reason: Message | null;
  /** The length of `run`, and the length that meets the watch. */
  streak: number;
  needed: number;
  /** The periods that count, oldest first. */
  readings: Reading[];
  /** The run that met it, or else the one that the newest period ends. */
  run: Reading[];
  /** Every period that was found, whether it counts or not, and the newest of them. */
  history: Reading[];
  latest: Reading | null;
  /** Why the newest does not count, if it does not. */
  uncounted: 'answered' | 'early' | 'running' | 'cutShort' | null;
  /** What has happened upstream. */
  events: { text: Message; url: string }[];
  /** What a review made now must store. Empty unless the watch is met. */
  answers: string[];
  /** It is unknown only because GitHub was not asked. */
  notAsked: boolean;
}

export interface Watched extends Verdict {
  entry: Entry;
  text: string;
}

/** A watch with what its verdict depends on, apart from the figures. */
export interface WatchInForce {
  text: string;
  parsed: ReturnType<typeof parseWatch>;
  /** The day of the entry, or else of the watch. */
  since: string | null;
  /** The latest review that answered this watch. */
  answer: WatchNote | null;
  /** The time of the entry's latest review. */
  reviewed: string | null;
}

/** The latest `watch` note, or else a `cancel if` that is a watch. */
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
  if (text === null || (!noted && !/^\s*(?:["“”„]|\S+\/)/.test(text))) return null;
  const parsed = parseWatch(text);
  const reviewed = notes.findLast(({ review }) => review)?.time ?? null;
  return parsed.watch || noted ? { text: oneLine(text), parsed, since, answer, reviewed } : null;
}

export const watchTextOf = (subject: WatchSubject): string | null => watchInForce(subject)?.text ?? null;

/** A watch that nothing has answered yet. */
export const freshWatch = (text: string, watch: Watch, since: string): WatchInForce => ({
  text,
  parsed: { watch },
  since,
  answer: null,
  reviewed: null,
});
