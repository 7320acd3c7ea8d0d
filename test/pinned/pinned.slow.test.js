// The exact text and JSON that users and their scripts see. After a change made on purpose, read the difference, then
// run `npm run test:slow -- test/pinned --update`.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { SECTIONS } from '../rules/examples.js';
import { makePullRequest, tinjau, TODAY } from '../support/cli.js';
import { commitAll, git, makeRepo } from '../support/repos.js';

async function transcript(dir, commands) {
  const blocks = [];
  for (const args of commands) {
    const { status, stdout, stderr } = await tinjau(dir, args);
    blocks.push(`$ tinjau ${args.join(' ')}\n${stdout}${stderr}(exit ${status})\n`);
  }
  return blocks
    .join('\n')
    .replace(/\b[\da-f]{40}\b|(?<=commit |(?:added|kept|ended): +)[\da-f]{7}(?: [\d-]{10})?/g, 'COMMIT');
}

const inBothFormats = (args) => [args, [...args, '--format', 'json']];

test.concurrent.for(Object.values(SECTIONS).flatMap(Object.entries))(
  '%s',
  async ([rule, { base, fails }], { expect }) => {
    const check = ['check', '--base', 'main', '--head', 'work', '--today', TODAY];
    const text = await transcript(makePullRequest({ base, ...fails }), inBothFormats(check));
    await expect(text).toMatchFileSnapshot(`rules/${rule}.txt`);
  },
);

test('a repository in format version 1', async ({ expect }) => {
  const dir = makeRepo([{ date: '2026-11-15' }, { date: '2026-12-15' }]);
  cpSync(join(import.meta.dirname, '../samples/v1'), dir, { recursive: true });
  git(dir, 'switch', '--create', 'work');
  commitAll(dir);
  const today = ['--today', '2026-12-01'];
  const withJson = [
    ['check', ...today],
    ['check', '--all', ...today],
    ['audit'],
    ['list', '--all'],
    ['review', ...today],
    ['task', 'list'],
    ['task', 'show', 'import-7'],
    ['memory', 'find'],
  ];
  const commands = [...withJson.flatMap(inBothFormats), ['why', 'ads-001'], ['why', 'ads-002'], ['read', ...today]];
  await expect(await transcript(dir, commands)).toMatchFileSnapshot('v1.txt');
});
