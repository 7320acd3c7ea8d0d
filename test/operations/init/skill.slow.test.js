import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { SKILL_PATHS, skillText } from '../../../src/render/skill/skill.ts';
import { CLI, tinjau, tinjauJson } from '../../support/cli.js';
import { mcpClient } from '../../support/clients.js';
import { commitAll, makeRepo, readFile, scratchFolder, writeFiles } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const [SKILL, OTHER_SKILL] = SKILL_PATHS;

/** The client of a language's examples, and another beside it. */
function clients({ folder, prefix, header }) {
  const files = {
    [`${folder}/decision-log.md`]: log(
      ...[1, 3, 4].map((title, n) => entry(title, { id: `${prefix}-00${n + 1}`, date: '2025-01-06' })),
    ),
    [`${folder}/data/2025-02.csv`]: `${header}\nBrand,900,31\n`,
    'ferry/decision-log.md': log(entry(5, { id: 'fry-001', title: 'Advertise the night boats' })),
  };
  return makeRepo([{ files }]);
}

test.each([
  { language: 'en', folder: 'kiln', prefix: 'kln', header: 'Campaign,Cost,Leads' },
  { language: 'id', folder: 'kopi', prefix: 'kop', header: 'Kampanye,Biaya,Lead' },
])('in $language, its examples run in their order, and each step is an MCP tool', async (client) => {
  const dir = clients(client);
  await tinjau(dir, ['init', '--agents', '--lang', client.language]);
  commitAll(dir);
  const skill = readFile(dir, SKILL);
  expect(readFile(dir, OTHER_SKILL)).toBe(skill);
  const { name, description } = parse(skill.split('---\n')[1]);
  expect([name, description.length <= 1024, skill.length < 15_000]).toEqual(['tinjau', true, true]);

  const bin = scratchFolder();
  writeFileSync(join(bin, 'tinjau'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const script = [...skill.matchAll(/^```sh\n([^]*?)^```/gm)].map(([, lines]) => lines).join('');
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  expect(execFileSync('sh', ['-ec', script], { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' })).not.toMatch(
    /fry-|boats/,
  );
  const { entries } = await tinjauJson(dir, ['list', '--all', '--log', client.folder]);
  expect(entries.map(({ status }) => status).sort()).toEqual(['active', 'active', 'cancelled', 'done']);
  const added = [{ id: `${client.prefix}-004` }];
  expect(await tinjauJson(dir, ['review'])).toMatchObject({ watches: added, expectations: added });
  for (const condition of /^```text\n([^]*?)\n```/m.exec(skill)[1].split('\n'))
    expect((await tinjauJson(dir, ['watch', added[0].id, condition, '--dry-run'])).watches[0].meaning).toBeTruthy();
  expect(readFile(dir, `${client.folder}.html`)).not.toMatch(/ferry|boats/);

  const mcp = await mcpClient(dir);
  onTestFinished(mcp.close);
  const tools = (await mcp.client.listTools()).tools.map((tool) => tool.name);
  for (const step of skill.split(/^## /m).slice(1)) {
    const named = /^MCP: ([^.]+)\./m.exec(step)[1].match(/\w+/g);
    expect(tools).toEqual(expect.arrayContaining(named));
  }
});

describe('a second run', () => {
  const set = async (files) => {
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)), ...files } }]);
    return { dir, ...(await tinjau(dir, ['init', '--agents'])) };
  };

  test("replaces a skill of Tinjau's own, and keeps one that a person changed or wrote", async () => {
    const older = skillText('id', null);
    for (const own of [older.replace('Baca dulu', 'Baca pelan-pelan'), `${older}\nAsk Sari first.\n`, '# Ours\n']) {
      const { dir, stdout } = await set({ [SKILL]: own, [OTHER_SKILL]: older.replaceAll('\n', '\r\n') });
      expect(readFile(dir, SKILL)).toBe(own);
      expect(stdout).toContain(`${SKILL}, which has changes of your own`);
      expect(readFile(dir, OTHER_SKILL)).toContain('Ask before you propose');
    }
  });

  test('writes no skill through a link that leaves the repository', async () => {
    const [dir, outside] = [makeRepo([{}]), scratchFolder()];
    mkdirSync(join(dir, '.claude'));
    symlinkSync(outside, join(dir, '.claude/skills'));
    const { status, stdout } = await tinjau(dir, ['init', '--agents']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/to do.*\.claude\/skills/)]);
    expect(() => readFile(outside, 'tinjau/SKILL.md')).toThrow();
  });

  test.each([
    [{}, ['GEMINI.md', 'AGENTS.md']],
    [{ '.gemini/settings.json': '{"context": {"fileName": "TEAM.md"}}' }, ['TEAM.md', 'AGENTS.md']],
    [{ '.gemini/settings.json': '{"context": {"fileName": "AGENTS.md"}}' }, 'AGENTS.md'],
    [{ 'GEMINI.md': '@AGENTS.md\n' }, undefined],
  ])('with %j, Gemini CLI is told to load %j', async (files, names) => {
    const { dir } = await set(files);
    expect(JSON.parse(readFile(dir, '.gemini/settings.json')).context?.fileName).toEqual(names);
  });
});

test.each([
  [{ 'kiln/data/Campaign report.xlsx': '', 'kiln/brief.pdf': '', '.DS_Store': '' }, [], true],
  [{ 'kiln/data/a.csv': '', 'src/shop.js': '' }, [], false],
  [{ 'kiln/data/a.csv': '' }, ['--strict'], false],
])('beside a log with %j and %j, any commit message passes: %s', async (files, flags, passes) => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)), ...files } }]);
  await tinjau(dir, ['init', '--agents', ...flags]);
  writeFiles(dir, { '.git/MESSAGE': 'Menambah data Oktober\n' });
  const { status, findings } = await tinjauJson(dir, ['check', '--message-file', join(dir, '.git/MESSAGE')]);
  expect([status === 0, findings.length === 0]).toEqual([passes, passes]);
  expect(readFile(dir, 'AGENTS.md').includes('imperative')).toBe(!passes);
  expect(readFile(dir, 'AGENTS.md')).not.toContain('changelog');
});

test('AGENTS.md asks for a changelog item where there is a changelog', async () => {
  const dir = makeRepo([{ files: { 'CHANGELOG.md': '# Changelog\n\n## [Unreleased]\n' } }]);
  await tinjau(dir, ['init', '--agents']);
  expect(readFile(dir, 'AGENTS.md')).toContain('Add a changelog item');
});
