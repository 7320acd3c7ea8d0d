import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { gateWorkflow, reviewWorkflow } from '../../src/render/workflow.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

const workflows = (uses) => [gateWorkflow(uses), reviewWorkflow(uses)];
const workflowsIn = (page) =>
  [...read(page).matchAll(/^```ya?ml\n(name: Tinjau(?: review)?\n[^]*?)^```/gm)].map(([, text]) => text);

test('the docs show, and this repository runs, the workflows that init writes', () => {
  const texts = workflows('OWNER/tinjau@v2').map(({ text }) => text);
  expect(workflowsIn('docs/workflows.md')).toEqual(texts);
  for (const { path, text } of workflows('./')) expect(read(path)).toBe(text);
});

test('the README shows no other workflow', () => {
  expect(workflows('OWNER/tinjau@v2').map(({ text }) => text)).toEqual(
    expect.arrayContaining(workflowsIn('README.md')),
  );
});

test('the file with the schedule has no part of the gate', () => {
  const [gate, review] = workflows('a/b@v2').map(({ text }) => Object.keys(parse(text).on));
  expect([gate.includes('pull_request'), gate.includes('schedule')]).toEqual([true, false]);
  expect(review).toEqual(['schedule', 'workflow_dispatch']);
});

test('any default branch is named as it is', () => {
  expect(parse(gateWorkflow('a/b@v2', "it's#1").text).on.push.branches).toEqual(["it's#1"]);
});

test("the docs' tables have every input and output", () => {
  const { inputs, outputs } = parse(read('action.yml'));
  const tables = read('docs/action.md').split(/^## /m)[2];
  const named = [...tables.matchAll(/^\|[^|]+/gm)].flatMap(([cell]) => cell.match(/(?<=`)[\w-]+(?=`)/g) ?? []);
  expect(named).toEqual([...Object.keys(inputs), ...Object.keys(outputs)]);
});
