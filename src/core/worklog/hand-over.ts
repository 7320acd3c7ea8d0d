import type { Commit } from '../commits/commit.ts';
import type { Entry } from '../logs/entry.ts';
import { citedKeys } from '../logs/ids.ts';
import type { Memory } from '../memory/memory.ts';
import { namesIn } from '../files/names.ts';
import type { Task } from './tasks.ts';

/** All that someone needs to take a task over. */
export interface HandOver {
  task: Task;
  commits: Commit[];
  decisions: Entry[];
  memories: Memory[];
}

/** An id that is an ordinary word or number, such as `import`, names the task only in parentheses. */
function namesTask(message: string, id: string): boolean {
  const places = /[-_]/.test(id) ? message : (message.match(/\([^()]{1,500}\)/g) ?? []).join(' ');
  return namesIn(places).has(id);
}

/** Picks from the commits those that name the task, and from the rest what those or the worklog cite. */
export function handOver({ task, commits, decisions, memories }: HandOver): HandOver {
  const naming = commits.filter(({ message }) => namesTask(message, task.id));
  const text = [...task.steps.map((step) => step.text), ...naming.map(({ message }) => message)].join('\n');
  const [ids, names] = [citedKeys(text), namesIn(text)];
  return {
    task,
    commits: naming,
    decisions: decisions.filter(({ key }) => key !== null && ids.has(key)),
    memories: memories.filter(({ key }) => names.has(key)),
  };
}
