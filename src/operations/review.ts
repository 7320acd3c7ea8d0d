import { isText } from '../core/files/files.ts';
import { isActive, logOf, type Entry } from '../core/logs/entry.ts';
import { isPlaceholder } from '../core/logs/vague.ts';
import { message, sentences } from '../core/messages/message.ts';
import { hasFile } from '../core/recall/log-names.ts';
import { reviewEntries, type Review, type ReviewState } from '../core/review/due.ts';
import type { Evidence } from '../core/review/evidence.ts';
import { parseReceipt, RECEIPT_GLOB, type Receipt } from '../core/review/receipts.ts';
import type { LookUp } from '../core/facts/github.ts';
import { isExpectation, needsAnswer, type Watched } from '../core/conditions/watched.ts';
import { withPathsGone, type Drift } from '../core/ties/drift.ts';
import { parseWorklog } from '../core/worklog/parse.ts';
import { WORKLOG_GLOB } from '../core/worklog/tasks.ts';
import type { Repo } from '../repo/git.ts';
import { listCommits } from '../repo/history.ts';
import { isShallow } from '../repo/refs.ts';
import { readFiles, type Tree } from '../repo/tree.ts';
import { openLogs, type OpenLogs } from './list.ts';
import { findDrift } from './ties/drift.ts';
import { findUndecided } from './undecided.ts';
import { checkWatches } from './watches/check.ts';

export interface ReviewResult extends Review, OpenLogs {
  /** Of both roles, the most urgent first. */
  watches: Watched[];
  /** The active decisions whose cancel condition nothing checks. */
  unwatched: Entry[];
  evidence: Evidence;
  drift: Drift[];
  undecided: Entry[];
}

/** The decisions that wait for an answer, the most urgent first. */
export function entriesToAnswer({ watches, overdue, dueNow, drift }: ReviewResult): Entry[] {
  const waiting = [...watches.filter(needsAnswer), ...overdue, ...dueNow, ...withPathsGone(drift)];
  return [...new Set(waiting.map(({ entry }) => entry))];
}

interface ReviewOptions {
  logs?: string[];
  lookUp?: LookUp;
  /** Drift and old proposals take a look at every file and at the past, which a briefing can do without. */
  readsCode?: boolean;
}

export async function readReceipts(tree: Tree): Promise<{ receipts: Receipt[]; ignored: string[] }> {
  const files = await readFiles(tree, [RECEIPT_GLOB]);
  const parsed = files.map((file) => (isText(file) ? parseReceipt(file.text) : null));
  return {
    receipts: parsed.filter((receipt) => receipt !== null),
    ignored: files.filter((_, n) => !parsed[n]).map(({ path }) => path),
  };
}

/** What is due in the work tree. Only `lookUp` uses the network, so a caller should deepen a shallow clone first. */
export async function review(
  repo: Repo,
  today: string,
  { logs, lookUp, readsCode = true }: ReviewOptions = {},
): Promise<ReviewResult> {
  const [opened, commits] = await Promise.all([openLogs(repo, logs), listCommits(repo, ['--ignore-missing', 'HEAD'])]);
  const { workspace, followUps, scope, everything } = opened;
  const { tree, decisions, config } = workspace;
  const [{ receipts, ignored }, worklogs, drift, undecided] = await Promise.all([
    readReceipts(tree),
    readFiles(tree, [WORKLOG_GLOB]),
    readsCode ? findDrift(opened) : [],
    readsCode ? findUndecided(opened, today) : [],
  ]);
  const verdicts = await checkWatches(tree, followUps.inForce, today, lookUp);
  // Once an expectation has its outcome, nobody need mend its exports.
  const watches = verdicts.filter(({ judged, state }) => !judged || state !== 'unknown');
  const watched = new Set(watches.flatMap((watch) => (isExpectation(watch) ? [] : watch.entry)));
  const evidence = {
    receipts,
    commits,
    worklogSteps: worklogs.filter(isText).flatMap(({ text }) => parseWorklog(text)),
  };
  const notes = [
    ...opened.notes,
    ...decisions.unreadable.map(({ problem, fix }) => sentences(problem, message('review.logLeftOut'), fix)),
    ...ignored.map((path) => message('review.noReceipt', { path })),
    ...(isShallow(repo) ? [message('review.shallow')] : []),
  ];
  const { states, overdue, dueNow, unread, cycles } = reviewEntries(everything, evidence, config.reads, today);
  const within = (all: ReviewState[]) => all.filter(({ entry }) => hasFile(scope, logOf(entry)));
  return {
    ...opened,
    states: within(states),
    overdue: within(overdue),
    dueNow: within(dueNow),
    unread: unread.filter(({ path }) => hasFile(scope, path)),
    cycles,
    watches,
    unwatched: followUps.inForce
      .map(({ entry }) => entry)
      .filter((entry) => isActive(entry) && !isPlaceholder(entry.cancelIf ?? '') && !watched.has(entry)),
    evidence,
    drift,
    undecided,
    notes,
  };
}
