import { groupBy } from '../collections.ts';
import type { Config } from '../config/config.ts';
import { monthOf } from '../dates.ts';
import { receiptKey } from '../decisions/change.ts';
import { isActive, logOf, type Entry } from '../decisions/entry.ts';
import { finishedCycles } from './cycles.ts';
import { readDates, type Evidence } from './evidence.ts';

/** How an active entry stands on a given day. */
export interface ReviewState {
  entry: Entry;
  overdue: boolean;
  unread: boolean;
  /** The day it was last touched. Null where nothing dates it, and then it is never unread. */
  touched: string | null;
  /** The days of its recorded reads and citations, oldest first. */
  reads: string[];
}

export interface UnreadLog {
  path: string;
  unread: ReviewState[];
  /** All of the log's active entries are unread. Never true of a folder of records, which cannot be retired. */
  wholeLog: boolean;
}

export interface Review {
  /** Every active entry outside the archives. */
  states: ReviewState[];
  overdue: ReviewState[];
  unread: UnreadLog[];
  /** The cycles that count, oldest first, each by its first day. */
  cycles: string[];
}

export function reviewEntries(entries: Entry[], evidence: Evidence, reads: Config['reads'], today: string): Review {
  const commitDates = evidence.commits.map(({ date }) => date);
  const cycles = finishedCycles(commitDates, reads.cycle, today);
  // An entry last touched before this day has enough cycles after its own.
  const unreadBefore = cycles.at(-reads.cycles) ?? '';
  const dates = readDates(entries, evidence, today);

  const states = entries.filter(isActive).map((entry): ReviewState => {
    const days = [...(dates.get(receiptKey(entry)) ?? [])].sort();
    const touches = [entry.date, reads.since && `${reads.since}-01`, days.at(-1)];
    const touched =
      touches
        .flatMap((day) => day ?? [])
        .sort()
        .at(-1) ?? null;
    const overdue = entry.review !== null && entry.review < monthOf(today);
    const unread = touched !== null && touched < unreadBefore && (reads.records || !entry.record);
    return { entry, overdue, unread, touched, reads: days };
  });

  const unread = [...groupBy(states, ({ entry }) => logOf(entry))].flatMap(([path, active]) => {
    const inLog = active.filter((state) => state.unread);
    const wholeLog = inLog.length === active.length && !active[0]?.entry.record;
    return inLog.length > 0 ? [{ path, unread: inLog, wholeLog }] : [];
  });
  return { states, overdue: states.filter(({ overdue }) => overdue), unread, cycles };
}
