import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau } from '../../support/cli.js';
import { git, GOOD_MESSAGE, makeRepo, readFile, scratchFolder, tryGit, writeFiles } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

describe.concurrent('init --hooks', () => {
  const commits = (dir, message) => tryGit(dir, 'commit', '--all', '--allow-empty', '--message', message);

  test.each([[undefined], ['.githooks']])(
    'stops a bad message, and a rewrite on its way to main, with hooksPath %s',
    async (hooksPath) => {
      const dir = makeRepo([{ files: { [LOG]: log(entry(1)), 'shop.js': '' } }]);
      const remote = scratchFolder();
      git(remote, 'init', '--bare');
      git(dir, 'remote', 'add', 'origin', remote);
      if (hooksPath) git(dir, 'config', 'core.hooksPath', hooksPath);
      await tinjau(dir, ['init', '--hooks']);
      expect([commits(dir, 'Added it'), commits(dir, GOOD_MESSAGE)]).toEqual([false, true]);
      expect(tryGit(dir, 'push', 'origin', 'main', 'main:spare')).toBe(true);
      writeFiles(dir, { [LOG]: log(entry(1, { why: 'It was obvious.' })) });
      expect(commits(dir, GOOD_MESSAGE)).toBe(false);
      git(dir, 'commit', '--all', '--no-verify', '--message', GOOD_MESSAGE);
      expect([tryGit(dir, 'push', 'origin', 'main'), tryGit(dir, 'push', 'origin', ':spare')]).toEqual([false, true]);
    },
  );

  test('stops a rewrite by someone alone on main, unless the guard is off, and lets an append through', async () => {
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)) } }]);
    await tinjau(dir, ['init', '--hooks']);
    writeFiles(dir, { [LOG]: log(entry(1), entry(2, { 'cancel if': null })) });
    expect(commits(dir, GOOD_MESSAGE)).toBe(true);
    writeFiles(dir, { [LOG]: log(entry(1)) });
    const commit = (TINJAU_GUARD) =>
      spawnSync('git', ['commit', '--message', GOOD_MESSAGE, LOG], {
        cwd: dir,
        env: { ...process.env, TINJAU_GUARD },
        encoding: 'utf8',
      });
    expect(commit('')).toMatchObject({ status: 1, stderr: expect.stringMatching(/decision-deleted[^]*--no-verify/) });
    expect(commit('off').status).toBe(0);
  });

  test("leaves another's hook as it is, and says what to add", async () => {
    const dir = makeRepo([{}]);
    writeFiles(dir, { '.git/hooks/commit-msg': '#!/bin/sh\n' });
    chmodSync(join(dir, '.git/hooks/commit-msg'), 0o755);
    const [, line] = /commit-msg exists already\. Add to it: (.*)/.exec(
      (await tinjau(dir, ['init', '--hooks'])).stdout,
    );
    expect(readFile(dir, '.git/hooks/commit-msg')).toBe('#!/bin/sh\n');
    writeFiles(dir, { '.git/hooks/commit-msg': `#!/bin/sh\n${line}\n` });
    expect([commits(dir, 'Added it'), commits(dir, GOOD_MESSAGE)]).toEqual([false, true]);
  });

  test("goes below husky's lines, once", async () => {
    const dir = makeRepo([{ files: { '.husky/commit-msg': 'echo theirs', good: GOOD_MESSAGE, bad: 'Added it' } }]);
    await tinjau(dir, ['init', '--hooks']);
    const script = readFile(dir, '.husky/commit-msg');
    await tinjau(dir, ['init', '--hooks']);
    expect(readFile(dir, '.husky/commit-msg')).toBe(script);
    const run = (file) => execFileSync('sh', ['-e', '.husky/commit-msg', file], { cwd: dir, encoding: 'utf8' });
    expect(run('good')).toMatch(/^theirs\nNo errors/);
    expect(() => run('bad')).toThrow();
  });

  test('writes nothing into a hooks folder that all repositories share', async () => {
    const [dir, home] = [makeRepo([{}]), scratchFolder()];
    writeFiles(home, { gitconfig: `[core]\nhooksPath = ${home}/hooks\n` });
    const { stdout } = await tinjau(dir, ['init', '--hooks'], { env: { GIT_CONFIG_GLOBAL: join(home, 'gitconfig') } });
    expect([stdout.includes('shared with other repositories'), existsSync(join(home, 'hooks'))]).toEqual([true, false]);
  });
});
