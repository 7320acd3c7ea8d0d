import { describe, expect, test } from 'vitest';
import { parseWorklog } from '../../../src/core/worklog/parse.ts';
import { makePullRequest, rulesAt, tinjau, tinjauJson } from '../../support/cli.js';
import { git, readFile, tryGit } from '../../support/repos.js';
import { entry, LOG, log, step, WORKLOG } from '../../support/samples.js';

/** `1 start, 2 error` as a worklog. */
const worklog = (steps) =>
  steps &&
  steps
    .split(', ')
    .map((name) => step(...name.split(' '), name.endsWith('complete') ? '' : `At ${name}.`))
    .join('');
const stepsIn = (dir) =>
  parseWorklog(readFile(dir, WORKLOG))
    .map(({ time, kind }) => `${Number(time.slice(14, 16))} ${kind}`)
    .join(', ');
const pullRequest = (base, head, since) =>
  makePullRequest({ base: base ? { [WORKLOG]: base } : {}, head: { [WORKLOG]: head }, since: { [WORKLOG]: since } });
const errorsIn = async (dir) => rulesAt((await tinjauJson(dir, ['check', '--base', 'main'])).findings, 'error');

describe.concurrent.each(['merge', 'rebase'])('worklogs in a %s', (command) => {
  test.each([
    [
      '1 start',
      '1 start, 2 error, 5 close',
      '1 start, 3 progress, 4 error',
      '1 start, 2 error, 3 progress, 4 error, 5 close',
    ],
    ['1 start', '1 start, 2 close, 5 complete', '1 start, 3 error', '1 start, 2 close, 5 complete, 3 error'],
    ['1 start', '1 start, 3 error', '1 start, 2 close, 5 complete', '1 start, 2 close, 5 complete, 3 error'],
    [
      '1 start, 2 close',
      '1 start, 2 close, 4 complete',
      '1 start, 2 close, 3 error',
      '1 start, 2 close, 4 complete, 3 error',
    ],
    [
      '1 start, 2 close',
      '1 start, 2 close, 3 complete',
      '1 start, 2 close, 4 complete',
      '1 start, 2 close, 4 complete',
    ],
    ['1 start', '1 start, 2 error, 4 error', '1 start, 2 error, 3 progress', '1 start, 2 error, 3 progress, 4 error'],
    [null, '1 start, 4 error', '2 start, 3 error', '2 start, 1 start, 3 error, 4 error'],
    [
      '1 start, 2 close, 3 complete',
      '1 start, 2 close, 3 complete, 4 error',
      null,
      '1 start, 2 close, 3 complete, 4 error',
    ],
  ])('from [%s], [%s] and [%s] keep every entry, and pass the gate', async (base, head, since, merged) => {
    const dir = pullRequest(...[base, head, since].map(worklog));
    tryGit(dir, command, 'main');
    expect((await tinjau(dir, ['resolve'])).status).toBe(0);
    expect(stepsIn(dir)).toBe(merged);
    expect(git(dir, 'diff', '--name-only')).toBe('');
    expect(await errorsIn(dir)).toEqual([]);
  });
});

test('the entry that records the failed merge is kept', async () => {
  const dir = pullRequest(...['1 start', '1 start, 2 error', '1 start, 3 progress'].map(worklog));
  await tinjau(dir, ['task', 'run', 'import-7', '--', 'git', 'merge', 'main']);
  await tinjau(dir, ['resolve']);
  const texts = parseWorklog(readFile(dir, WORKLOG)).map(({ text }) => text);
  expect(texts).toEqual(['At 1 start.', 'At 2 error.', 'At 3 progress.', expect.stringContaining('git merge main')]);
});

test('a new entry follows a decision that is renumbered', async () => {
  const started = worklog('1 start');
  const dir = makePullRequest({
    base: { [LOG]: log(entry(1)), [WORKLOG]: started },
    head: {
      [LOG]: log(entry(1), entry(3, { id: 'ads-002' })),
      [WORKLOG]: started + step(2, 'progress', 'See ads-002.'),
    },
    since: { [LOG]: log(entry(1), entry(2)) },
  });
  tryGit(dir, 'merge', 'main');
  await tinjau(dir, ['resolve']);
  expect(readFile(dir, WORKLOG)).toContain('See ads-003.');
});

test('an old entry that both sides reworded is left for a person', async () => {
  const dir = pullRequest(...['Old.', 'Mine.', 'Theirs.'].map((text) => step(1, 'start', text)));
  tryGit(dir, 'merge', 'main');
  expect((await tinjau(dir, ['resolve'])).status).toBe(1);
  expect(readFile(dir, WORKLOG)).toMatch(/Mine\.\n=======\nTheirs\./);
});
