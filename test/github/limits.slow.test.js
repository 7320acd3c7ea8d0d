import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { readMarker } from '../../src/core/review/marker.ts';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action, builtAction, said } from '../support/github/run.js';
import { TOKENS } from '../support/github/server.js';
import { readFile, scratchFolder } from '../support/repos.js';
import { activity, CONFIG, entry, log, LOG } from '../support/samples.js';

const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);
const ODD =
  '::error::x ##[error]y \u001b[31m @owner fixes #1 <img src=x> ![a](//e.example/a.png) | <!-- tinjau 1 kind=gate&key=z --> `';
const ODD_LOG = 'decisions/::warning::##[group]a,b%0A (@owner).md';

const filesUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'));

describe.concurrent("the Action within GitHub's limits", () => {
  test("users' text stays text, and no token reaches a log or a file", async (context) => {
    const { expect } = context;
    const odd = (n, why = ODD) =>
      entry(n, { title: ODD, why: `${why}\n::warning::z`, 'cancel if': ODD, review: '2026-10' });
    const change = {
      branch: 'work',
      message: `::error::Added ${ODD}`,
      files: { [ODD_LOG]: log(odd(1, `${ODD}!`), odd(2)) },
    };
    const hub = await startHub(context, [{ files: { [ODD_LOG]: log(odd(1)) } }, change]);
    const runs = [
      await builtAction(hub, SCHEDULE),
      await builtAction(hub, await hub.pullEvent(await hub.openPull('work'))),
    ];
    runs.push(await builtAction(hub, await hub.say(1, `/tinjau cancel ${ODD}`)));
    runs.push(await builtAction(hub, await hub.say(1, '/tinjau ##[error]@owner')));
    expect(runs.map(({ status }) => status)).toEqual([0, 1, 0, 0]);
    expect(runs[1].annotations[0]).toMatchObject({ title: 'decision-edited', line: '5' });

    const secrets = [TOKENS.actions, btoa(`x-access-token:${TOKENS.actions}`)];
    for (const { stdout, stderr, commands, annotations, dir, temp } of runs) {
      expect(commands.slice(0, 2)).toEqual(secrets.map((message) => ({ level: 'add-mask', message })));
      expect(annotations.filter(({ title }) => !title)).toEqual([]);
      expect(stdout + stderr).not.toContain('##[');
      expect(stdout + stderr).not.toContain('\u001b');
      const kept = [stdout.replace(/^::add-mask::.*/gm, ''), stderr, ...filesUnder(dir), ...filesUnder(temp)].join();
      expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
    }

    const comments = [...(await hub.comments(1)), ...(await hub.comments(2))].filter(({ user }) => user.type === 'Bot');
    const posted = [...(await hub.issues()), await hub.call('GET /pulls/3'), ...comments].map(({ body }) => body);
    expect(posted.map((body) => readMarker(body)?.kind)).toEqual(['overdue', undefined, 'reply', 'reply', 'gate']);
    for (const text of [...posted, ...runs.map(({ summary }) => summary)])
      expect(text.replace(/^<!-- tinjau .*/, '')).not.toMatch(/@owner|fixes #1|<|!\[/);
  });

  test('5,000 findings fit, and what is left out is counted', async (context) => {
    const { expect } = context;
    const entries = upTo(5000).map((n) => entry(n, { title: `Tutup kampanye 日本語 ${n} ${'🌧'.repeat(30)}` }));
    const hub = await startHub(context, [
      { files: { [LOG]: entries.join('\n') } },
      { branch: 'work', files: { [LOG]: '' } },
    ]);
    const run = await builtAction(hub, await hub.pullEvent(await hub.openPull('work')));
    expect([run.status, run.outputs.errors, run.report.findings.length]).toEqual([1, '5000', 5000]);
    expect(run.annotations.map(({ level }) => level)).toEqual([...new Array(10).fill('error'), 'notice']);
    expect(run.annotations[10].message).toContain('4990 more');
    const [{ body }] = await hub.comments(1);
    for (const [text, bytes] of [
      [body, 65_536],
      [run.summary, 1 << 20],
    ]) {
      expect(Buffer.byteLength(text)).toBeLessThan(bytes);
      expect(text.match(/^- \*\*error/gm).length + Number(/and (\d+) more/.exec(text)[1])).toBe(5000);
    }
  });

  test('an issue for 5,000 unread entries, and one for a huge entry, fit', async (context) => {
    const long = '<&'.repeat(100_000);
    const huge = entry(9000, { title: long, why: long, expect: long, 'cancel if': long, review: '2026-10' });
    const files = { [LOG]: [...upTo(5000).map((n) => entry(n, { date: '2026-05-01' })), huge].join('\n') };
    const hub = await startHub(context, [{ date: '2026-05-01', files }, ...activity(6, 7, 8)]);
    context.expect((await action(hub, SCHEDULE)).status).toBe(0);
    context.expect((await hub.issues()).map(({ body }) => /and \d+ more/.test(body))).toEqual([true, false]);
  });

  test('a first review stops short of 500 writes, or where GitHub says so, and the next finishes', async (context) => {
    const { expect } = context;
    const entries = upTo(520).map((n) => entry(n, { review: '2026-10' }));
    const files = { [LOG]: entries.join('\n'), [CONFIG]: 'review: { max-open-issues: 600 }\n' };
    const hub = await startHub(context, [{ files }]);
    const issueList = (hub.state.issueList = []);
    let allowed = 500;
    hub.state.intercept = ({ method, path, data }, pass) => {
      if (`${method} ${path}` !== 'POST /issues') return pass();
      if (issueList.length >= allowed)
        return { status: 403, headers: { 'retry-after': '3000' }, data: { message: 'Slow down' } };
      issueList.push({
        number: issueList.length + 1,
        state: 'open',
        user: { login: 'owner' },
        body: data.body,
        labels: [{ name: 'tinjau' }],
      });
      return { status: 201, data: issueList.at(-1) };
    };
    const next = async () => {
      const run = await action(hub, SCHEDULE);
      return [
        run.status,
        issueList.length,
        /with (\d+) issues left/.exec(said(run))?.[1],
        run.summary.match(/next run will open/g)?.length,
      ];
    };
    expect(await next()).toEqual([0, 447, '73', 73]);
    expect(await next()).toEqual([0, 500, '20', 20]);
    allowed = 1000;
    expect(await next()).toEqual([0, 520, undefined, undefined]);
  });

  test("the token is on no git command's line", async (context) => {
    const hub = await startHub(context, [{ files: { [LOG]: log(entry(1)) } }, {}, { branch: 'work' }]);
    const bin = scratchFolder();
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    writeFileSync(join(bin, 'git'), `#!/bin/sh\necho "$@" >> '${bin}/calls'\nexec '${real}' "$@"\n`, { mode: 0o755 });
    const event = { ...(await hub.pullEvent(await hub.openPull('work'))), env: { PATH: `${bin}:${process.env.PATH}` } };
    context.expect((await builtAction(hub, event)).status).toBe(0);
    context.expect(readFile(bin, 'calls')).toMatch(/^(?![^]*(?:extraheader|basic |ghs_))[^]*fetch/i);
  });

  test('a review with nothing new, 500 issues of ours among 5,000, takes at most 15 requests and no write', async (context) => {
    const { expect } = context;
    const files = {
      [LOG]: upTo(500)
        .map((n) => entry(n, { review: '2026-10' }))
        .join('\n'),
      [CONFIG]: 'review: { max-open-issues: 500 }\n',
    };
    const hub = await startHub(context, [{ files }]);
    // The worst case: the token's owner also opened all the others, and the bot has a pull request.
    const issueList = (hub.state.issueList = []);
    const add = (fields) =>
      issueList.push({ number: 101 + issueList.length, state: 'open', user: { login: 'owner' }, ...fields });
    hub.state.intercept = ({ method, path, data }, pass) => {
      if (`${method} ${path}` !== 'POST /issues') return pass();
      upTo(9).forEach(() => add({ body: 'A bug', labels: [] }));
      add({ body: data.body, labels: [{ name: 'tinjau' }] });
      return { status: 201, data: issueList.at(-1) };
    };
    const inputs = { token: TOKENS.owner };
    // The first run stops short of GitHub's 500 writes an hour.
    await action(hub, SCHEDULE, inputs);
    expect(hub.writes()).toHaveLength(450);
    await action(hub, SCHEDULE, inputs);
    await hub.call('POST /issues', { title: 'Plan' });
    await action(hub, await hub.say(1, '/tinjau done ads-1'), inputs);
    expect([issueList.length, (await hub.call('GET /pulls')).length]).toEqual([5000, 1]);

    hub.state.requests.length = 0;
    const run = await action(hub, SCHEDULE, inputs);
    expect([run.status, run.annotations, hub.writes()]).toEqual([0, [], []]);
    expect(hub.state.requests.length).toBeLessThanOrEqual(15);
  });
});
