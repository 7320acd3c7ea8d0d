import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI, tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { addArguments, entry, LOG, log, step, WORKLOG } from '../support/samples.js';

/** Makes a process stop itself before its nth call that changes the disk. */
const STOPPER = `
const fs = require('node:fs');
let [steps, inside] = [0, false];
for (const name of ['mkdirSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'rmSync', 'rmdirSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (inside || String(args[0]).includes('cache')) return real(...args);
    if (++steps === Number(process.env.STOP_AT)) {
      fs.writeSync(3, name);
      process.kill(process.pid, 'SIGSTOP');
    }
    inside = true;
    try { return real(...args); } finally { inside = false; }
  };
}`;

/** Stops a writer at each of its steps in turn, lets its lock lapse and another writer through, then wakes it. */
async function atEachStep({ start, paused, meanwhile, verify }) {
  const stopper = join(scratchFolder(), 'stop.cjs');
  writeFiles(join(stopper, '..'), { 'stop.cjs': STOPPER });
  const steps = [];
  for (;;) {
    const { dir, other = dir } = start();
    const env = { ...process.env, STOP_AT: String(steps.length + 1) };
    const child = spawn(process.execPath, ['--require', stopper, CLI, ...paused], {
      cwd: dir,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
    const stoppedAt = await Promise.race([once(child.stdio[3], 'data'), ended.then(() => null)]);
    if (!stoppedAt) return expect(steps).toEqual(expect.arrayContaining(['mkdirSync', 'renameSync', 'rmdirSync']));
    steps.push(String(stoppedAt));
    const longAgo = new Date(Date.now() - 11_000);
    for (const lock of ['.tinjau-lock', '.git/tinjau.lock'].map((name) => join(dir, name)).filter(existsSync))
      utimesSync(lock, longAgo, longAgo);
    const second = await tinjau(other, meanwhile).finally(() => child.kill('SIGCONT'));
    const [[status], stdout, stderr] = await ended;
    expect(second).toMatchObject({ status: 0 });
    await verify({ dir, other, first: { status, stdout, stderr }, second });
    expect(existsSync(join(dir, '.tinjau-lock'))).toBe(false);
  }
}

const withLog = () => ({ dir: makeRepo([{ files: { [LOG]: log(entry(1)) } }]) });
const titlesIn = async (dir) =>
  Object.fromEntries((await tinjauJson(dir, ['list', '--all'])).entries.map(({ id, title }) => [id, title]));
const adding = { paused: addArguments('ads', { title: 'First' }), meanwhile: addArguments('ads', { title: 'Second' }) };

async function bothAreAdded({ dir, other, first, second }) {
  expect(first).toMatchObject({ status: 0 });
  expect(first.stdout).not.toBe(second.stdout);
  expect((await titlesIn(dir))[first.stdout.trim()]).toBe('First');
  expect((await titlesIn(other))[second.stdout.trim()]).toBe('Second');
}

test.concurrent('a paused add and the one that took its lock both keep their entry', () =>
  atEachStep({ start: withLog, ...adding, verify: bothAreAdded }),
);

test.concurrent('a paused add hands out no id that another work tree has taken meanwhile', () => {
  const start = () => {
    const [{ dir }, other] = [withLog(), join(scratchFolder(), 'side')];
    git(dir, 'worktree', 'add', '--quiet', '-b', 'side', other);
    return { dir, other };
  };
  return atEachStep({ start, ...adding, verify: bothAreAdded });
});

test.concurrent('a move that is paused between its files says so, loses nothing, and can be finished', () => {
  const paused = ['done', 'ads-001', '--because', 'It is live.'];
  const verify = async ({ dir, first }) => {
    if (first.status !== 0) {
      expect(first).toMatchObject({ status: 2, stderr: expect.stringContaining('Run it again') });
      expect(await tinjau(dir, paused)).toMatchObject({ status: 0 });
    }
    expect((await tinjauJson(dir, ['list', '--all'])).entries).toMatchObject([
      { id: 'ads-001', status: 'done', notes: [{ text: 'It is live.' }] },
      { id: 'ads-002', title: 'Second' },
    ]);
  };
  return atEachStep({ start: withLog, paused, meanwhile: adding.meanwhile, verify });
});

test.concurrent('a paused worklog entry is written once, beside the other', () =>
  atEachStep({
    start: () => ({ dir: makeRepo([{ files: { [WORKLOG]: step(1, 'start', 'Begin.') } }]) }),
    paused: ['task', 'progress', 'import-7', 'First.'],
    meanwhile: ['task', 'progress', 'import-7', 'Second.'],
    verify({ dir, first }) {
      expect(first).toMatchObject({ status: 0 });
      expect(
        readFile(dir, WORKLOG)
          .match(/First|Second/g)
          .sort(),
      ).toEqual(['First', 'Second']);
    },
  }),
);
