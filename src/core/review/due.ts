import { groupBy } from '../text/collections.ts';
import type { Config } from '../config/config.ts';
import { receiptKey } from '../decisions/change.ts';
import { isActive, logOf, type Entry } from '../logs/entry.ts';
import { homeLogOf, type FollowUp } from '../notes/follow-ups.ts';
import type { Note } from '../notes/notes.ts';
import { finishedCycles } from './cycles.ts';
import { readDates, type Evidence } from './evidence.ts';
import { receiptKeysIn } from './receipts.ts';
import { monthOf, addDays } from '../text/calendar.ts';
import { oneLine } from '../text/strings.ts';

const DAYS_TO_MERGE = 7;

/** How an active entry stands on a given day. */
export interface ReviewState {
  entry: Entry;
  notes: Note[];
  /** The review month that counts, which a note or the config may have set. */
  review: string | null;
  overdue: boolean;
  /** Its review month is this month. */
  dueNow: boolean;
  unread: boolean;
  /** The day it was last touched. Null where nothing dates it, and then it is never unread. */
  touched: string | null;
  /** The days of its recorded reads, notes and citations, oldest first. */
  reads: string[];
}

export interface UnreadLog {
  path: string;
  unread: ReviewState[];
  /** All of the log's active entries are unread. Never true of a folder of records, which cannot be retired. */
  wholeLog: boolean;
  /** However new its last entry is, none has been read in the cycles allowed, while another log has receipts. */
  neverRead: boolean;
}

export interface Review {
  /** Every active entry outside the archives. */
  states: ReviewState[];
  overdue: ReviewState[];
  dueNow: ReviewState[];
  unread: UnreadLog[];
  /** The cycles that count, oldest first, each by its first day. */
  cycles: string[];
}

export function reviewEntries(
  followUps: FollowUp[],
  evidence: Evidence,
  reads: Config['reads'],
  today: string,
): Review {
  const commitDates = evidence.commits.map(({ date }) => date);
  const cycles = finishedCycles(commitDates, reads.cycle, today);
  // An entry last touched before this day has enough cycles after its own.
  const unreadBefore = cycles.at(-reads.cycles) ?? '';
  const dates = readDates(followUps, evidence, today);
  const daysRead = (entry: Entry) =>
    receiptKeys(entry)
      .flatMap((key) => [...(dates.get(key) ?? [])])
      .sort();

  // Before its number was its id, receipts named an entry by its heading.
  const receiptKeys = (entry: Entry) => [receiptKey(entry), ...(entry.number ? [oneLine(entry.heading)] : [])];
  const isRecord = (entry: Entry) => entry.style === 'adr';
  const mayGoUnread = (entry: Entry) => reads.records || !isRecord(entry);
  const active = followUps.filter(({ entry }) => isActive(entry));
  const states = active.map(({ entry, notes, nextReview: review }): ReviewState => {
    const days = daysRead(entry);
    // A record's date may be only a month, as `reads.since` is.
    const touches = [entry.date, reads.since, days.at(-1)].flatMap((day) => day?.padEnd(10, '-01') ?? []);
    const touched = touches.sort().at(-1) ?? null;
    const overdue = review !== null && review < monthOf(today);
    const unread = touched !== null && touched < unreadBefore && mayGoUnread(entry);
    return { entry, notes, review, overdue, dueNow: review === monthOf(today), unread, touched, reads: days };
  });

  const logsWhere = (holds: (followUp: FollowUp) => boolean) =>
    new Set(followUps.filter(holds).map(({ entry }) => homeLogOf(entry)));
  const receiptedSince = (day: string) =>
    new Set(evidence.receipts.filter(({ date }) => date >= day && date <= today).flatMap(receiptKeysIn));
  const [ever, lately] = [receiptedSince(''), receiptedSince(unreadBefore)];
  const withReceipts = [...logsWhere(({ entry }) => ever.has(receiptKey(entry)))];
  const readLately = logsWhere(({ entry, notes }) => {
    // The commit that adds an entry often cites it, and that is no read.
    const merged = entry.date ? addDays(entry.date, DAYS_TO_MERGE) : '';
    const isRead = (day: string) => day > merged || notes.some(({ date }) => date === day);
    return lately.has(receiptKey(entry)) || daysRead(entry).some((day) => day >= unreadBefore && isRead(day));
  });

  const unread = [...groupBy(states, ({ entry }) => logOf(entry))].flatMap(([path, inLog]): UnreadLog[] => {
    const unreadInLog = inLog.filter((state) => state.unread);
    const canRetire = !inLog.some(({ entry }) => isRecord(entry));
    const wholeLog = canRetire && unreadInLog.length === inLog.length;
    const neverRead = canRetire && !readLately.has(path) && withReceipts.some((other) => other !== path);
    return unreadInLog.length > 0 ? [{ path, unread: unreadInLog, wholeLog, neverRead }] : [];
  });
  const having = (mark: 'overdue' | 'dueNow') => states.filter((state) => state[mark]);
  return { states, overdue: having('overdue'), dueNow: having('dueNow'), unread, cycles };
}
