import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, tinjau } from '../../support/cli.js';
import { mcpClient } from '../../support/clients.js';
import { commitAll, git, makeRepo, readFile, scratchFolder } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const HOOK_FILES = ['.claude/settings.json', '.codex/hooks.json', '.gemini/settings.json'];
const json = (dir, path) => JSON.parse(readFile(dir, path));

/** A PATH with `tinjau` on it or without, whatever the developer has installed. */
function environment(installed, program = `exec node "${CLI}" "$@"`) {
  const bin = scratchFolder();
  symlinkSync(process.execPath, join(bin, 'node'));
  if (installed) writeFileSync(join(bin, 'tinjau'), `#!/bin/sh\n${program}\n`, { mode: 0o755 });
  const others = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'tinjau')));
  return { ...process.env, PATH: [bin, ...others].join(delimiter) };
}

test.each([true, false])(
  'the hooks and the server that it names run, with tinjau on the PATH: %s',
  async (installed) => {
    const [dir, env] = [makeRepo([{ files: { [LOG]: log(entry(1)) } }]), environment(installed)];
    await tinjau(dir, ['init', '--agents'], { env });
    const cwd = join(dir, 'a folder');
    mkdirSync(cwd);
    for (const path of HOOK_FILES) {
      const [{ hooks }] = json(dir, path).hooks.SessionStart;
      const input = JSON.stringify({ hook_event_name: 'SessionStart', cwd });
      expect(execFileSync('sh', ['-c', hooks[0].command], { cwd, env, input, encoding: 'utf8' })).toContain('ads-001');
      expect(hooks[0].command === 'tinjau hook ; exit 0').toBe(installed);
    }
    const client = await mcpClient(cwd, { ...json(dir, '.mcp.json').mcpServers.tinjau, env });
    onTestFinished(client.close);
    expect(await client.call('read')).toContain('ads-001');

    commitAll(dir);
    await tinjau(dir, ['init', '--agents'], { env });
    expect(git(dir, 'status', '--porcelain')).toBe('');
  },
);

test('a file of an odd shape is left alone, with what to add to it', async () => {
  const files = {
    '.codex/hooks.json': '{"hooks": {"SessionStart": "odd"}}',
    '.gemini/settings.json': '{\n  // Ours.\n}\n',
  };
  const dir = makeRepo([{ files }]);
  const { stdout } = await tinjau(dir, ['init', '--agents']);
  expect(readFile(dir, '.codex/hooks.json')).toBe(files['.codex/hooks.json']);
  expect(stdout).toMatch(/to do +\.codex\/hooks\.json[^]*apply_patch/);
  expect(readFile(dir, '.gemini/settings.json')).toMatch(/^(?=[^]*\/\/ Ours\.)[^]*"hooks"[^]*"mcpServers"/);
  expect(readFile(dir, '.codex/config.toml')).toContain('[mcp_servers.tinjau]');
});

test('no committed hook fails where Tinjau is missing, older or broken', async () => {
  const dir = makeRepo([{ files: { '.husky/keep': '' } }]);
  await tinjau(dir, ['init', '--agents', '--hooks'], { env: environment(true) });
  git(dir, 'config', '--unset', 'tinjau.cli');
  const groups = HOOK_FILES.flatMap((path) => Object.values(json(dir, path).hooks).flat());
  const commands = [
    ...new Set(groups.map(({ hooks }) => hooks[0].command)),
    'sh -e .husky/pre-commit',
    'sh -e .husky/commit-msg x',
  ];
  for (const program of [null, 'exit 2', 'exit 1']) {
    const env = environment(program !== null, program);
    for (const command of commands) expect(spawnSync('sh', ['-c', command], { cwd: dir, env }).status).toBe(0);
  }
});
