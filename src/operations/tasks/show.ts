import { handOver, type HandOver } from '../../core/worklog/hand-over.ts';
import type { Repo } from '../../repo/git.ts';
import { commitsMentioning } from '../../repo/history.ts';
import { listMemories } from '../memory/recall.ts';
import { openWorkspace } from '../workspace.ts';
import { taskIn, worklogOf } from './list.ts';

/** Null where there is no such task. */
export async function showTask(repo: Repo, id: string): Promise<HandOver | null> {
  const task = taskIn(worklogOf(repo, id));
  if (task.steps.length === 0) return null;
  const [commits, { decisions }] = await Promise.all([commitsMentioning(repo, task.id), openWorkspace(repo)]);
  return handOver({ task, commits, decisions: decisions.entries, memories: listMemories(repo).memories });
}
