import { createHash } from 'node:crypto';
import { compareText } from '../collections.ts';
import { addMonths } from '../dates.ts';
import { hasEnded, isActive, logOf, displayName, idOrHeading, statusText, type Entry } from '../decisions/entry.ts';
import type { Decisions } from '../decisions/reader.ts';
import { concealEntry } from '../secrets/conceal.ts';
import type { Review, UnreadLog } from './due.ts';

/** What an issue is about. `kind` and `key` are its identity for as long as the repository lives. */
export interface Subject {
  kind: 'overdue' | 'unread';
  key: string;
  path: string;
}

/** A reason to have an issue open, and the day from which it has stood. */
export type Cause = Subject & { since: string } & (
    { kind: 'overdue'; entry: Entry } | { kind: 'unread'; log: UnreadLog }
  );

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** An entry with no id is known by its heading, which may hold anything. */
const issueKeyOf = (entry: Entry) => entry.key ?? digestOf(idOrHeading(entry));

export const subjectId = ({ kind, key }: Subject): string => `${kind} ${key}`;

/** One cause for each overdue entry and for each log with unread entries, oldest first. */
export function causesOf({ overdue, unread, cycles }: Review, cyclesAllowed: number): Cause[] {
  const late = overdue.map(({ entry }): Cause => {
    const since = addMonths(`${entry.review ?? ''}-01`, 1);
    return { kind: 'overdue', key: issueKeyOf(entry), path: entry.path, since, entry };
  });
  const unseen = unread.map((log): Cause => {
    const touched = log.unread.map((state) => state.touched ?? '').sort()[0] ?? '';
    const after = cycles.filter((start) => start > touched);
    const since = after[cyclesAllowed] ?? after.at(-1) ?? touched;
    return { kind: 'unread', key: log.path, path: log.path, since, log };
  });
  // An id that two entries share still gets one issue.
  const byId = new Map([...late, ...unseen].toReversed().map((cause) => [subjectId(cause), cause]));
  return [...byId.values()].reverse().sort((a, b) => compareText(a.since, b.since));
}

/** Why a subject is no cause any more. Null where that cannot be told, because something could not be read. */
export function closingReason({ kind, key, path }: Subject, { entries, unreadable }: Decisions): string | null {
  if (unreadable.some((file) => file.path === path || file.path.startsWith(`${path}/`))) return null;
  if (kind === 'unread') {
    return entries.some((entry) => logOf(entry) === path && isActive(entry))
      ? `No entry in ${path} is without a recorded read now.`
      : `${path} has no active entry left.`;
  }
  const entry = entries.find((candidate) => issueKeyOf(candidate) === key);
  if (!entry) return unreadable.length > 0 ? null : 'Its entry is in no log any more.';
  const name = displayName(concealEntry(entry));
  if (hasEnded(entry)) return `${name} has ended: it is ${statusText(entry)}.`;
  if (entry.archived) return `${name} has moved to the archive.`;
  return entry.status === null ? null : `${name} is not overdue any more.`;
}
