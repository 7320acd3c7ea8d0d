import { randomBytes } from 'node:crypto';
import { compareText } from '../core/text/collections.ts';
import { addMonths } from '../core/text/dates.ts';
import { receiptKey } from '../core/decisions/change.ts';
import { hasEnded, historyKey, idOrHeading, isActive, logOf, type Entry } from '../core/logs/entry.ts';
import { idKey } from '../core/logs/ids.ts';
import { logFinder } from '../core/formats/claims.ts';
import { decisionsReader } from '../core/decisions/reader.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { isFinished, type FollowUp } from '../core/notes/follow-ups.ts';
import { hasFile } from '../core/recall/log-names.ts';
import type { Task } from '../core/worklog/tasks.ts';
import { cycleStart, lastCommitBefore } from '../core/review/cycles.ts';
import { formatReceipt, RECEIPT_FOLDER, receiptKeysIn } from '../core/review/receipts.ts';
import { renderBriefing, type Briefing } from '../render/briefing.ts';
import { renderReading } from '../render/reading.ts';
import type { Repo } from '../repo/git.ts';
import { isReadOnly, withLock } from '../repo/lock.ts';
import { isShallow } from '../repo/refs.ts';
import { commitTree, workTree } from '../repo/tree.ts';
import { writeText } from '../repo/write.ts';
import { scopeOf } from './pick-logs.ts';
import { readReceipts, review, type ReviewResult } from './review.ts';
import { openMask } from './secrets.ts';
import { journalFor } from './tasks/of-logs.ts';
import { logPaths, openWorkspace, requireReadable, type Workspace } from './workspace.ts';

/** However long ago they ended. */
const LEAST_FINISHED = 10;
/** Past 10,000 characters of a hook's text, Claude Code shows the agent only a preview. */
const BRIEFING_BYTES = 9000;
/** The files that coding agents read by themselves as they start. */
const LOADED_BY_AGENTS = /^(?:(?:AGENTS|GEMINI|(?:\.claude\/)?CLAUDE)\.md|\.github\/copilot-instructions\.md)$/;

export interface ReadRequest {
  /** All logs, where empty. */
  logs: string[];
  /** The most bytes that the text may have. */
  budget?: number;
  today: string;
}

async function briefingOf(result: ReviewResult, today: string): Promise<Briefing & { notes: Message[] }> {
  const { workspace, states, watches, followUps, scope, cycles, lost } = result;
  const { tasks, memories, warnings } = journalFor(workspace.repo, scope);
  const keys = new Set(workspace.decisions.entries.map(({ key }) => key));
  const start = cycles.at(-workspace.config.reads.cycles) ?? '';
  return {
    active: states,
    watches,
    rules: followUps.rules.filter(
      (rule) => !LOADED_BY_AGENTS.test(rule.path) && rule.keys.some((key) => keys.has(key)),
    ),
    finished: { decisions: await decisionsFinished(result, start, today), tasks: tasksFinished(tasks, start) },
    journal: { tasks: tasks.filter(({ status }) => status === 'open'), memories },
    lost,
    notes: [...result.notes, ...warnings],
  };
}

/** What an agent is told as it starts. An index is no read, so it leaves no receipt. */
export async function briefing(repo: Repo, today: string, say: Say): Promise<string> {
  const [result, mask] = await Promise.all([review(repo, today, { readsCode: false }), openMask(repo)]);
  return renderBriefing(mask(await briefingOf(result, today)), say, BRIEFING_BYTES);
}

/** All that one needs before a piece of work, with a receipt written for the entries that an agent sees whole. */
export async function read(
  repo: Repo,
  { logs, budget, today }: ReadRequest,
  say: Say,
): Promise<{ text: string; notes: Message[] }> {
  const [result, mask] = await Promise.all([review(repo, today, { logs, readsCode: false }), openMask(repo)]);
  const { notes, ...reading } = await briefingOf(result, today);
  const { text, seen, unseen } = renderReading(mask(reading), say, budget);
  if (unseen > 0) notes.push(message('read.pastLimit', { count: unseen }));
  try {
    const entries = seen.flatMap((place) => reading.active[place]?.entry ?? []);
    await recordRead(result.workspace, entries, today);
  } catch (error) {
    if (!isReadOnly(error)) throw error;
    notes.push(message('read.readOnly'));
  }
  return { text, notes };
}

/** The tasks closed since the day that the last cycles started, the latest first. */
const tasksFinished = (tasks: Task[], start: string): Task[] =>
  tasks
    .filter(({ status }) => status !== 'open')
    .sort((a, b) => compareText(b.updated ?? '', a.updated ?? ''))
    .filter(({ steps }, n) => n < LEAST_FINISHED || (steps.at(-1)?.date ?? '') >= start);

/** The same of decisions. An entry does not say when it ended, so the logs of then are read. */
async function decisionsFinished(result: ReviewResult, start: string, today: string): Promise<FollowUp[]> {
  const { workspace, followUps, evidence } = result;
  const finished = followUps.all.filter(isFinished);
  const before = finished.length > LEAST_FINISHED && lastCommitBefore(evidence.commits, start);
  const overThen = new Set(before ? (await endedAt(workspace, before.sha)).map(historyKey) : []);

  const dayOf = ({ entry, notes }: FollowUp) =>
    notes.findLast(({ kind }) => kind === 'ended')?.date ?? entry.date ?? '';
  // A shallow clone lacks those logs, and there the dates must do.
  const since = !before && isShallow(workspace.repo) ? cycleStart(addMonths(today, -3), 'month') : '';
  const isLate = (followUp: FollowUp) => Number(!overThen.has(historyKey(followUp.entry)) && dayOf(followUp) >= since);
  return finished
    .reverse()
    .sort((a, b) => isLate(b) - isLate(a) || compareText(dayOf(b), dayOf(a)))
    .filter((followUp, n) => n < LEAST_FINISHED || isLate(followUp));
}

async function endedAt({ repo, sources }: Workspace, commit: string): Promise<Entry[]> {
  const tree = commitTree(repo, commit);
  const { entries } = decisionsReader()(await tree.read(await logPaths(tree, sources)), logFinder(sources));
  return entries.filter((entry) => entry.archived || hasEnded(entry));
}

/** Records a read of active entries that were shown somewhere else, such as in an issue. */
export async function recordShown(
  repo: Repo,
  { logs = [], ids }: { logs?: string[]; ids?: string[] },
  today: string,
  name?: string,
): Promise<{ entries: Entry[]; path: string | null }> {
  const workspace = await openWorkspace(repo);
  requireReadable(workspace.decisions);
  const scope = scopeOf(workspace, logs);
  const keys = ids && new Set(ids.map((id) => idKey(id) ?? id));
  const active = workspace.decisions.entries.filter((entry) => isActive(entry) && hasFile(scope, logOf(entry)));
  const entries = active.filter((entry) => keys?.has(receiptKey(entry)) ?? true);
  return { entries, path: await recordRead(workspace, entries, today, name) };
}

/** Writes a receipt for those of the entries that have none in this cycle yet. Resolves to its path, if it wrote one. */
export async function recordRead({ repo, config }: Workspace, entries: Entry[], today: string, name?: string) {
  if (entries.length === 0) return null;
  // Of two reads at once, the second finds the receipt of the first.
  return withLock(repo, async () => {
    const start = cycleStart(today, config.reads.cycle);
    const { receipts } = await readReceipts(workTree(repo));
    const known = new Set(receipts.filter(({ date }) => date >= start && date <= today).flatMap(receiptKeysIn));
    const ids = [...new Set(entries.filter((entry) => !known.has(receiptKey(entry))).map(idOrHeading))];
    if (ids.length === 0) return null;
    const path = `${RECEIPT_FOLDER}/${today}-${name ?? randomBytes(4).toString('hex')}.json`;
    writeText(repo, { path, text: formatReceipt({ date: today, ids }) });
    return path;
  });
}
