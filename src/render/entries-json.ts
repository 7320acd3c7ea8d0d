import { idOrHeading, type Entry } from '../core/logs/entry.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import type { TrackRecord } from '../core/notes/track-record.ts';
import type { Review, ReviewState } from '../core/review/due.ts';
import type { Drift } from '../core/ties/drift.ts';
import type { Watched } from '../core/conditions/watched.ts';
import { watchesJson } from './watches.ts';

// These shapes are a promise to users' scripts: fields may be added, never renamed or removed.

export function entryJson(entry: Entry) {
  const { id, date, kind, title, why, expect, review, cancelIf, paths, status, supersededBy, archived, path, line } =
    entry;
  return { id, date, kind, title, why, expect, review, cancelIf, paths, status, supersededBy, archived, path, line };
}

export const listJson = (followUps: FollowUp[]) => ({
  version: 1,
  entries: followUps.map(({ entry, nextReview, outcome, notes, rule }) => ({
    ...entryJson(entry),
    nextReview,
    outcome,
    notes: notes.map(({ time, kind, text }) => ({ time, kind, text })),
    rule: rule?.text ?? null,
  })),
});

const dueJson = ({ entry, review }: ReviewState) => ({ id: idOrHeading(entry), review, path: entry.path });

export const reviewJson = (
  {
    overdue,
    dueNow,
    unread,
    watches,
    unwatched,
    drift,
    undecided,
  }: Review & { watches: Watched[]; unwatched: Entry[]; drift: Drift[]; undecided: Entry[] },
  say: Say,
) => ({
  version: 1,
  overdue: overdue.map(dueJson),
  unread: unread.map((log) => ({
    path: log.path,
    ids: log.unread.map(({ entry }) => idOrHeading(entry)),
    wholeLog: log.wholeLog,
    ...(log.neverRead && { neverRead: true }),
  })),
  dueNow: dueNow.map(dueJson),
  ...watchesJson(watches, say),
  unwatched: unwatched.map((entry) => ({ id: idOrHeading(entry), path: entry.path, cancelIf: entry.cancelIf })),
  drift: drift.map(({ entry, kind, paths }) => ({ id: idOrHeading(entry), kind, paths })),
  undecided: undecided.map((entry) => ({ id: idOrHeading(entry), title: entry.title, path: entry.path })),
});

export const outcomesJson = ({ logs, kinds, misses }: TrackRecord) => ({
  version: 1,
  logs,
  kinds,
  misses: misses.map(({ entry, reason }) => ({ id: idOrHeading(entry), title: entry.title, reason })),
});
