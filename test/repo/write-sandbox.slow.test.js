import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUILD, makePullRequest, tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, readFile, tryGit, writeFiles } from '../support/repos.js';
import { addArguments, entry, LOG, log } from '../support/samples.js';

// Root may write anywhere, so under root the sandboxed writer is another user, in a folder that this user can reach.
const isRoot = process.getuid() === 0;
const NOBODY = { uid: 65534, gid: 65534 };
let home;

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'tinjau-sandbox-'));
  chmodSync(home, 0o755);
  cpSync(BUILD, join(home, 'build'), { recursive: true });
  writeFiles(home, { '.gitconfig': '[safe]\ndirectory = *\n' });
});

afterAll(() => {
  execFileSync('chmod', ['-R', 'u+w', home]);
  rmSync(home, { recursive: true });
});

/** A copy of a repository in which the sandboxed writer may change all but `readOnly`. */
function sandbox(repo, readOnly = '.git') {
  const dir = mkdtempSync(join(home, 'repo-'));
  cpSync(repo, dir, { recursive: true });
  execFileSync('chmod', ['-R', 'a+rwX', dir]);
  execFileSync('chmod', ['-R', 'a-w', join(dir, readOnly)]);
  return dir;
}

const inside = (dir, ...args) =>
  new Promise((resolve) => {
    const env = { PATH: process.env.PATH, HOME: home };
    execFile(
      process.execPath,
      [join(home, 'build/cli.js'), ...args],
      { cwd: dir, env, ...(isRoot && NOBODY) },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

const withLog = () => makeRepo([{ files: { [LOG]: log(entry(1)) } }]);

test.concurrent('with a read-only .git, only a credential is refused', async () => {
  const dir = sandbox(withLog());
  const remember = (category) => ['memory', 'set', category, '--category', category, '--tags', 'feed', 'Ask Sari.'];
  for (const args of [
    addArguments('ads'),
    ['done', 'ads-001', '--because', 'It is live.'],
    ['task', 'start', 'import-7', 'Read every row.'],
    remember('context'),
    ['memory', 'forget', 'context'],
  ])
    expect(await inside(dir, ...args)).toMatchObject({ status: 0 });
  expect(await inside(dir, ...remember('credentials'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('outside the sandbox'),
  });
  expect((await tinjauJson(dir, ['list'])).entries).toMatchObject([{ id: 'ads-002' }]);
  expect(existsSync(join(dir, '.tinjau-lock'))).toBe(false);
});

test.concurrent('writers inside and outside the sandbox take turns', async () => {
  const dir = sandbox(withLog());
  const runs = [1, 2, 3].flatMap((n) => [
    inside(dir, ...addArguments('ads', { title: `Inside ${n}` })),
    (async () => {
      // Spread over the time in which the others start.
      for (let wait = 0; wait < n * 3; wait += 1) await tinjau(dir, ['archive']);
      return tinjau(dir, addArguments('ads', { title: `Outside ${n}` }));
    })(),
  ]);
  const printed = (await Promise.all(runs)).map(({ stdout }) => stdout.trim());
  const { entries } = await tinjauJson(dir, ['list']);
  expect(entries.slice(1).map(({ id }) => id)).toEqual(printed.sort());
  expect(new Set(entries.map(({ title }) => title)).size).toBe(7);
});

test.concurrent('a lapsed lock in .git, which it cannot clear, does not hold the sandboxed writer up', async () => {
  const repo = withLog();
  mkdirSync(join(repo, '.git/tinjau.lock/claim'), { recursive: true });
  const dir = sandbox(repo);
  utimesSync(join(dir, '.git/tinjau.lock'), 0, 0);
  expect(await inside(dir, ...addArguments('ads'))).toMatchObject({ status: 0, stdout: 'ads-002\n' });
});

test.concurrent('resolve merges, and says that it could not stage', async () => {
  const repo = makePullRequest({
    base: { [LOG]: log(entry(1)) },
    head: { [LOG]: log(entry(1), entry(3, { id: 'ads-002' })) },
    since: { [LOG]: log(entry(1), entry(2)) },
  });
  tryGit(repo, 'merge', 'main');
  const dir = sandbox(repo);
  expect(await inside(dir, 'resolve')).toMatchObject({ status: 0, stdout: expect.stringContaining('not staged') });
  expect(readFile(dir, LOG)).toBe(log(entry(1), entry(2), entry(3)));
});

test.concurrent('in a read-only tree, a write names the cause, and read still gives the briefing', async () => {
  const dir = sandbox(withLog(), '.');
  expect(await inside(dir, 'done', 'ads-001')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot be written'),
  });
  expect(await inside(dir, 'read')).toMatchObject({ status: 0, stdout: expect.stringContaining('ads-001') });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});
