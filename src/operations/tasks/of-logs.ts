import { message, type Message } from '../../core/messages/message.ts';
import type { Memory } from '../../core/memory/memory.ts';
import { concernsMemory, concernsTask, logOfNames, ownsTask, type Scope } from '../../core/recall/log-names.ts';
import type { Task } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { lostLogNote, lostLogs } from '../lost-logs.ts';
import { listMemories } from '../memory/recall.ts';
import { scopeOf } from '../pick-logs.ts';
import { openWorkspace } from '../workspace.ts';
import { listTasks } from './list.ts';

const MOST_NAMED = 5;

/** The tasks that `belongs` puts within a scope. `warnings` name those that cannot be placed. */
export function tasksIn(repo: Repo, scope: Scope, belongs = ownsTask): { tasks: Task[]; warnings: Message[] } {
  const { tasks, warnings } = listTasks(repo);
  const isStray = ({ logNames }: Task) => logNames.length > 0 && !logOfNames(scope.logs, logNames);
  const strays = scope.chosen.length > 0 ? tasks.filter(isStray).map(({ path }) => path) : [];
  if (strays.length > 0)
    warnings.push(message('scope.strayTasks', { paths: strays.slice(0, MOST_NAMED), count: strays.length }));
  return { tasks: tasks.filter((task) => belongs(scope, task)), warnings };
}

/** The tasks of the named logs, or all where none is named. */
export async function tasksOfLogs(repo: Repo, names: string[]): Promise<{ tasks: Task[]; warnings: Message[] }> {
  if (names.length === 0) return listTasks(repo);
  const workspace = await openWorkspace(repo);
  const lost = (await lostLogs(workspace)).map(lostLogNote);
  const { tasks, warnings } = tasksIn(repo, scopeOf(workspace, names, lost));
  return { tasks, warnings: [...lost, ...warnings] };
}

/** The tasks and memories that may bear on a scope: its own, and those of no log. */
export function journalFor(repo: Repo, scope: Scope): { tasks: Task[]; memories: Memory[]; warnings: Message[] } {
  const [worklogs, memory] = [tasksIn(repo, scope, concernsTask), listMemories(repo)];
  return {
    tasks: worklogs.tasks,
    memories: memory.memories.filter((one) => concernsMemory(scope, one)),
    warnings: [...worklogs.warnings, ...memory.warnings],
  };
}
