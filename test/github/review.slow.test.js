import { join } from 'node:path';
import { describe, test } from 'vitest';
import { addMonths } from '../../src/core/text/dates.ts';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action, said } from '../support/github/run.js';
import { REPOSITORY, TOKENS } from '../support/github/server.js';
import { git, scratchFolder } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, log, LOG, receipt } from '../support/samples.js';

const late = (n, fields) => entry(n, { date: '2020-01-01', review: '2020-06', ...fields });
const overdue = (context, files = {}) => startHub(context, [{ files: { [LOG]: log(late(1)), ...files } }]);
const unread = (context, files = {}) => {
  const old = (n) => entry(n, { date: '2026-05-01' });
  return startHub(context, [
    { date: '2026-05-01', files: { [LOG]: log(old(1), old(2)), ...files } },
    ...activity(6, 7, 8),
  ]);
};
const states = async (hub) => (await hub.issues()).map(({ state }) => state);

describe.concurrent('the Action on a schedule', () => {
  test('an ended entry closes its issue, with the reason', async (context) => {
    const { expect } = context;
    const hub = await overdue(context);
    const { dir: oldCheckout } = await action(hub, SCHEDULE);
    hub.commit('main', { [LOG]: log(), [ARCHIVE]: late(1, { status: 'done' }) });
    await action(hub, SCHEDULE);
    expect(await states(hub)).toEqual(['closed']);
    expect(await hub.comments(1)).toMatchObject([{ body: expect.stringContaining('ads-001 has ended: it is done.') }]);

    await action(hub, SCHEDULE, { dir: oldCheckout });
    expect(await states(hub)).toEqual(['closed']);
    // Its own closing is no snooze.
    hub.commit('main', { [LOG]: log(late(1)), [ARCHIVE]: null });
    await action(hub, SCHEDULE);
    expect(await states(hub)).toEqual(['open']);
  });

  test('an issue that a person closed stays closed for its snooze', async (context) => {
    const { expect } = context;
    const hub = await overdue(context);
    const token = TOKENS.owner;
    await action(hub, SCHEDULE, { token });
    const closedOn = (await hub.call('PATCH /issues/1', { state: 'closed' })).closed_at.slice(0, 10);
    const snoozed = await action(hub, SCHEDULE, { token, today: addMonths(closedOn, 2) });
    expect(snoozed.summary).toContain(`Closed until ${addMonths(closedOn, 3)}`);
    expect(await states(hub)).toEqual(['closed']);
    await action(hub, SCHEDULE, { token, today: addMonths(closedOn, 3) });
    expect(await states(hub)).toEqual(['open']);
  });

  test('ours is found behind 250 others, with a new title, no label and another token', async (context) => {
    const { expect } = context;
    const hub = await overdue(context);
    const crowd = async () => {
      for (let n = 0; n < 250; n += 1)
        await hub.call('POST /issues', { title: `Other ${n}`, labels: ['tinjau'] }, 'actions');
    };
    await crowd();
    await action(hub, SCHEDULE);
    await crowd();
    await action(hub, SCHEDULE);
    await hub.call('PATCH /issues/251', { title: 'Ask Sari', labels: [], state: 'closed' });
    expect((await action(hub, SCHEDULE, { token: TOKENS.owner, today: '2020-12-01' })).summary).toContain('#251');
    expect(hub.writes().filter((request) => request.includes('/issues'))).toEqual(['POST /issues']);
  });

  test("a stranger's marker means nothing, and a pull request's neither", async (context) => {
    const hub = await overdue(context);
    const body = '<!-- tinjau 1 kind=overdue&key=ads-1 -->';
    const like = { state: 'open', body, labels: [], user: { login: 'github-actions[bot]' }, pull_request: {} };
    await hub.call('POST /issues', { title: 'Mine', body }, 'stranger');
    hub.state.intercept = async ({ method, path }, pass) =>
      `${method} ${path}` === 'GET /issues' ? { data: [...(await hub.issues()), { ...like, number: 99 }] } : pass();
    await action(hub, SCHEDULE);
    context.expect(await hub.issues()).toMatchObject([{ body }, { title: context.expect.stringContaining('ads-001') }]);
  });

  test('the issue of a log follows its reads, and keeps the title that a person gave it', async (context) => {
    const { expect } = context;
    const hub = await unread(context, receipt('2026-05-02', 'ads-001'));
    await action(hub, SCHEDULE);
    expect((await hub.call('PATCH /issues/1', { title: 'Ours' })).body).toContain('/tinjau retire');
    hub.commit('main', receipt('2026-12-01', 'ads-001'));
    await action(hub, SCHEDULE);
    const [issue] = await hub.issues();
    expect(issue).toMatchObject({ title: 'Ours', body: expect.not.stringMatching(/ads-001|retire/) });
    hub.commit('main', receipt('2026-12-02', 'ads-002'));
    await action(hub, SCHEDULE);
    expect([await states(hub), (await hub.comments(1))[0].body]).toEqual([
      ['closed'],
      expect.stringContaining('recorded read now'),
    ]);
  });

  test('an owner who cannot be assigned costs a warning, and the cap holds the newest back', async (context) => {
    const { expect } = context;
    const config = 'review:\n  max-open-issues: 1\n  owners: { "decisions/**": ["@writer", nobody] }\n';
    const hub = await overdue(context, { [CONFIG]: config, [LOG]: log(late(1), late(2, { review: '2020-03' })) });
    const run = await action(hub, SCHEDULE);
    expect(run).toMatchObject({
      status: 0,
      annotations: [{ level: 'warning', message: expect.stringContaining('nobody') }],
    });
    expect(run.summary).toMatch(/Waits for room.*ads-001/);
    expect(await hub.issues()).toMatchObject([
      { title: expect.stringContaining('ads-002'), assignees: [{ login: 'writer' }] },
    ]);
  });

  test('a log that cannot be read keeps its issue open, and fails the run', async (context) => {
    const hub = await overdue(context);
    await action(hub, SCHEDULE);
    hub.commit('main', { [LOG]: Buffer.from([0xff, 0xfe, 0x41]) });
    const run = await action(hub, SCHEDULE);
    context.expect([run.status, await states(hub)]).toEqual([1, ['open']]);
    context.expect(run.summary).toContain('is not UTF-8');
  });

  test('an issue never repeats a secret, with or without an id', async (context) => {
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    const leaky = (n, id) =>
      entry(n, { id, date: '2026-05-01', review: '2026-06', title: `Use ${secret}`, why: secret });
    const hub = await unread(context, { [LOG]: log(leaky(1, 'ads-001'), leaky(2, null)) });
    const run = await action(hub, SCHEDULE);
    const issues = await hub.issues();
    context.expect(issues).toHaveLength(3);
    context.expect(JSON.stringify(issues) + run.stdout + run.summary).not.toContain('a1B2');
  });

  test('a folder of ADRs is one log, whose issue offers only what applies and closes by command', async (context) => {
    const { expect } = context;
    const adr = '# 3. Use Postgres\n\nDate: 2026-05-01\n\n## Status\n\nAccepted\n\n## Context\n\nWe need joins.\n';
    const config = 'decisions: { logs: [{ path: docs/adr, style: adr }] }\nreads: { records: true }\n';
    const hub = await unread(context, { [CONFIG]: config, 'docs/adr/0003-use-postgres.md': adr });
    await action(hub, SCHEDULE);
    expect((await hub.issues())[0].body.match(/(?<=\/tinjau )\w+/g)).toEqual(['read', 'note', 'done', 'cancel']);
    hub.commit('main', { 'docs/adr/0003-use-postgres.md': Buffer.from([0xff]) });
    await action(hub, SCHEDULE);
    expect(await states(hub)).toEqual(['open']);
    hub.commit('main', { 'docs/adr/0003-use-postgres.md': adr });
    await action(hub, await hub.say(1, '/tinjau cancel We moved.'));
    expect(await hub.call('GET /pulls')).toMatchObject([{ body: expect.stringContaining('Closes #1') }]);
  });

  test('a dry run and a run on another branch print the plan and write nothing', async (context) => {
    const hub = await overdue(context);
    const { ref } = hub.commit('work', {});
    const dry = await action(hub, SCHEDULE, { 'dry-run': 'true' });
    const elsewhere = await action(hub, { name: 'workflow_dispatch', ref, payload: {} });
    for (const run of [dry, elsewhere]) context.expect(run.stdout).toContain('Would open: Review ads-001');
    context.expect(hub.writes()).toEqual([]);
  });

  test('a commit that the default branch lacks, or has dropped, decides nothing', async (context) => {
    const hub = await overdue(context);
    const start = hub.tipOf('main');
    const ended = { [LOG]: log(late(1, { status: 'done' })) };
    await action(hub, SCHEDULE);
    const unmerged = hub.checkout(hub.commit('work', ended).ref);
    git(unmerged, 'checkout', '--quiet', '--detach');
    const dropped = hub.checkout(hub.commit('main', ended).ref);
    hub.push('main', start);
    hub.commit('main', { 'notes.txt': 'x' });
    for (const dir of [unmerged, dropped]) {
      const { status } = await action(hub, SCHEDULE, { dir });
      context.expect([status, await states(hub)]).toEqual([0, ['open']]);
    }
  });

  test("with path and repository, it reviews another of an organisation's repositories", async (context) => {
    const [hub, dir] = [await overdue(context), scratchFolder()];
    hub.checkout('refs/heads/main', join(dir, 'target'));
    const event = { ...SCHEDULE, ref: 'refs/heads/trunk', repository: 'owner/workflows' };
    const run = await action(hub, event, { dir, path: 'target', repository: REPOSITORY, token: TOKENS.owner });
    context.expect([run.status, await states(hub)]).toEqual([0, ['open']]);
  });

  test('a history that cannot be fetched, and issues that are off, fail by name', async (context) => {
    const hub = await overdue(context);
    context.expect(said(await action(hub, SCHEDULE, { token: 'wrong' }))).toContain('shallow');
    hub.state.intercept = ({ method }, pass) =>
      method === 'POST' ? { status: 410, data: { message: 'Gone' } } : pass();
    const run = await action(hub, SCHEDULE);
    context.expect([run.status, said(run)]).toEqual([1, context.expect.stringContaining('Turn issues on')]);
  });
});
