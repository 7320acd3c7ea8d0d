import type { Commit } from '../commits/commit.ts';
import { periodAround } from '../conditions/window/calendar.ts';
import type { Cycle } from '../config/config.ts';

/** The first day of the cycle that a date falls in. Weeks start on Monday, as ISO weeks do. */
export const cycleStart = (date: string, cycle: Cycle): string => periodAround(date, cycle).start;

/** The cycles that are over and got a commit, oldest first, each by its first day. */
export function finishedCycles(commitDates: string[], cycle: Cycle, today: string): string[] {
  const current = cycleStart(today, cycle);
  const starts = new Set([...new Set(commitDates)].map((date) => cycleStart(date, cycle)));
  return [...starts].filter((start) => start < current).sort();
}

/** The branch's own last commit before a day. `commits` are oldest first, and end with the branch's tip. */
export function lastCommitBefore(commits: Commit[], day: string): Commit | undefined {
  const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
  let commit = commits.at(-1);
  while (commit && commit.date >= day) commit = bySha.get(commit.parents[0] ?? '');
  return commit;
}
