import type { Memory } from '../core/memory/memory.ts';
import type { HandOver } from '../core/worklog/hand-over.ts';
import type { Task } from '../core/worklog/tasks.ts';
import { entryJson } from './entries-json.ts';

// The commands and both servers answer in these shapes: fields may be added, never renamed or removed.

function memoryFields({ key, category, tags, priority, confidence, updated, content }: Memory) {
  return { key, category, tags, priority, confidence, assumed: confidence < 1, updated, content };
}

function taskFields({ id, status, goal, summary, lastError, started, updated, path, logNames }: Task) {
  return { id, status, goal, summary, lastError, started, updated, path, log: logNames[0] ?? null };
}

export const memoryJson = (memory: Memory) => ({ version: 1, ...memoryFields(memory) });
export const memoriesJson = (memories: Memory[]) => ({ version: 1, memories: memories.map(memoryFields) });
export const taskJson = (task: Task) => ({ version: 1, ...taskFields(task) });
export const tasksJson = (tasks: Task[]) => ({ version: 1, tasks: tasks.map(taskFields) });

export const handOverJson = ({ task, commits, decisions, memories }: HandOver) => ({
  ...taskJson(task),
  entries: task.steps.map(({ time, kind, text }) => ({ time, kind, content: text })),
  commits: commits.map(({ sha, date, author, message }) => ({ sha, date, author, message })),
  decisions: decisions.map(entryJson),
  memories: memories.map(memoryFields),
});
