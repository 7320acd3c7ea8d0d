import { message, type Message } from '../../core/messages/message.ts';
import type { Memory } from '../../core/memory/memory.ts';
import { concernsMemory, concernsTask, logOfTask, ownsTask, type Scope } from '../../core/recall/log-names.ts';
import type { Task } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { listMemories } from '../memory/recall.ts';
import { openScope } from '../pick-logs.ts';
import { listTasks } from './list.ts';

const MOST_NAMED = 5;

/** The tasks that `belongs` puts within a scope. `warnings` name those that cannot be placed. */
export function tasksIn(repo: Repo, scope: Scope, belongs = ownsTask): { tasks: Task[]; warnings: Message[] } {
  const { tasks, warnings } = listTasks(repo);
  const isStray = (task: Task) => task.logNames.length > 0 && !logOfTask(scope.logs, task);
  const strays = scope.chosen.length > 0 ? tasks.filter(isStray).map(({ path }) => path) : [];
  if (strays.length > 0)
    warnings.push(message('scope.strayTasks', { paths: strays.slice(0, MOST_NAMED), count: strays.length }));
  return { tasks: tasks.filter((task) => belongs(scope, task)), warnings };
}

/** The tasks of the named logs, or all where none is named. */
export async function tasksOfLogs(repo: Repo, names: string[]): Promise<{ tasks: Task[]; warnings: Message[] }> {
  if (names.length === 0) return listTasks(repo);
  const { scope, lost } = await openScope(repo, names);
  const { tasks, warnings } = tasksIn(repo, scope);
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
