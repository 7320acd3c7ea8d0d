import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tinjauJson } from '../support/cli.js';
import { nygard } from '../support/records.js';
import { makeRepo } from '../support/repos.js';

const RECORD = 'doc/adr/0001-queue.md';
const CODE = 'export const queue = [];\nexport const limit = 400;\n';
const TEXT = `${nygard(1)}\nAs [the survey](../survey.md) and \`src/queue.js\` show.\n`;
const BASE = { [RECORD]: TEXT, 'doc/survey.md': '# Survey\n', 'src/queue.js': CODE };
const FOLLOWED = { [RECORD]: TEXT.replace('src/queue.js', 'lib/jobs.js').replace('../survey', '../2026/survey') };
const MOVED = { 'src/queue.js': null, 'lib/jobs.js': CODE, 'doc/survey.md': null, 'doc/2026/survey.md': '# Survey\n' };
const edits = ({ findings }) => findings.filter(({ rule }) => rule === 'decision-edited');

test('a link and a path follow files that moved earlier, for the gate and the audit', async () => {
  const dir = makeRepo([{ files: BASE }, { files: MOVED }, { files: FOLLOWED }]);
  expect(edits(await tinjauJson(dir, ['check', '--base', 'HEAD^']))).toEqual([]);
  expect(edits(await tinjauJson(dir, ['audit']))).toEqual([]);
});

test('and a file that git does not track at its new path yet', async () => {
  const dir = makeRepo([{ files: { ...BASE, 'lib/other.js': '\n' } }]);
  renameSync(join(dir, 'src/queue.js'), join(dir, 'lib/jobs.js'));
  writeFileSync(join(dir, RECORD), TEXT.replace('src/queue.js', 'lib/jobs.js'));
  expect(edits(await tinjauJson(dir, ['check', '--base', 'HEAD']))).toEqual([]);
});

test('a path may not pass to other code that took the place of its file', async () => {
  const dir = makeRepo([
    { files: BASE },
    { files: { ...MOVED, ...FOLLOWED, 'lib/jobs.js': 'import broker from "broker";\n' } },
  ]);
  for (const command of [['check', '--base', 'HEAD^'], ['audit']])
    expect(edits(await tinjauJson(dir, command))).toMatchObject([
      { level: 'error', message: expect.stringContaining('src/queue.js') },
    ]);
});

test('a name that only looks like a path is one of the words', async () => {
  const naming = (host) => ({ files: { [RECORD]: `${TEXT}\nIt runs on ${host}.\n` } });
  const dir = makeRepo([naming('db.shop.local'), naming('queue.shop.local')]);
  expect(edits(await tinjauJson(dir, ['check', '--base', 'HEAD^']))).toMatchObject([{ level: 'error' }]);
});
