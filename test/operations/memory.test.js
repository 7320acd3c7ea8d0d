import { existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { errorMessage } from '../../src/core/messages/errors.ts';
import { english } from '../../src/core/messages/say.ts';
import { findMemories } from '../../src/operations/memory/find.ts';
import { getMemory } from '../../src/operations/memory/recall.ts';
import { forgetMemory, setMemory } from '../../src/operations/memory/write.ts';
import { addStep } from '../../src/operations/tasks/step.ts';
import { addDecision } from '../../src/operations/write/add.ts';
import { openRepo } from '../../src/repo/git.ts';
import { TODAY } from '../support/cli.js';
import { git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { memory, MEMORY } from '../support/samples.js';
import { PASSWORD, TOKEN } from '../support/secrets.js';

const open = (files) => openRepo(makeRepo([{ files }]));
const set = (repo, key, content, fields) =>
  setMemory(repo, { key, content, category: 'mistake', tags: 'csv, import', ...fields }, TODAY);
const changes = ({ root }) => git(root, 'status', '--porcelain', '--ignored');
const refusal = (attempt) =>
  attempt.then(
    () => 'It was accepted.',
    (error) => english(errorMessage(error)),
  );

describe('a memory', () => {
  test('that is there already changes nothing, not even its date', async () => {
    const text = memory('category: mistake\ntags: [csv, import]\nupdated: 2020-01-01');
    const repo = await open({ [MEMORY]: text });
    expect((await set(repo, 'header-rows', 'Skip the first row.')).changed).toBe(false);
    expect(readFile(repo.root, MEMORY)).toBe(text);
  });

  test('is refused with its cause, which never has the secret', async () => {
    const repo = await open();
    for (const [key, text, fields, cause] of [
      ['../x', 'A fact.', {}, /not a valid key/],
      ['', 'A fact.', {}, /key is missing/],
      ['a', 'A fact.', { tags: undefined }, /no tags/],
      ['a', 'A fact.', { category: undefined }, /no category/],
      ['a', ' ', {}, /content is empty/],
      ['a', 'A fact.', { confidence: '2' }, /from 0 to 1/],
      ['a', `Log in with ${TOKEN}`, {}, /category `credentials`/],
    ]) {
      const said = await refusal(set(repo, key, text, fields));
      expect(said).toMatch(cause);
      expect(said).not.toContain(TOKEN);
    }
    expect(changes(repo)).toBe('');
  });

  test('of credentials stays in the git directory, for its owner, and is given only by key', async () => {
    const repo = await open();
    writeFiles(repo.root, { '.tinjau/memory/db.md': memory('category: credentials\ntags: [db]', PASSWORD) });
    const listed = async () =>
      JSON.stringify([await findMemories(repo, {}), await findMemories(repo, { category: 'credentials' })]);
    expect(await listed()).not.toContain(PASSWORD);
    await set(repo, 'db', `password: ${PASSWORD}`, { category: 'credentials' });
    expect(changes(repo)).toBe('');
    expect(await listed()).not.toContain(PASSWORD);
    const file = join(repo.root, '.git/tinjau/credentials/db.md');
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const linked = join(scratchFolder(), 'linked');
    git(repo.root, 'worktree', 'add', '--quiet', linked);
    expect(getMemory(await openRepo(linked), 'db').content).toBe(`password: ${PASSWORD}`);
    await forgetMemory(repo, 'db');
    expect(existsSync(file)).toBe(false);
  });

  test('of credentials is not replaced by a note, and its secret is refused by other writes', async () => {
    const repo = await open();
    const content = 'host: db.internal\npassword: "plum tree ladder"';
    await set(repo, 'db', content, { category: 'credentials' });
    await set(repo, 'local', 'postgres', { category: 'credentials' });
    const told = 'Logged in with plum tree ladder.';
    const decision = {
      log: 'ads',
      title: 'Log in',
      why: told,
      expect: 'It works.',
      review: '+3m',
      cancelIf: 'It fails twice.',
    };
    const attempts = [
      set(repo, 'db', 'It is slow.'),
      set(repo, 'note', told),
      addStep(repo, { task: 'login', kind: 'start', text: told }, () => new Date()),
      addDecision(repo, decision, { today: TODAY }),
    ];
    expect((await Promise.all(attempts.map(refusal))).map((said) => said.split('\n')[0])).toEqual([
      'The key db holds a credential, which this would destroy.',
      ...['content', 'content', 'why'].map((field) => `"${field}" has the credential db, so nothing was written.`),
    ]);
    expect(changes(repo)).toBe('');
    expect(getMemory(repo, 'db').content).toBe(content);
    expect((await set(repo, 'note', 'db.internal runs postgres.')).changed).toBe(true);
  });

  test('of credentials keeps all that it replaces, which stays a secret', async () => {
    const repo = await open();
    writeFiles(repo.root, { '.tinjau/memory/db.md': 'Prose that was never committed.' });
    const store = async (content, tags = 'db') =>
      (await set(repo, 'db', content, { category: 'credentials', tags })).keptAs;
    expect(await store(PASSWORD)).toEqual(['db.old-1']);
    expect(await store(PASSWORD, 'shop')).toBeUndefined();
    expect(await store(TOKEN)).toEqual(['db.old-2']);
    const contents = ['db.old-1', 'db.old-2', 'db'].map((key) => getMemory(repo, key).content);
    expect(contents).toEqual(['Prose that was never committed.', PASSWORD, TOKEN]);
    expect(await refusal(set(repo, 'note', `It was ${PASSWORD}`))).toContain('credential db.old-2');
    expect(await forgetMemory(repo, 'db')).toEqual({ key: 'db', remaining: ['db.old-1', 'db.old-2'] });
  });

  test('that is replaced or forgotten gives its text back, and takes no credential with it', async () => {
    const repo = await open();
    await set(repo, 'header-rows', PASSWORD, { category: 'credentials' });
    writeFiles(repo.root, {
      [MEMORY]: memory(),
      '.tinjau/memory/db.md': memory('category: credentials\ntags: [db]', TOKEN),
    });
    expect(await forgetMemory(repo, 'header-rows')).toMatchObject({ previous: 'Skip the first row.' });
    expect(getMemory(repo, 'header-rows').content).toBe(PASSWORD);
    expect(await refusal(set(repo, 'db', 'It is slow.'))).toContain('holds a credential');
    await set(repo, 'rows', 'Skip one.');
    expect((await set(repo, 'rows', 'Skip two.')).previous).toBe('Skip one.');
  });

  test('that is broken is named, and hides no other', async () => {
    const repo = await open({ [MEMORY]: memory(), '.tinjau/memory/Broken.md': 'Prose.' });
    const { memories, warnings } = await findMemories(repo, {});
    expect(memories).toHaveLength(1);
    expect(english(warnings[0])).toContain('Broken.md was left out');
    await set(repo, 'broken', 'Mended.');
    expect(changes(repo)).toBe('M .tinjau/memory/Broken.md');
  });

  test('is neither written nor removed through a link that leads out of the repository', async () => {
    const [repo, outside] = [await open(), scratchFolder()];
    writeFiles(outside, { 'memory/kept.md': memory() });
    symlinkSync(outside, join(repo.root, '.tinjau'));
    expect(await refusal(set(repo, 'a', 'A fact.'))).toMatch(/outside/);
    expect(await refusal(forgetMemory(repo, 'kept'))).toMatch(/outside/);
    expect(readdirSync(join(outside, 'memory'))).toEqual(['kept.md']);
  });
});
