import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, tinjau } from '../../support/cli.js';
import { mcpDoor } from '../../support/doors.js';
import { commitAll, git, makeRepo, readFile, scratchFolder } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const HOOK_FILES = ['.claude/settings.json', '.codex/hooks.json', '.gemini/settings.json'];
const json = (dir, path) => JSON.parse(readFile(dir, path));

/** A PATH with `tinjau` on it or without, whatever the developer has installed. */
function environment(installed) {
  const bin = scratchFolder();
  symlinkSync(process.execPath, join(bin, 'node'));
  if (installed) writeFileSync(join(bin, 'tinjau'), `#!/bin/sh\nexec node "${CLI}" "$@"\n`, { mode: 0o755 });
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
      expect(hooks[0].command === 'tinjau hook').toBe(installed);
    }
    const door = await mcpDoor(cwd, { ...json(dir, '.mcp.json').mcpServers.tinjau, env });
    onTestFinished(door.close);
    expect(await door.call('read')).toContain('ads-001');

    commitAll(dir);
    await tinjau(dir, ['init', '--agents'], { env });
    expect(git(dir, 'status', '--porcelain')).toBe('');
  },
);

test('all that the files have is kept', async () => {
  const own = { matcher: 'Edit', hooks: [{ type: 'command', command: 'lint' }] };
  const settings = { permissions: { allow: ['Bash(ls)'] }, hooks: { PostToolUse: [own], Stop: [own] } };
  const files = {
    '.claude/settings.json': `\ufeff${JSON.stringify(settings, null, '\t').replaceAll('\n', '\r\n')}`,
    '.gemini/settings.json': '{\n  // Ours.\n  "theme": "dark"\n}\n',
    '.codex/hooks.json': '{"hooks": {"SessionStart": "odd"}}',
    '.mcp.json': '{"mcpServers": {"db": {"command": "db"}}}',
    'AGENTS.md': '# Agents\r\n\r\nBe brief.',
  };
  const dir = makeRepo([{ files }]);
  const { stdout } = await tinjau(dir, ['init', '--agents']);
  expect(json(dir, '.claude/settings.json')).toMatchObject({
    ...settings,
    hooks: { PostToolUse: [own, { matcher: 'Read' }], Stop: [own], SessionStart: [{}] },
  });
  expect(readFile(dir, '.claude/settings.json')).toMatch(/^\{\r\n\t"permissions"/);
  expect(Object.keys(json(dir, '.mcp.json').mcpServers)).toEqual(['db', 'tinjau']);
  expect(readFile(dir, 'AGENTS.md')).toMatch(/^# Agents\r\n\r\nBe brief\.\r\n\r\n<!-- tinjau -->\r\n[^]*Read first/);
  for (const path of ['.gemini/settings.json', '.codex/hooks.json']) {
    expect(readFile(dir, path)).toBe(files[path]);
    expect(stdout).toContain(`to do  ${path}`);
  }
});
