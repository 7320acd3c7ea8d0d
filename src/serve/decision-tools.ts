import * as z from 'zod';
import { isError } from '../core/findings.ts';
import { sentences, type Text } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { checkChange } from '../operations/check/change.ts';
import { read } from '../operations/read.ts';
import { why } from '../operations/why.ts';
import { addDecision } from '../operations/write/add.ts';
import { answer } from '../operations/write/answer.ts';
import { checkJson } from '../render/json.ts';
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
    description:
      'The first step of any piece of work. Gives the active decisions in full with those that are due marked, what was finished lately, open tasks with their last error, and memories by priority. Writes a receipt under .tinjau/reads/, to be committed with the work.',
    effect: 'adds',
    input: {
      logs: z.array(z.string()).default([]).describe('Paths or domain names such as "ads". All logs, if left out.'),
      budget: z.int().min(0).optional().describe('The most bytes to return. Overdue decisions come first.'),
    },
    run: (input, { repo, today }) => read(repo, { ...input, today: today() }),
  }),
  tool('why', {
    description:
      'Tells why something is as it is: the decisions behind an id, a file or a topic, ended ones included, with what replaced them and their commits. Use it before changing or proposing something that may have been decided.',
    effect: 'none',
    input: { query: text('A decision id such as "ads-001", a path in the repository, or some words.') },
    run: async ({ query }, { repo }) => ({ text: renderWhy(await why(repo, query)) }),
  }),
  tool('add_decision', {
    description:
      'Appends a decision to a log and returns its id. Use it at the end of the work, for each choice that should guide later work. Old decisions are never edited: to change one, add another with `supersedes`.',
    effect: 'adds',
    input: {
      log: text('A path or a domain name such as "ads". A new name starts a log.'),
      title: text('What was decided, in one line.'),
      why: text('The facts behind it, with figures where there are any.'),
      expect: text('What happens if it is right, and by when.'),
      review: text('When to look again: a month such as "2027-03", or "+3m".'),
      cancelIf: text('A condition that someone can check, under which the decision no longer holds.'),
      paths: z.array(z.string()).optional().describe('Globs of the files that it governs.'),
      supersedes: text('The id of the decision that it corrects, which is ended and archived.').optional(),
    },
    run: async (input, { repo, today, say }) => outcome(await addDecision(repo, input, { today: today() }), say),
  }),
  tool('end_decision', {
    description: 'Ends an active decision, and moves it to the archive with its words unchanged.',
    effect: 'replaces',
    input: {
      id: text('The decision, such as "ads-001".'),
      status: z.enum(['done', 'cancelled']).describe('"done": it was carried out. "cancelled": it no longer holds.'),
    },
    run: async ({ id, status }, { repo, today, say }) =>
      outcome(await answer(repo, { action: status === 'done' ? 'done' : 'cancel', id }, { today: today() }), say),
  }),
  tool('check', {
    description:
      "Runs the pull request's check on the work tree and its commits: decisions, changelog, commit messages, worklogs, memories and secrets. Each finding has its place and fix. Use it before pushing; `passed` is false where there are errors.",
    effect: 'none',
    input: { base: text('The branch that the change goes into. The default branch, if left out.').optional() },
    run: async ({ base }, { repo, today, say }) => {
      const report = await checkChange(repo, { base, today: today() });
      return { data: { ...checkJson(report, say), passed: !report.findings.some(isError) }, notes: report.notes };
    },
  }),
];
