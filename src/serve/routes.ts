import { UserError } from '../core/errors.ts';
import { findMemories } from '../operations/memory/find.ts';
import { getMemory, noSuchMemory } from '../operations/memory/recall.ts';
import { forgetMemory, setMemory } from '../operations/memory/write.ts';
import { listTasks, noSuchTask, taskIn, worklogOf } from '../operations/tasks/list.ts';
import { showTask } from '../operations/tasks/show.ts';
import { addStep } from '../operations/tasks/step.ts';
import { handOverJson, memoriesJson, memoryJson, taskJson, tasksJson } from '../render/journal-json.ts';
import { textField, type Body } from './body.ts';
import type { ServerContext } from './context.ts';
import { withStatus } from './refusal.ts';

export interface Call extends ServerContext {
  /** The key or task id in the path. */
  name: string;
  query: URLSearchParams;
  body: () => Promise<Body>;
}

type Handler = (call: Call) => object | Promise<object>;

const POSTED_KINDS = ['start', 'progress', 'error', 'close'] as const;

const postMemory: Handler = async ({ repo, today, body }) => {
  const sent = await body();
  const input = { ...sent, key: textField(sent, 'key'), content: textField(sent, 'content') };
  const { memory, changed } = await setMemory(repo, input, today());
  return { ...memoryJson(memory), changed };
};

const queryMemories: Handler = ({ repo, query, note }) => {
  const [words, tag, category] = ['q', 'tag', 'category'].map((name) => query.get(name) ?? undefined);
  const { memories, notes } = findMemories(repo, { words, tag, category });
  notes.forEach(note);
  return memoriesJson(memories);
};

const oneMemory: Handler = ({ repo, name }) => {
  const memory = getMemory(repo, name);
  if (!memory) throw withStatus(404, noSuchMemory(name));
  return memoryJson(memory);
};

const deleteMemory: Handler = async ({ repo, name }) => {
  if (!(await forgetMemory(repo, name))) throw withStatus(404, noSuchMemory(name));
  return { version: 1, key: name.toLowerCase() };
};

const postStep: Handler = async ({ repo, name, now, body }) => {
  const sent = await body();
  const kind = POSTED_KINDS.find((known) => known === textField(sent, 'kind').toLowerCase());
  if (!kind) {
    const fix = `Send one of ${POSTED_KINDS.join(', ')}. A task is completed at /mind/task/:id/complete.`;
    throw new UserError('The kind is missing or unknown.', fix, 'kind');
  }
  const text = textField(sent, kind === 'close' ? 'summary' : 'content');
  return taskJson(await addStep(repo, { task: name, kind, text }, now));
};

const oneTask: Handler = async ({ repo, name }) => {
  const shown = await showTask(repo, name);
  if (!shown) throw withStatus(404, noSuchTask(name));
  return handOverJson(shown);
};

const allTasks: Handler = ({ repo, note }) => {
  const { tasks, notes } = listTasks(repo);
  notes.forEach(note);
  return tasksJson(tasks);
};

const complete: Handler = async ({ repo, name, now }) => {
  if (taskIn(worklogOf(repo, name)).steps.length === 0) throw withStatus(404, noSuchTask(name));
  return taskJson(await addStep(repo, { task: name, kind: 'complete' }, now));
};

export const ROUTES: [RegExp, Record<string, Handler | undefined>][] = [
  [/^\/memory\/?$/, { GET: queryMemories, POST: postMemory }],
  [/^\/memory\/([^/]+)\/?$/, { GET: oneMemory, DELETE: deleteMemory }],
  [/^\/worklog\/([^/]+)\/?$/, { GET: oneTask, POST: postStep }],
  [/^\/mind\/tasks\/?$/, { GET: allTasks }],
  // GET too, because agents' existing instructions use it. Calling it again changes nothing.
  [/^\/mind\/task\/([^/]+)\/complete\/?$/, { GET: complete, POST: complete }],
];
