import { existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { memory, MEMORY } from '../support/samples.js';
import { PASSWORD, TOKEN } from '../support/secrets.js';

const FIELDS = ['--category', 'mistake', '--tags', 'csv, import'];
const set = (dir, key, text, fields = FIELDS) => tinjau(dir, ['memory', 'set', key, ...fields, text]);
const changes = (dir) => git(dir, 'status', '--porcelain', '--ignored');

describe.concurrent('memory', () => {
  test('is set, got, found and forgotten, and shown as assumed until it is verified', async () => {
    const dir = makeRepo([{}]);
    await set(dir, 'Header-Rows', 'Skip the first row.');
    expect((await tinjau(dir, ['memory', 'get', 'header-rows'])).stdout).toMatch(/assumed.*\nSkip the first row\.\n$/);
    await set(dir, 'header-rows', 'Skip one row.', [...FIELDS, '--confidence', '1', '--priority', 'high']);
    expect((await tinjauJson(dir, ['memory', 'find', 'skip', '--tag', 'CSV'])).memories).toMatchObject([
      { key: 'header-rows', tags: ['csv', 'import'], priority: 'high', assumed: false, content: 'Skip one row.' },
    ]);
    expect((await tinjau(dir, ['memory', 'forget', 'header-rows'])).status).toBe(0);
    for (const command of ['get', 'forget'])
      expect((await tinjau(dir, ['memory', command, 'header-rows'])).status).toBe(2);
    expect(changes(dir)).toBe('');
  });

  test('that is there already changes nothing, not even its date', async () => {
    const text = memory('category: mistake\ntags: [csv, import]\nupdated: 2020-01-01');
    const dir = makeRepo([{ files: { [MEMORY]: text } }]);
    expect((await set(dir, 'header-rows', 'Skip the first row.')).stdout).toMatch(/^Unchanged/);
    expect(readFile(dir, MEMORY)).toBe(text);
  });

  test.each([
    ['../x', 'A fact.', FIELDS, /no valid key/],
    ['', 'A fact.', FIELDS, /key is missing/],
    ['a', 'A fact.', ['--category', 'skill'], /no tags/],
    ['a', 'A fact.', ['--tags', 'csv'], /no category/],
    ['a', ' ', FIELDS, /content is empty/],
    ['a', 'A fact.', [...FIELDS, '--confidence', '2'], /from 0 to 1/],
    ['a', `Log in with ${TOKEN}`, FIELDS, /category `credentials`/],
  ])('is refused with its cause (%#)', async (key, text, fields, cause) => {
    const dir = makeRepo([{}]);
    const { status, stderr } = await set(dir, key, text, fields);
    expect({ status, stderr, changes: changes(dir) }).toEqual({
      status: 2,
      stderr: expect.stringMatching(cause),
      changes: '',
    });
    expect(stderr).not.toContain(TOKEN);
  });

  test('of credentials stays in the git directory, for its owner, and is given only by key', async () => {
    const dir = makeRepo([{}]);
    writeFiles(dir, { '.tinjau/memory/db.md': memory('category: credentials\ntags: [db]', PASSWORD) });
    const listed = () =>
      Promise.all(
        [['read'], ['memory', 'find'], ['memory', 'find', '--category', 'credentials']].map((args) =>
          tinjau(dir, args),
        ),
      );
    expect(JSON.stringify(await listed())).not.toContain(PASSWORD);
    const input = `password: ${PASSWORD}`;
    await tinjau(dir, ['memory', 'set', 'db', '--category', 'credentials', '--tags', 'db', '-'], { input });
    expect(changes(dir)).toBe('');
    expect(JSON.stringify(await listed())).not.toContain(PASSWORD);
    expect(statSync(join(dir, '.git/tinjau/credentials/db.md')).mode & 0o777).toBe(0o600);

    const linked = join(scratchFolder(), 'linked');
    git(dir, 'worktree', 'add', '--quiet', linked);
    expect((await tinjauJson(linked, ['memory', 'get', 'db'])).content).toBe(input);
    await tinjau(dir, ['memory', 'forget', 'db']);
    expect(existsSync(join(dir, '.git/tinjau/credentials/db.md'))).toBe(false);
  });

  test('of credentials is not replaced by a note, and its secret is refused by other writes', async () => {
    const dir = makeRepo([{}]);
    const set = (key, category, text) =>
      tinjau(dir, ['memory', 'set', key, '--category', category, '--tags', 'db', text]);
    const content = 'host: db.internal\npassword: "plum tree ladder"';
    await Promise.all([set('db', 'credentials', content), set('local', 'credentials', 'postgres')]);
    const told = 'Logged in with plum tree ladder.';
    const decision = [
      '--title',
      'Log in',
      '--why',
      told,
      '--expect',
      'It works.',
      '--review',
      '+3m',
      '--cancel-if',
      'It fails twice.',
    ];
    const refused = await Promise.all([
      set('db', 'context', 'It is slow.'),
      set('note', 'context', told),
      tinjau(dir, ['task', 'start', 'login', told]),
      tinjau(dir, ['add', 'ads', ...decision]),
    ]);
    expect(refused.map(({ stderr }) => stderr.split('\n')[0])).toEqual([
      'error: The key db holds a credential, which this would destroy.',
      ...['content', 'content', 'why'].map(
        (field) => `error: "${field}" has the credential db, so nothing was written.`,
      ),
    ]);
    expect(changes(dir)).toBe('');
    expect((await tinjauJson(dir, ['memory', 'get', 'db'])).content).toBe(content);
    expect((await set('note', 'context', 'db.internal runs postgres.')).status).toBe(0);
  });

  test('that is broken is named, and hides no other', async () => {
    const dir = makeRepo([{ files: { [MEMORY]: memory(), '.tinjau/memory/Broken.md': 'Prose.' } }]);
    const { memories, stderr } = await tinjauJson(dir, ['memory', 'find']);
    expect(memories).toHaveLength(1);
    expect(stderr).toContain('Broken.md was left out');
    await set(dir, 'broken', 'Mended.');
    expect(changes(dir)).toBe('M .tinjau/memory/Broken.md');
  });

  test('is neither written nor removed through a link that leads out of the repository', async () => {
    const [dir, outside] = [makeRepo([{}]), scratchFolder()];
    writeFiles(outside, { 'memory/kept.md': memory() });
    symlinkSync(outside, join(dir, '.tinjau'));
    expect((await set(dir, 'a', 'A fact.')).status).toBe(2);
    expect((await tinjau(dir, ['memory', 'forget', 'kept'])).status).toBe(2);
    expect(readdirSync(join(outside, 'memory'))).toEqual(['kept.md']);
  });
});
