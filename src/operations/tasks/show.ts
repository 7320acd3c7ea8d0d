import { handOver, type HandOver } from '../../core/worklog/hand-over.ts';
import type { Repo } from '../../repo/git.ts';
import { commitsMentioning } from '../../repo/history.ts';
import { listMemories } from '../memory/recall.ts';
import { openWorkspace } from '../workspace.ts';
import { requireTask } from './list.ts';

export async function showTask(repo: Repo, id: string): Promise<HandOver> {
  const task = requireTask(repo, id);
  const [commits, { decisions }] = await Promise.all([commitsMentioning(repo, task.id), openWorkspace(repo)]);
  return handOver({ task, commits, decisions: decisions.entries, memories: listMemories(repo).memories });
}
