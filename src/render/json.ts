import { idOrHeading, type Entry } from '../core/decisions/entry.ts';
import type { Say } from '../core/messages/say.ts';
import type { CheckReport } from '../core/report.ts';
import type { Review } from '../core/review/due.ts';

// These shapes are a promise to users' scripts: fields may be added, never renamed or removed.

export const checkJson = ({ findings, checked }: CheckReport, say: Say) => ({
  version: 1,
  findings: findings.map(({ rule, level, message, hint, path, line, id, commit, fixable }) => ({
    rule,
    level,
    message: say(message),
    hint: hint && say(hint),
    path,
    line,
    id,
    commit,
    fixable: fixable ?? false,
  })),
  checked,
});

export function entryJson(entry: Entry) {
  const { id, date, kind, title, why, expect, review, cancelIf, paths, status, supersededBy, archived, path, line } =
    entry;
  return { id, date, kind, title, why, expect, review, cancelIf, paths, status, supersededBy, archived, path, line };
}

export const listJson = (entries: Entry[]) => ({ version: 1, entries: entries.map(entryJson) });

export const reviewJson = ({ overdue, unread }: Review) => ({
  version: 1,
  overdue: overdue.map(({ entry }) => ({ id: idOrHeading(entry), review: entry.review, path: entry.path })),
  unread: unread.map((log) => ({
    path: log.path,
    ids: log.unread.map(({ entry }) => idOrHeading(entry)),
    wholeLog: log.wholeLog,
  })),
});
