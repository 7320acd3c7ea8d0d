import type { Message } from '../messages/message.ts';
import type { Origin } from './sources/source.ts';
import type { Uncounted } from './window/window.ts';

// What judging a condition gives. It is plain data, so that secrets in it can be masked.

/** One figure that went into a test. */
export interface FigureReading extends Omit<Origin, 'period'> {
  /** Its column, rows and files, in plain words. */
  name: Message;
  /** The days that it adds up, which may be more or earlier than the reading's. */
  period: string | null;
  value: number | null;
  shown: Message;
  /** It is a fact of the repository as it is now. */
  isCurrent?: boolean;
}

/** One test in one period. Null is unknown. */
export interface TestReading {
  /** Its left side in plain words. Null for an event. */
  subject: Message | null;
  holds: boolean | null;
  /** Its left side, and what that had to reach, in per cent if `percent`. Null where either is no finite number. */
  value: number | null;
  threshold: number | null;
  percent: boolean;
  /** The two for people, with a currency, a bound such as `< 10%`, or a word for infinity. */
  shown: Message | null;
  shownThreshold: Message | null;
  /** The row that `of any row` stands for: the one that came furthest. */
  row: string | null;
  /** Where its first figure stands. */
  path: string | null;
  label: string | null;
  line: number | null;
  /** All that went into it. They are listed only for `latest`, and for the last period of `run`. */
  figures: FigureReading[];
}

/** One period. It repeats the first test on figures, except that `holds` is of the whole condition. */
export interface Reading extends TestReading {
  /** A month, a day or `start/end`. Null for an undated figure. */
  period: string | null;
  /** One for each test, from left to right. */
  tests: TestReading[];
  /** Which of them made it hold, or fail. Null where it is unknown. */
  decidedBy: number | null;
}

export interface Verdict {
  state: 'met' | 'not-met' | 'unknown';
  /** Why it is unknown. */
  reason: Message | null;
  /** The condition in plain words. Null if it cannot be read. */
  meaning: Message | null;
  /** The test that met it, in the last period of `run`: its place in each reading's `tests`, and its words. */
  metBy: { test: number; text: Message } | null;
  /** The length of `run`, and the length that meets it. */
  streak: number;
  needed: number;
  /** The periods that count, oldest first. */
  readings: Reading[];
  /** Those that met it, or else the run that the newest period ends. */
  run: Reading[];
  /** Every period that was found, whether it counts or not, and the newest of them. */
  history: Reading[];
  latest: Reading | null;
  /** Why the newest does not count, if it does not. */
  uncounted: Uncounted | null;
  /** The days that count and have no figures, though later ones have. */
  gaps: string[];
  /** It has a `by` or an `on`, and the figures up to that day are in. */
  complete: boolean;
  /** What has happened, on GitHub or by the calendar. */
  events: { text: Message; url: string | null }[];
  /** What the tests that have no figures are judged by, such as a version. */
  found: FigureReading[];
  /** What a review made now must store. Empty unless it is met. */
  answers: string[];
  /** It is unknown only because GitHub was not asked. */
  notAsked: boolean;
}

/** The verdict on a condition that cannot be read. */
export const unreadable = (reason: Message): Verdict => ({
  state: 'unknown',
  reason,
  meaning: null,
  metBy: null,
  streak: 0,
  needed: 1,
  readings: [],
  run: [],
  history: [],
  latest: null,
  uncounted: null,
  gaps: [],
  complete: false,
  events: [],
  found: [],
  answers: [],
  notAsked: false,
});

const STATES: Verdict['state'][] = ['met', 'unknown', 'not-met'];

export const byState = (a: Pick<Verdict, 'state'>, b: Pick<Verdict, 'state'>): number =>
  STATES.indexOf(a.state) - STATES.indexOf(b.state);
