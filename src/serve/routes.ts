import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { findMemories } from '../operations/memory/find.ts';
import { getMemory } from '../operations/memory/recall.ts';
import { forgetMemory, setMemory } from '../operations/memory/write.ts';
import { requireTask } from '../operations/tasks/list.ts';
import { tasksOfLogs } from '../operations/tasks/of-logs.ts';
import { showTask } from '../operations/tasks/show.ts';
import { addStep } from '../operations/tasks/step.ts';
import { handOverJson, memoriesJson, memoryJson, taskJson, tasksJson } from '../render/journal-json.ts';
import type { ServerContext } from './context.ts';

interface Call extends ServerContext {
  /** The key or task id in the path. */
  name: string;
  query: URLSearchParams;
  /** The JSON that was sent, in which these fields must be texts. */
  body: <Field extends string>(texts: Field[]) => Promise<Record<Field, string>>;
}

type Handler = (call: Call) => object | Promise<object>;

const POSTED_KINDS = ['start', 'progress', 'error', 'close'] as const;

const postMemory: Handler = async ({ repo, today, body }) => {
  const { memory, ...outcome } = await setMemory(repo, await body(['key', 'content']), today());
  return { ...memoryJson(memory), ...outcome };
};

const queryMemories: Handler = async ({ repo, query, note }) => {
  const [words, tag, category] = ['q', 'tag', 'category'].map((name) => query.get(name) ?? undefined);
  const { memories, warnings } = await findMemories(repo, { words, tag, category, logs: query.getAll('log') });
  warnings.forEach(note);
  return memoriesJson(memories);
};

const oneMemory: Handler = ({ repo, name }) => memoryJson(getMemory(repo, name));

const deleteMemory: Handler = async ({ repo, name }) => ({ version: 1, ...(await forgetMemory(repo, name)) });

const postStep: Handler = async ({ repo, name, now, body }) => {
  const sent = await body(['kind', 'content', 'summary', 'log']);
  const kind = POSTED_KINDS.find((known) => known === sent.kind.toLowerCase());
  if (!kind) throw new UserError(message('http.kind'), message('http.kind.fix', { kinds: [...POSTED_KINDS] }), 'kind');
  const text = kind === 'close' ? sent.summary : sent.content;
  return taskJson(await addStep(repo, { task: name, kind, text, log: sent.log || undefined }, now));
};

const oneTask: Handler = async ({ repo, name }) => handOverJson(await showTask(repo, name));

const allTasks: Handler = async ({ repo, query, note }) => {
  const { tasks, warnings } = await tasksOfLogs(repo, query.getAll('log'));
  warnings.forEach(note);
  return tasksJson(tasks);
};

const complete: Handler = async ({ repo, name, now }) => {
  requireTask(repo, name);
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
