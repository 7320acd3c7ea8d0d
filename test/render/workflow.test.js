import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { workflowFile } from '../../src/render/workflow.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the docs show, and this repository runs, the workflow that init writes', () => {
  expect(read('docs/action.md')).toContain(workflowFile('OWNER/tinjau@v1'));
  expect(read('.github/workflows/tinjau.yml')).toBe(workflowFile('./'));
});

test('any default branch is named as it is', () => {
  expect(parse(workflowFile('a/b@v1', "it's#1")).on.push.branches).toEqual(["it's#1"]);
});

test("the docs' tables have every input and output", () => {
  const { inputs, outputs } = parse(read('action.yml'));
  const tables = read('docs/action.md').split(/^## /m)[2];
  const named = [...tables.matchAll(/^\|[^|]+/gm)].flatMap(([cell]) => cell.match(/(?<=`)[\w-]+(?=`)/g) ?? []);
  expect(named).toEqual([...Object.keys(inputs), ...Object.keys(outputs)]);
});
