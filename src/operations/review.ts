import { english } from '../core/messages/say.ts';
import { describeUnreadable, isText } from '../core/files.ts';
import { reviewEntries, type Review } from '../core/review/due.ts';
import type { Evidence } from '../core/review/evidence.ts';
import { parseReceipt, RECEIPT_GLOB, type Receipt } from '../core/review/receipts.ts';
import { parseWorklog } from '../core/worklog/parse.ts';
import { WORKLOG_GLOB } from '../core/worklog/tasks.ts';
import type { Repo } from '../repo/git.ts';
import { listCommits } from '../repo/history.ts';
import { isShallow } from '../repo/refs.ts';
import { readFiles, type Tree } from '../repo/tree.ts';
import { loadFollowUps, type FollowUps } from './notes/load.ts';
import { noLogNote, openWorkspace, type Workspace } from './workspace.ts';

export interface ReviewResult extends Review {
  workspace: Workspace;
  followUps: FollowUps;
  evidence: Evidence;
  /** Why the result may be incomplete. */
  notes: string[];
}

export async function readReceipts(tree: Tree): Promise<{ receipts: Receipt[]; ignored: string[] }> {
  const files = await readFiles(tree, [RECEIPT_GLOB]);
  const parsed = files.map((file) => (isText(file) ? parseReceipt(file.text) : null));
  return {
    receipts: parsed.filter((receipt) => receipt !== null),
    ignored: files.filter((_, n) => !parsed[n]).map(({ path }) => path),
  };
}

/** What is due in the work tree. It uses no network, so a caller that can should deepen a shallow clone first. */
export async function review(repo: Repo, today: string): Promise<ReviewResult> {
  const [workspace, commits] = await Promise.all([
    openWorkspace(repo),
    listCommits(repo, ['--ignore-missing', 'HEAD']),
  ]);
  const { tree, decisions, config } = workspace;
  const [{ receipts, ignored }, worklogs] = await Promise.all([readReceipts(tree), readFiles(tree, [WORKLOG_GLOB])]);
  const followUps = await loadFollowUps(workspace);
  const evidence = {
    receipts,
    commits,
    worklogSteps: worklogs.filter(isText).flatMap(({ text }) => parseWorklog(text)),
  };
  const notes = [
    ...(decisions.entries.length === 0 ? [noLogNote(config, decisions)] : []),
    ...decisions.unreadable.map((file) => `${describeUnreadable(file)} Its entries are left out. ${english(file.fix)}`),
    ...ignored.map((path) => `${path} is no receipt of version 1, and was ignored.`),
    ...(isShallow(repo)
      ? ['This clone is shallow, so unread entries may be missed. Run `git fetch --unshallow`.']
      : []),
  ];
  return { ...reviewEntries(followUps.all, evidence, config.reads, today), workspace, followUps, evidence, notes };
}
