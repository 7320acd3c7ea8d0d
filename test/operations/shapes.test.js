import { expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { CONFIG, entry, LOG, log } from '../support/samples.js';

const PATH = '.gsd/DECISIONS.md';
const TABLE = `# Decisions

| # | Decision | Choice | Rationale |
|---|---|---|---|
| D001 | When to fire | At night | Power costs 40% less |
`;
const withTable = () => makeRepo([{ files: { [PATH]: TABLE } }]);

test('a row is listed, explained and noted with no config', async () => {
  const dir = withTable();
  expect((await tinjau(dir, ['list'])).stdout).toMatch(/D-001 +When to fire: At night/);
  expect((await tinjau(dir, ['note', 'D-1', 'The bill fell.'])).status).toBe(0);
  expect((await tinjau(dir, ['why', 'D001'])).stdout).toMatch(/40% less[^]*The bill fell/);
});

test.each([
  [['done', 'D-001']],
  [['cancel', 'D-001', '--because', 'It is loud.']],
  [['promote', 'D-001', '--rule', 'Fire at night.']],
])('%j is refused, and writes nothing', async (args) => {
  const dir = withTable();
  expect((await tinjau(dir, args)).stderr).toContain('free-form log');
  expect(git(dir, 'status', '--porcelain').trim()).toBe('');
});

test('an agent cannot rewrite a row, and `restore` puts one back', async () => {
  const dir = withTable();
  const tool_input = { file_path: `${dir}/${PATH}`, old_string: '40%', new_string: '4%' };
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Edit', cwd: dir, tool_input });
  const { stdout, stderr } = await tinjau(dir, ['hook'], { input });
  expect(stdout + stderr).toContain('D-001 was edited');
  writeFiles(dir, { [PATH]: TABLE.replace('40%', '4%') });
  await tinjau(dir, ['restore', 'D-001']);
  expect(readFile(dir, PATH)).toBe(TABLE);
});

test('a log may move to an unusual place once the config names it', async () => {
  async function rulesFor(config) {
    const moved = { [LOG]: null, 'old/ads.md': log(entry(1)), ...config };
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)) } }, { branch: 'work', files: moved }]);
    const { findings } = await tinjauJson(dir, ['check', '--base', 'main']);
    return findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('decision-'));
  }
  expect(await rulesFor({})).toEqual(['decision-deleted']);
  expect(await rulesFor({ [CONFIG]: 'decisions:\n  logs: [old/ads.md]\n' })).toEqual([]);
});
