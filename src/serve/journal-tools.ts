import * as z from 'zod';
import { CATEGORIES, PRIORITIES } from '../core/memory/memory.ts';
import { message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { STEP_KINDS } from '../core/worklog/tasks.ts';
import { findMemories } from '../operations/memory/find.ts';
import { getMemory } from '../operations/memory/recall.ts';
import { forgetMemory, forgottenNotes, keptNotes, setMemory } from '../operations/memory/write.ts';
import { tasksOfLogs } from '../operations/tasks/of-logs.ts';
import { showTask } from '../operations/tasks/show.ts';
import { addStep } from '../operations/tasks/step.ts';
import { handOverJson, memoriesJson, memoryJson, taskJson, tasksJson } from '../render/journal-json.ts';
import { logsInput, tool } from './tool.ts';

/** An agent's context is small, and it can narrow a search. */
const MOST_FOUND = 50;

const key = (say: Say) => z.string().describe(say('mcp.input.key'));
const task = (say: Say) => z.string().describe(say('mcp.input.task'));

export const JOURNAL_TOOLS = [
  tool('set_memory', {
    effect: 'replaces',
    input: (say) => ({
      key: key(say),
      content: z.string().describe(say('mcp.input.fact')),
      category: z.enum(CATEGORIES),
      tags: z.array(z.string()).describe(say('mcp.input.tags')),
      priority: z.enum(PRIORITIES).optional().describe(say('mcp.input.priority')),
      confidence: z.number().min(0).max(1).optional().describe(say('mcp.input.confidence')),
    }),
    run: async (input, { repo, today }) => {
      const { memory, ...outcome } = await setMemory(repo, input, today());
      return { data: { ...memoryJson(memory), ...outcome }, notes: keptNotes(outcome) };
    },
  }),
  tool('get_memory', {
    effect: 'none',
    input: (say) => ({ key: key(say) }),
    run: (input, { repo }) => ({ data: memoryJson(getMemory(repo, input.key)) }),
  }),
  tool('find_memories', {
    effect: 'none',
    input: (say) => ({
      words: z.string().optional().describe(say('mcp.input.words')),
      tag: z.string().optional(),
      category: z.enum(CATEGORIES).optional(),
      logs: logsInput(say),
    }),
    run: async (input, { repo }) => {
      const { memories, warnings } = await findMemories(repo, input);
      const rest =
        memories.length > MOST_FOUND ? [message('mcp.moreMemories', { count: memories.length - MOST_FOUND })] : [];
      return { data: memoriesJson(memories.slice(0, MOST_FOUND)), notes: [...warnings, ...rest] };
    },
  }),
  tool('forget_memory', {
    effect: 'replaces',
    input: (say) => ({ key: key(say) }),
    run: async (input, { repo }) => {
      const forgotten = await forgetMemory(repo, input.key);
      return { data: { version: 1, ...forgotten }, notes: forgottenNotes(forgotten) };
    },
  }),
  tool('write_worklog', {
    effect: 'adds',
    input: (say) => ({
      task: task(say),
      kind: z.enum(STEP_KINDS),
      content: z.string().optional().describe(say('mcp.input.step')),
      log: z.string().optional().describe(say('mcp.input.taskLog')),
    }),
    run: async ({ content, ...step }, { repo, now }) => ({
      data: taskJson(await addStep(repo, { ...step, text: content }, now)),
    }),
  }),
  tool('list_tasks', {
    effect: 'none',
    input: (say) => ({ logs: logsInput(say) }),
    run: async ({ logs }, { repo }) => {
      const { tasks, warnings } = await tasksOfLogs(repo, logs);
      return { data: tasksJson(tasks), notes: warnings };
    },
  }),
  tool('show_task', {
    effect: 'none',
    input: (say) => ({ task: task(say) }),
    run: async (input, { repo }) => ({ data: handOverJson(await showTask(repo, input.task)) }),
  }),
];
