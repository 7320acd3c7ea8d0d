import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, writeFiles } from '../support/repos.js';
import { entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';
import { madeUp, PASSWORD, TOKEN } from '../support/secrets.js';

const FIELDS = ['--category', 'mistake', '--tags', 'csv, import'];
const set = (dir, key, text, fields = FIELDS) => tinjau(dir, ['memory', 'set', key, ...fields, text]);
const changes = (dir) => git(dir, 'status', '--porcelain', '--ignored');

describe.concurrent('memory', () => {
  test('is set, got, found and forgotten, and shown as assumed until it is verified', async () => {
    const dir = makeRepo([{}]);
    await set(dir, 'Header-Rows', 'Skip the first row.');
    expect((await tinjau(dir, ['memory', 'get', 'header-rows'])).stdout).toMatch(/assumed.*\nSkip the first row\.\n$/);
    expect((await set(dir, 'header-rows', 'Skip the first row.')).stdout).toMatch(/^Unchanged/);
    await set(dir, 'header-rows', 'Skip one row.', [...FIELDS, '--confidence', '1', '--priority', 'high']);
    expect((await tinjauJson(dir, ['memory', 'find', 'skip', '--tag', 'CSV'])).memories).toMatchObject([
      { key: 'header-rows', tags: ['csv', 'import'], priority: 'high', assumed: false, content: 'Skip one row.' },
    ]);
    expect((await tinjau(dir, ['memory', 'forget', 'header-rows'])).status).toBe(0);
    for (const command of ['get', 'forget'])
      expect((await tinjau(dir, ['memory', command, 'header-rows'])).status).toBe(2);
    expect(changes(dir)).toBe('');
  });

  test('says what became of the one that it replaces', async () => {
    const dir = makeRepo([{}]);
    const secret = ['--category', 'credentials', '--tags', 'db'];
    await set(dir, 'db', PASSWORD, secret);
    const replaced = await set(dir, 'db', TOKEN, secret);
    expect(replaced).toMatchObject({ stdout: expect.stringContaining('kept as the credential db.old-1'), stderr: '' });
    expect((await tinjau(dir, ['memory', 'forget', 'db'])).stdout).toMatch(/no copy.*still stored: db.old-1/);
    await set(dir, 'rows', 'Skip one.');
    expect((await set(dir, 'rows', 'Skip two.')).stderr).toBe('Until now it said: Skip one.\n');
  });

  test('of credentials is printed by `get` alone, and masked where someone typed it by hand', async () => {
    const dir = makeRepo([{}]);
    const input = madeUp(12);
    await tinjau(dir, ['memory', 'set', 'feed', '--category', 'credentials', '--tags', 'feed', '-'], { input });
    const leak = `The feed opens with ${input}, or with ${TOKEN}.`;
    writeFiles(dir, {
      [LOG]: log(entry(1, { why: leak })),
      [MEMORY]: memory(undefined, leak),
      [WORKLOG]: step(1, 'start', `As ads-001 says. ${leak}`) + step(2, 'error', leak),
      '.tinjau/memory/db.md': memory('category: credentials\ntags: [db]', PASSWORD),
    });
    const commands = ['read', 'memory find', 'task list', 'task show import-7', 'tried feed', 'why feed', 'hook'];
    const event = { input: '{"hook_event_name": "SessionStart"}' };
    for (const shown of await Promise.all(commands.map((command) => tinjau(dir, command.split(' '), event)))) {
      expect(shown.stdout).toContain('The feed opens with [secret]');
      expect(JSON.stringify(shown)).not.toMatch(new RegExp([input, TOKEN, PASSWORD].join('|')));
    }
    expect((await tinjau(dir, ['memory', 'get', 'feed'])).stdout).toContain(input);
    expect((await tinjauJson(dir, ['task', 'show', 'import-7'])).lastError).toBe(leak);
  });
});
