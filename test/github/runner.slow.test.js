import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { openRepo } from '../../src/repo/git.ts';
import { fetchBranch, fetchCommits } from '../../src/repo/remote.ts';
import { startHub } from '../support/github/hub.js';
import { action, builtAction, said } from '../support/github/run.js';
import { git, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { changelog, CONFIG, entry, log, LOG } from '../support/samples.js';

const GIT = execFileSync('sh', ['-c', 'command -v git']).toString().trim();
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1));

/** Runs the built Action with shell lines in front of every git that it starts. */
function withGit(hub, event, lines) {
  const bin = scratchFolder();
  writeFiles(bin, { git: `#!/bin/sh\n${lines}\nexec '${GIT}' "$@"\n` });
  chmodSync(join(bin, 'git'), 0o755);
  return builtAction(hub, { ...event, env: { PATH: `${bin}:${process.env.PATH}` } });
}

async function pullRequest(context, base, head) {
  const hub = await startHub(context, [{ files: base }, { branch: 'work', files: head }]);
  return { hub, number: await hub.openPull('work') };
}

describe.concurrent('on a runner', () => {
  test('a usual pull request takes at most 12 git processes, and each request names the API version', async (context) => {
    const base = { [CONFIG]: 'version: 1\n', [LOG]: log(entry(1)), 'CHANGELOG.md': changelog(), 'src/a.js': '1' };
    const head = {
      [LOG]: log(entry(1), entry(2)),
      'CHANGELOG.md': changelog('### Fixed\n\n- Keep it.\n'),
      'src/a.js': '2',
    };
    const { hub, number } = await pullRequest(context, base, head);
    hub.commit('main', { 'README.md': 'The base moves on.' });
    const marks = scratchFolder();
    const run = await withGit(hub, await hub.pullEvent(number), `echo "$1" >> '${join(marks, 'started')}'`);
    context.expect(run).toMatchObject({ status: 0, report: { checked: { entries: 2 } } });
    const started = readFile(marks, 'started').trim().split('\n');
    context.expect(started.length, started.join()).toBeLessThanOrEqual(12);
    context.expect([...hub.state.apiVersions]).toEqual(['2022-11-28']);
  });

  test('the old versions of many records come in one request', async (context) => {
    const records = (status) =>
      Object.fromEntries(
        times(12, (n) => [`docs/adr/00${10 + n}-way.md`, `# Way ${n}\n\nStatus: ${status}\n\nWe go way ${n}.\n`]),
      );
    const { hub, number } = await pullRequest(context, records('Accepted'), records('Deprecated'));
    let fetches = 0;
    hub.state.interceptGit = ({ path }, pass) => {
      if (path === '/info/refs') fetches += 1;
      return pass();
    };
    context
      .expect(await action(hub, await hub.pullEvent(number)))
      .toMatchObject({ status: 0, report: { checked: { entries: 12 } } });
    context.expect(fetches).toBe(2);
  });

  test('one missing commit does not bring the whole history again', async (context) => {
    const hub = await startHub(
      context,
      times(30, (n) => ({ files: { [LOG]: log(entry(n)) } })),
    );
    const dir = hub.checkout('refs/heads/main');
    git(dir, 'remote', 'set-url', 'origin', `file://${hub.remote}`);
    const repo = await openRepo(dir);
    await fetchBranch(repo, 'main');
    const packed = () => Number(/in-pack: (\d+)/.exec(git(dir, 'count-objects', '-v'))[1]);
    const [before, { after }] = [packed(), hub.commit('main', { a: '1' }).payload];
    await fetchCommits(repo, [after]);
    context.expect(git(dir, 'rev-list', '--count', after).trim()).toBe('31');
    // Later releases of git pack a few local objects again.
    context.expect(packed() - before).toBeLessThan(15);
  });

  test("another user's checkout is trusted, also by a git that ignores safe.directory in the environment", async (context) => {
    const { hub, number } = await pullRequest(context, { [LOG]: log(entry(1)) }, { [LOG]: log(entry(1), entry(2)) });
    const olderGit = `export GIT_TEST_ASSUME_DIFFERENT_OWNER=1
for name in $(env | sed -n 's/=safe.directory$//p'); do export "$name=ignored.key"; done`;
    const run = await withGit(hub, await hub.pullEvent(number), olderGit);
    context.expect(run).toMatchObject({ status: 0, report: { checked: { entries: 2 } } });
  });

  test('a repository that has moved is followed, and an answer that breaks off is asked for again', async (context) => {
    const { hub, number } = await pullRequest(context, { [LOG]: log(entry(1), entry(2)) }, { [LOG]: log(entry(1)) });
    const event = await hub.pullEvent(number);
    const spoiled = [
      { status: 301, headers: { location: `${hub.url}/repos/owner/shop/pulls/1?moved` }, data: {} },
      { headers: { 'content-length': 999, connection: 'close' }, raw: '{"labels":' },
    ];
    hub.state.intercept = ({ path }, pass) => (path === '/pulls/1' && spoiled.shift()) || pass();
    const run = await action(hub, event, { comment: 'false' });
    context.expect(run.annotations.map(({ title }) => title)).toEqual(['decision-deleted']);
    context.expect(hub.state.requests).toEqual(times(3, () => 'GET /pulls/1'));
  });

  test('a locked conversation is named as such, and a command in it is still carried out', async (context) => {
    const { hub, number } = await pullRequest(context, { [LOG]: log(entry(1), entry(2)) }, { [LOG]: log(entry(1)) });
    hub.state.locked = [number];
    const gate = await action(hub, await hub.pullEvent(number));
    const bot = await action(hub, await hub.say(number, '/tinjau fix'));
    for (const run of [gate, bot]) {
      context.expect(said(run)).toContain('The conversation is locked');
      context.expect(said(run)).not.toContain('permission');
    }
    context.expect([bot.status, hub.show('work', LOG).includes('ads-002')]).toEqual([0, true]);
  });
});
