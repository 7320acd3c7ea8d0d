import * as z from 'zod';
import { CATEGORIES, PRIORITIES } from '../core/memory/memory.ts';
import { STEP_KINDS } from '../core/worklog/tasks.ts';
import { findMemories } from '../operations/memory/find.ts';
import { getMemory, noSuchMemory } from '../operations/memory/recall.ts';
import { forgetMemory, setMemory } from '../operations/memory/write.ts';
import { listTasks, noSuchTask } from '../operations/tasks/list.ts';
import { showTask } from '../operations/tasks/show.ts';
import { addStep } from '../operations/tasks/step.ts';
import { handOverJson, memoriesJson, memoryJson, taskJson, tasksJson } from '../render/journal-json.ts';
import { tool } from './tool.ts';

/** An agent's context is small, and it can narrow a search. */
const MOST_FOUND = 50;

const key = z.string().describe('The name of the memory, such as "header-rows": a-z, 0-9, ".", "_" and "-".');
const task = z.string().describe('The id of the task, such as "import-7": a-z, 0-9, ".", "_" and "-".');

export const JOURNAL_TOOLS = [
  tool('set_memory', {
    description:
      'Stores one fact for later runs, in place of any with the same key. Use it as soon as you learn something that cost effort, above all a mistake. A secret is accepted only with the category "credentials", which stays out of git.',
    effect: 'replaces',
    input: {
      key,
      content: z.string().describe('The fact, worded so that it is clear without this conversation.'),
      category: z.enum(CATEGORIES),
      tags: z.array(z.string()).describe('One or more words to find it by.'),
      priority: z.enum(PRIORITIES).optional().describe('Higher ones are shown first. "normal", if left out.'),
      confidence: z.number().min(0).max(1).optional().describe('1 if you verified it. 0.5, assumed, if left out.'),
    },
    run: async (input, { repo, today }) => {
      const { memory, changed } = await setMemory(repo, input, today());
      return { data: { ...memoryJson(memory), changed } };
    },
  }),
  tool('get_memory', {
    description: 'Gives one memory by its key. This is the only way to a credential.',
    effect: 'none',
    input: { key },
    run: (input, { repo }) => {
      const memory = getMemory(repo, input.key);
      if (!memory) throw noSuchMemory(input.key);
      return { data: memoryJson(memory) };
    },
  }),
  tool('find_memories', {
    description: `Searches the memories, credentials aside, and gives the best ${MOST_FOUND}. Use it before working something out that an earlier run may have learned. What has \`assumed\` true was never verified.`,
    effect: 'none',
    input: {
      words: z.string().optional().describe('A few words, all of which must match. By priority, if left out.'),
      tag: z.string().optional(),
      category: z.enum(CATEGORIES).optional(),
    },
    run: (input, { repo }) => {
      const { memories, warnings } = findMemories(repo, input);
      const rest =
        memories.length > MOST_FOUND ? [`${memories.length - MOST_FOUND} more match. Narrow the search.`] : [];
      return { data: memoriesJson(memories.slice(0, MOST_FOUND)), notes: [...warnings, ...rest] };
    },
  }),
  tool('forget_memory', {
    description: 'Removes a memory that is wrong or no longer matters.',
    effect: 'replaces',
    input: { key },
    run: async (input, { repo }) => {
      if (!(await forgetMemory(repo, input.key))) throw noSuchMemory(input.key);
      return { data: { version: 1, key: input.key.toLowerCase() } };
    },
  }),
  tool('write_worklog', {
    description:
      'Appends an entry to the worklog of a task. Write "start" first, "progress" and "error" as they happen and before any retry, "close" with a summary at the end, and "complete" straight after the close once the work is accepted. Name the task in parentheses in its commits.',
    effect: 'adds',
    input: {
      task,
      kind: z.enum(STEP_KINDS),
      content: z.string().optional().describe('What happened; for "close", the summary. Only "complete" needs none.'),
    },
    run: async ({ content, ...step }, { repo, now }) => ({
      data: taskJson(await addStep(repo, { ...step, text: content }, now)),
    }),
  }),
  tool('list_tasks', {
    description: 'Lists every task with its status (open, closed or complete), goal, summary and last error.',
    effect: 'none',
    input: {},
    run: (_, { repo }) => {
      const { tasks, warnings } = listTasks(repo);
      return { data: tasksJson(tasks), notes: warnings };
    },
  }),
  tool('show_task', {
    description:
      'The hand-over of a task: its whole worklog, the commits that name it, and the decisions and memories that they cite. Use it before taking a task up again.',
    effect: 'none',
    input: { task },
    run: async (input, { repo }) => {
      const shown = await showTask(repo, input.task);
      if (!shown) throw noSuchTask(input.task);
      return { data: handOverJson(shown) };
    },
  }),
];
