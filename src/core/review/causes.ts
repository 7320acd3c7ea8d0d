import { createHash } from 'node:crypto';
import { compareText } from '../text/collections.ts';
import { addMonths } from '../text/dates.ts';
import { displayName, hasEnded, idOrHeading, isActive, logOf, statusName, type Entry } from '../logs/entry.ts';
import type { Decisions } from '../decisions/reader.ts';
import { message, type Message } from '../messages/message.ts';
import type { FollowUp, FollowUpOf } from '../notes/follow-ups.ts';
import { lastReview } from '../notes/notes.ts';
import { maskPatterns } from '../secrets/mask.ts';
import { isExpectation, isMetWatch, isOpenMiss, type Watched } from '../conditions/watched.ts';
import { withPathsGone, type Drift } from '../ties/drift.ts';
import type { Review, ReviewState, UnreadLog } from './due.ts';

/** `watch` is met, `missed` is an expectation, `unchecked` stands for all that are unknown, and `gone` has lost its paths. */
export const ISSUE_KINDS = ['overdue', 'unread', 'watch', 'missed', 'unchecked', 'gone'] as const;

/** What an issue is about. `kind` and `key` are its identity for as long as the repository lives. */
export interface Subject {
  kind: (typeof ISSUE_KINDS)[number];
  key: string;
  path: string;
  /** A digest of the watches' text, and the time of the entry's last review. With either changed, it asks anew. */
  watch?: string;
  reviewed?: string;
}

/** A reason to have an issue open. */
export type Cause = Subject &
  (
    | { kind: 'overdue'; state: ReviewState }
    | { kind: 'unread'; log: UnreadLog }
    | { kind: 'watch' | 'missed'; watched: Watched; alsoMissed?: Watched }
    | { kind: 'unchecked'; watches: Watched[] }
    | { kind: 'gone'; drift: Drift }
  );

/** What issues need of a review's result. */
export interface Reviewed extends Review {
  watches: Watched[];
  drift: Drift[];
  followUps: { of: FollowUpOf; unreadable: unknown[] };
  workspace: { decisions: Decisions };
}

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** An entry with no id is known by its heading, which may hold anything. */
const issueKeyOf = (entry: Entry) => entry.key ?? digestOf(idOrHeading(entry));

const lastReviewOf = ({ notes }: FollowUp) => lastReview(notes)?.time;

export const subjectId = ({ kind, key }: Subject): string => `${kind} ${key}`;

/** Most urgent first: met watches, misses, what cannot be checked, the rest from the oldest, then lost paths. */
export function causesOf(
  { overdue, unread, cycles, watches, drift, followUps }: Reviewed,
  cyclesAllowed: number,
): Cause[] {
  const about = (entry: Entry) => ({
    key: issueKeyOf(entry),
    path: entry.path,
    reviewed: lastReviewOf(followUps.of(entry)),
  });
  // One answer settles a miss and the review that is due with it, so one issue asks for both.
  const misses = new Map(watches.filter(isOpenMiss).map((watched) => [watched.entry, watched]));
  const raised = (watched: Watched) => ({ ...about(watched.entry), watch: digestOf(watched.text), watched });
  const met = watches.filter(isMetWatch);
  const urgent = [
    ...met.map((watched): Cause => ({ kind: 'watch', ...raised(watched), alsoMissed: misses.get(watched.entry) })),
    ...[...misses.values()]
      .filter(({ entry }) => !met.some((watched) => watched.entry === entry))
      .map((watched): Cause => ({ kind: 'missed', ...raised(watched) })),
  ];
  const unknown = watches.filter(({ state }) => state === 'unknown');
  const texts = unknown.map(({ text }) => text).join('\n');
  const unchecked = unknown.slice(0, 1).map(({ entry }): Cause => ({
    kind: 'unchecked',
    key: 'all',
    path: entry.path,
    watch: digestOf(texts),
    watches: unknown,
  }));
  const late = overdue
    .filter(({ entry }) => !misses.has(entry))
    .map((state): [string, Cause] => [
      addMonths(`${state.review ?? ''}-01`, 1),
      { kind: 'overdue', ...about(state.entry), state },
    ]);
  const unseen = unread.map((log): [string, Cause] => {
    const touched = log.unread.map((state) => state.touched ?? '').sort()[0] ?? '';
    const after = cycles.filter((start) => start > touched);
    return [after[cyclesAllowed] ?? after.at(-1) ?? touched, { kind: 'unread', key: log.path, path: log.path, log }];
  });
  const dated = [...late, ...unseen].sort(([a], [b]) => compareText(a, b)).map(([, cause]) => cause);
  // The note that answers another issue on the entry answers this too.
  const asked = new Set([...urgent, ...dated].map(({ key }) => key));
  const gone = withPathsGone(drift)
    .map((one): Cause => ({ kind: 'gone', ...about(one.entry), drift: one }))
    .filter(({ key }) => !asked.has(key));
  // An id that two entries share still gets one issue.
  const seen = new Set<string>();
  return [...urgent, ...unchecked, ...dated, ...gone].filter(
    (cause) => !seen.has(subjectId(cause)) && seen.add(subjectId(cause)),
  );
}

/** Why a subject that is no cause any more may close. Null where that cannot be told. */
export function closingReason(subject: Subject, { workspace, followUps, watches, drift }: Reviewed): Message | null {
  const { kind, key, path } = subject;
  const { entries, unreadable } = workspace.decisions;
  if (unreadable.some((file) => file.path === path || file.path.startsWith(`${path}/`))) return null;
  // Watches stand in notes, and a rulebook keeps them in force.
  const isOfWatch = kind === 'watch' || kind === 'missed';
  if ((isOfWatch || kind === 'unchecked') && followUps.unreadable.length > 0) return null;
  if (kind === 'unchecked') return unreadable.length > 0 ? null : message('closing.allChecked');
  if (kind === 'unread') {
    const hasActive = entries.some((entry) => logOf(entry) === path && isActive(entry));
    return message(hasActive ? 'closing.read' : 'closing.emptyLog', { path });
  }
  const entry = entries.find((candidate) => issueKeyOf(candidate) === key);
  if (!entry) return unreadable.length > 0 ? null : message('closing.gone');
  const name = displayName(maskPatterns(entry));
  const own = watches.filter((candidate) => issueKeyOf(candidate.entry) === key);
  if ((kind === 'overdue' || kind === 'missed') && own.some(isOpenMiss))
    return message('expect.closing.moved', { name });
  const watched = isOfWatch && own.find((candidate) => isExpectation(candidate) === (kind === 'missed'));
  if (watched) {
    if (digestOf(watched.text) !== subject.watch) return message('closing.unwatched', { name });
    if (watched.judged) return message('closing.answered', { name });
    if (kind === 'missed') return watched.state === 'unknown' ? null : message('expect.closing.notMissed', { name });
    if (lastReviewOf(followUps.of(watched.entry)) !== subject.reviewed) return message('closing.answered', { name });
    return watched.state === 'not-met' ? message('closing.notMet', { name }) : null;
  }
  if (followUps.of(entry).rule) return message(isOfWatch ? 'closing.unwatched' : 'closing.promoted', { name });
  if (hasEnded(entry)) return message('closing.ended', { name, status: statusName(entry) });
  if (entry.archived) return message('closing.archived', { name });
  if (kind === 'gone')
    return withPathsGone(drift).some((one) => one.entry === entry) ? null : message('closing.notGone', { name });
  return entry.status === null ? null : message(isOfWatch ? 'closing.unwatched' : 'closing.notOverdue', { name });
}
