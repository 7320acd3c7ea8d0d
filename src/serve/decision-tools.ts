import { join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../core/messages/errors.ts';
import { isError } from '../core/check/findings.ts';
import { isActive } from '../core/logs/entry.ts';
import { message, sentences } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { OUTCOMES } from '../core/notes/notes.ts';
import { trackRecord } from '../core/notes/track-record.ts';
import { checkChange } from '../operations/check/change.ts';
import { listDecisions } from '../operations/list.ts';
import { note } from '../operations/notes/note.ts';
import { read } from '../operations/read.ts';
import { entriesToAnswer, review } from '../operations/review.ts';
import { tried } from '../operations/tried.ts';
import { setWatch, showWatches } from '../operations/watches/set.ts';
import { why } from '../operations/why.ts';
import { openWorkspace } from '../operations/workspace.ts';
import { addDecision } from '../operations/write/add.ts';
import { answer } from '../operations/write/answer.ts';
import type { Written } from '../operations/write/draft.ts';
import { AGENT_READ_BYTES } from '../render/agent-setup.ts';
import { dataJson } from '../render/data.ts';
import { listJson, outcomesJson, reviewJson } from '../render/entries-json.ts';
import { checkJson } from '../render/json.ts';
import { triedJson } from '../render/tried.ts';
import { watchesJson } from '../render/watches.ts';
import { renderWhy } from '../render/why.ts';
import type { ServerContext } from './context.ts';
import { logsInput, tool } from './tool.ts';

/** A review can be long, and an agent can ask again once it has answered these. */
const MOST_TO_REVIEW = 20;
/** An agent's page goes nowhere but into the repository's root. */
const PAGE_NAME = /^\w[\w .-]{0,99}\.html$/;

const text = (about: string) => z.string().describe(about);
const id = (say: Say) => text(say('mcp.input.id'));
const outcome = (say: Say) => z.enum(OUTCOMES).optional().describe(say('mcp.input.outcome'));

const when = ({ today, now }: ServerContext) => ({ today: today(), now: now() });

const written = ({ id: added, summary, paths, warnings }: Written, { say }: ServerContext) => ({
  data: {
    version: 1,
    id: added,
    summary: say(sentences(...summary)),
    paths,
    warnings: warnings.map((one) => say(one)),
  },
});

export const DECISION_TOOLS = [
  tool('read', {
    effect: 'adds',
    input: (say) => ({
      logs: logsInput(say),
      budget: z.int().min(0).default(AGENT_READ_BYTES).describe(say('mcp.input.budget')),
    }),
    run: (input, { repo, today, say }) => read(repo, { ...input, today: today() }, say),
  }),
  tool('why', {
    effect: 'none',
    input: (say) => ({ query: text(say('mcp.input.query')), logs: logsInput(say) }),
    run: async ({ query, logs }, { repo, say }) => {
      const explanation = await why(repo, query, logs);
      return { text: renderWhy(explanation, say), notes: explanation.notes };
    },
  }),
  tool('tried', {
    effect: 'none',
    input: (say) => ({ proposals: z.array(z.string()).describe(say('mcp.input.proposals')), logs: logsInput(say) }),
    run: async (input, { repo }) => {
      const { proposals, warnings } = await tried(repo, input.proposals, input.logs);
      return { data: triedJson(proposals), notes: warnings };
    },
  }),
  tool('data', {
    effect: 'none',
    input: (say) => ({ paths: z.array(z.string()).default([]).describe(say('data.help.path')) }),
    run: async (input, { repo, say }) => {
      const { data } = await import('../operations/exports/data.ts');
      return { data: dataJson(await data(repo, input.paths), say) };
    },
  }),
  tool('review', {
    effect: 'none',
    input: (say) => ({ logs: logsInput(say) }),
    run: async (input, { repo, today, say }) => {
      const result = await review(repo, today(), input);
      const due = entriesToAnswer(result);
      const { entries } = listJson(due.slice(0, MOST_TO_REVIEW).map(result.followUps.of));
      const rest =
        due.length > entries.length ? [message('mcp.moreToReview', { count: due.length - entries.length })] : [];
      return { data: { ...reviewJson(result, say), entries }, notes: [...result.notes, ...rest] };
    },
  }),
  tool('list', {
    effect: 'none',
    input: (say) => ({ logs: logsInput(say), all: z.boolean().default(false).describe(say('mcp.input.all')) }),
    run: async (input, { repo }) => {
      const { all, notes } = await listDecisions(repo, input.logs);
      return { data: listJson(all.filter(({ entry }) => input.all || isActive(entry))), notes };
    },
  }),
  tool('outcomes', {
    effect: 'none',
    input: (say) => ({ logs: logsInput(say) }),
    run: async ({ logs }, { repo }) => {
      const { all, notes } = await listDecisions(repo, logs);
      return { data: outcomesJson(trackRecord(all)), notes };
    },
  }),
  tool('report', {
    effect: 'replaces',
    input: (say) => ({
      logs: logsInput(say),
      share: z.boolean().default(false).describe(say('mcp.input.share')),
      out: z.string().regex(PAGE_NAME).default('tinjau-report.html').describe(say('mcp.input.out')),
    }),
    run: async ({ logs, share, out }, { repo, today, say }) => {
      const { report } = await import('../operations/report.ts');
      const file = join(repo.root, out);
      const { notes, complete } = await report(repo, { file, today: today(), logs, share }, say);
      return { data: { version: 1, path: file, complete }, notes };
    },
  }),
  tool('add_decision', {
    effect: 'adds',
    input: (say) => ({
      log: text(say('mcp.input.log')).optional(),
      title: text(say('mcp.input.title')).optional(),
      why: text(say('mcp.input.why')).optional(),
      expect: text(say('mcp.input.expect')).optional(),
      review: text(say('mcp.input.review')).optional(),
      cancelIf: text(say('mcp.input.cancelIf')).optional(),
      paths: z.array(z.string()).optional().describe(say('mcp.input.paths')),
      supersedes: text(say('mcp.input.supersedes')).optional(),
    }),
    run: async (input, context) => written(await addDecision(context.repo, input, when(context)), context),
  }),
  tool('note', {
    effect: 'adds',
    input: (say) => ({
      id: id(say),
      text: text(say('mcp.input.seen')),
      review: text(say('mcp.input.nextReview')).optional(),
      outcome: outcome(say),
    }),
    run: async (input, context) => written(await note(context.repo, input, when(context)), context),
  }),
  tool('watch', {
    effect: 'adds',
    input: (say) => ({
      id: id(say),
      condition: text(say('mcp.input.condition')).optional(),
      off: z.boolean().default(false).describe(say('mcp.input.off')),
      expect: z.boolean().default(false).describe(say('mcp.input.isExpectation')),
      dryRun: z.boolean().default(false).describe(say('mcp.input.dryRun')),
    }),
    run: async ({ id, condition, off, expect, dryRun }, context) => {
      const { repo, today, say } = context;
      const role = expect ? 'expect' : undefined;
      if (off && (dryRun || condition !== undefined)) throw new UserError(message('watch.conditionAndOff'));
      if (!dryRun && (off || condition !== undefined))
        return written(await setWatch(repo, { id, role, condition: condition ?? null }, when(context)), context);
      const shown = await showWatches(await openWorkspace(repo), { id, role, dryRun, condition }, today());
      return { data: { version: 1, ...watchesJson(shown.watches, say) }, notes: shown.warnings };
    },
  }),
  tool('keep', {
    effect: 'replaces',
    input: (say) => ({
      id: id(say),
      because: text(say('mcp.input.seen')),
      review: text(say('mcp.input.review')),
      expect: text(say('mcp.input.expect')).optional(),
      cancelIf: text(say('mcp.input.cancelIf')).optional(),
    }),
    run: async (input, context) =>
      written(await answer(context.repo, { action: 'keep', ...input }, when(context)), context),
  }),
  tool('promote', {
    effect: 'replaces',
    input: (say) => ({ id: id(say), rule: text(say('mcp.input.rule')) }),
    run: async (input, context) =>
      written(await answer(context.repo, { action: 'promote', ...input }, when(context)), context),
  }),
  tool('end_decision', {
    effect: 'replaces',
    input: (say) => ({
      id: id(say),
      status: z.enum(['done', 'cancelled']).describe(say('mcp.input.status')),
      because: text(say('mcp.input.because')).optional(),
      outcome: outcome(say),
    }),
    run: async ({ status, ...ending }, context) => {
      const action = status === 'done' ? 'done' : 'cancel';
      return written(await answer(context.repo, { action, ...ending }, when(context)), context);
    },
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
