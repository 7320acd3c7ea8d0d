import { isText } from '../core/files/files.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import { reviewEntries, type Review } from '../core/review/due.ts';
import type { Evidence } from '../core/review/evidence.ts';
import { parseReceipt, RECEIPT_GLOB, type Receipt } from '../core/review/receipts.ts';
import type { LookUp } from '../core/watches/upstream.ts';
import type { Watched } from '../core/watches/watched.ts';
import { parseWorklog } from '../core/worklog/parse.ts';
import { WORKLOG_GLOB } from '../core/worklog/tasks.ts';
import type { Repo } from '../repo/git.ts';
import { listCommits } from '../repo/history.ts';
import { isShallow } from '../repo/refs.ts';
import { readFiles, type Tree } from '../repo/tree.ts';
import { leftOutNotes, loadFollowUps, type FollowUps } from './notes/load.ts';
import { checkWatches } from './watches/check.ts';
import { noEntriesNote, openWorkspace, type Workspace } from './workspace.ts';

export interface ReviewResult extends Review {
  workspace: Workspace;
  followUps: FollowUps;
  /** Met, then unknown, then not met. */
  watches: Watched[];
  evidence: Evidence;
  /** Why the result may be incomplete. */
  notes: Message[];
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
export async function review(repo: Repo, today: string, lookUp?: LookUp): Promise<ReviewResult> {
  const [workspace, commits] = await Promise.all([
    openWorkspace(repo),
    listCommits(repo, ['--ignore-missing', 'HEAD']),
  ]);
  const { tree, decisions, config } = workspace;
  const [{ receipts, ignored }, worklogs] = await Promise.all([readReceipts(tree), readFiles(tree, [WORKLOG_GLOB])]);
  const followUps = await loadFollowUps(workspace);
  const watches = await checkWatches(tree, followUps.inForce, today, lookUp);
  const evidence = {
    receipts,
    commits,
    worklogSteps: worklogs.filter(isText).flatMap(({ text }) => parseWorklog(text)),
  };
  const notes = [
    ...(decisions.entries.length === 0 ? [noEntriesNote(config, decisions)] : []),
    ...decisions.unreadable.map(({ problem, fix }) => sentences(problem, message('review.logLeftOut'), fix)),
    ...leftOutNotes(followUps),
    ...ignored.map((path) => message('review.noReceipt', { path })),
    ...(isShallow(repo) ? [message('review.shallow')] : []),
  ];
  return {
    ...reviewEntries(followUps.all, evidence, config.reads, today),
    workspace,
    followUps,
    watches,
    evidence,
    notes,
  };
}
