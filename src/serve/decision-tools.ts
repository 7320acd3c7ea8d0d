import * as z from 'zod';
import { isError } from '../core/findings.ts';
import { sentences, type Text } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { checkChange } from '../operations/check/change.ts';
import { read } from '../operations/read.ts';
import { tried } from '../operations/tried.ts';
import { why } from '../operations/why.ts';
import { addDecision } from '../operations/write/add.ts';
import { answer } from '../operations/write/answer.ts';
import { AGENT_READ_BYTES } from '../render/agent-setup.ts';
import { checkJson } from '../render/json.ts';
import { triedJson } from '../render/tried.ts';
import { renderWhy } from '../render/why.ts';
import { tool } from './tool.ts';

const text = (about: string) => z.string().describe(about);

const outcome = (
  { id, summary, paths, warnings }: { id?: string; summary: Text | Text[]; paths: string[]; warnings: Text[] },
  say: Say,
) => ({
  data: {
    version: 1,
    id,
    summary: say(sentences(...[summary].flat())),
    paths,
    warnings: warnings.map((warning) => say(warning)),
  },
});

export const DECISION_TOOLS = [
  tool('read', {
    effect: 'adds',
    input: (say) => ({
      logs: z.array(z.string()).default([]).describe(say('mcp.input.logs')),
      budget: z.int().min(0).default(AGENT_READ_BYTES).describe(say('mcp.input.budget')),
    }),
    run: (input, { repo, today }) => read(repo, { ...input, today: today() }),
  }),
  tool('why', {
    effect: 'none',
    input: (say) => ({ query: text(say('mcp.input.query')) }),
    run: async ({ query }, { repo }) => ({ text: renderWhy(await why(repo, query)) }),
  }),
  tool('tried', {
    effect: 'none',
    input: (say) => ({ proposals: z.array(z.string()).describe(say('mcp.input.proposals')) }),
    run: async (input, { repo }) => {
      const { proposals, warnings } = await tried(repo, input.proposals);
      return { data: triedJson(proposals), notes: warnings };
    },
  }),
  tool('add_decision', {
    effect: 'adds',
    input: (say) => ({
      log: text(say('mcp.input.log')),
      title: text(say('mcp.input.title')),
      why: text(say('mcp.input.why')),
      expect: text(say('mcp.input.expect')),
      review: text(say('mcp.input.review')),
      cancelIf: text(say('mcp.input.cancelIf')),
      paths: z.array(z.string()).optional().describe(say('mcp.input.paths')),
      supersedes: text(say('mcp.input.supersedes')).optional(),
    }),
    run: async (input, { repo, today, say }) => outcome(await addDecision(repo, input, { today: today() }), say),
  }),
  tool('end_decision', {
    effect: 'replaces',
    input: (say) => ({
      id: text(say('mcp.input.id')),
      status: z.enum(['done', 'cancelled']).describe(say('mcp.input.status')),
    }),
    run: async ({ id, status }, { repo, today, say }) =>
      outcome(await answer(repo, { action: status === 'done' ? 'done' : 'cancel', id }, { today: today() }), say),
  }),
  tool('check', {
    effect: 'none',
    input: (say) => ({ base: text(say('mcp.input.base')).optional() }),
    run: async ({ base }, { repo, today, say }) => {
      const report = await checkChange(repo, { base, today: today() });
      return { data: { ...checkJson(report, say), passed: !report.findings.some(isError) }, notes: report.notes };
    },
  }),
];
