import { createHash } from 'node:crypto';
import { compareText } from '../collections.ts';
import { addMonths } from '../dates.ts';
import { hasEnded, isActive, logOf, displayName, idOrHeading, statusName, type Entry } from '../decisions/entry.ts';
import type { Decisions } from '../decisions/reader.ts';
import { message, type Message } from '../messages/message.ts';
import { maskPatterns } from '../secrets/mask.ts';
import type { Review, ReviewState, UnreadLog } from './due.ts';

/** What an issue is about. `kind` and `key` are its identity for as long as the repository lives. */
export interface Subject {
  kind: 'overdue' | 'unread';
  key: string;
  path: string;
}

/** A reason to have an issue open, and the day from which it has stood. */
export type Cause = Subject & { since: string } & (
    { kind: 'overdue'; state: ReviewState } | { kind: 'unread'; log: UnreadLog }
  );

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** An entry with no id is known by its heading, which may hold anything. */
const issueKeyOf = (entry: Entry) => entry.key ?? digestOf(idOrHeading(entry));

export const subjectId = ({ kind, key }: Subject): string => `${kind} ${key}`;

/** One cause for each overdue entry and for each log with unread entries, oldest first. */
export function causesOf({ overdue, unread, cycles }: Review, cyclesAllowed: number): Cause[] {
  const late = overdue.map((state): Cause => {
    const { entry, review } = state;
    const since = addMonths(`${review ?? ''}-01`, 1);
    return { kind: 'overdue', key: issueKeyOf(entry), path: entry.path, since, state };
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
export function closingReason({ kind, key, path }: Subject, { entries, unreadable }: Decisions): Message | null {
  if (unreadable.some((file) => file.path === path || file.path.startsWith(`${path}/`))) return null;
  if (kind === 'unread') {
    return entries.some((entry) => logOf(entry) === path && isActive(entry))
      ? message('closing.read', { path })
      : message('closing.emptyLog', { path });
  }
  const entry = entries.find((candidate) => issueKeyOf(candidate) === key);
  if (!entry) return unreadable.length > 0 ? null : message('closing.gone');
  const name = displayName(maskPatterns(entry));
  if (hasEnded(entry)) return message('closing.ended', { name, status: statusName(entry) });
  if (entry.archived) return message('closing.archived', { name });
  return entry.status === null ? null : message('closing.notOverdue', { name });
}
