import { join } from 'node:path';
import { describe, test } from 'vitest';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action, builtAction, said } from '../support/github/run.js';
import { TOKENS } from '../support/github/server.js';
import { git, scratchFolder } from '../support/repos.js';
import { entry, log, LOG } from '../support/samples.js';

const FIRST = log(entry(1, { review: '2026-10' }), entry(2));
const EDITED = { [LOG]: FIRST.replace('1 leads', '100 leads') };
const OVERRIDE = { name: 'tinjau-override' };
const rules = ({ report }) => report.findings.map(({ level, rule }) => `${level} ${rule}`);

async function start(context) {
  const hub = await startHub(context, [{ files: { [LOG]: FIRST } }, { branch: 'work', files: EDITED }]);
  const lacks = (route) => {
    hub.state.intercept = ({ path }, pass) =>
      route.test(path) ? { status: 404, data: { message: 'Not Found' } } : pass();
  };
  return { ...hub, lacks };
}

describe.concurrent('an event that says little', () => {
  test('of a pull request gets the verdict and the comment', async (context) => {
    const hub = await start(context);
    const event = await hub.pullEvent(await hub.openPull('work'));
    const run = await action(hub, { ...event, payload: { number: 1, pull_request: {} } });
    context.expect([rules(run), (await hub.comments(1)).length]).toEqual([['error decision-edited'], 1]);

    const pull_request = { number: 1, head: { sha: hub.tipOf('work') }, base: { sha: hub.tipOf('main') } };
    const onHead = await action(hub, { ...event, ref: 'refs/heads/work', payload: { pull_request } });
    context.expect(rules(onHead)).toEqual(['error decision-edited']);
  });

  test('of a push or a queue takes its head from the runner, and never passes unseen', async (context) => {
    const { expect } = context;
    const hub = await start(context);
    const { ref, payload } = hub.commit('main', EDITED);
    const { before, after: sha } = payload;
    hub.lacks(/^$/);
    const pushed = await builtAction(hub, { name: 'push', ref, sha, payload: { before } });
    const merge_group = { base_sha: before };
    const queued = await action(hub, { name: 'merge_group', ref, sha, payload: { merge_group } });
    expect([pushed, queued].map(rules)).toEqual([['error decision-edited'], ['error decision-edited']]);

    const dir = hub.checkout(ref);
    expect(said(await action(hub, { name: 'push', ref, sha, payload: {} }, { dir }))).toContain('no `before`');
    expect(said(await action(hub, { name: 'push', ref: '', sha, payload: {} }, { dir }))).toContain('no `ref`');
  });

  test('of a schedule is reviewed, with no branch named and no place for the report', async (context) => {
    const hub = await start(context);
    const dir = hub.checkout(SCHEDULE.ref);
    git(dir, 'checkout', '--quiet', '--detach');
    const env = { RUNNER_TEMP: join(scratchFolder(), 'missing') };
    const run = await builtAction(hub, { name: 'schedule', payload: {}, env }, { dir });
    context.expect([run.status, run.stderr, run.outputs.overdue, (await hub.issues()).length]).toEqual([0, '', '1', 1]);
  });

  test('of a comment is obeyed', async (context) => {
    const hub = await start(context);
    await action(hub, SCHEDULE);
    const payload = { issue: { number: 1 }, comment: { body: '/tinjau done' }, sender: { login: 'writer' } };
    await action(hub, { ...SCHEDULE, name: 'issue_comment', payload });
    context.expect(await hub.call('GET /pulls')).toMatchObject([{ body: context.expect.stringMatching('Closes #1') }]);
  });
});

describe.concurrent('where GitHub has no answer', () => {
  test("on an issue's events, an override counts in the run that it starts, from a writer", async (context) => {
    const hub = await start(context);
    await hub.label(await hub.openPull('work'), OVERRIDE.name);
    hub.lacks(/events$/);
    const statusOf = async (what, login) =>
      (await action(hub, await hub.pullEvent(1, what, { label: OVERRIDE, sender: { login } }))).status;
    context.expect(await statusOf('labeled', 'writer')).toBe(0);
    context.expect(await statusOf('labeled', 'stranger')).toBe(1);
    context.expect(await statusOf('edited', 'writer')).toBe(1);
  });

  test("on a commit's pull requests, a merge is known by its pull request", async (context) => {
    const hub = await start(context);
    await hub.label(await hub.openPull('work', { title: 'Edited a log' }), OVERRIDE.name);
    const event = await hub.merge(1, { squash: true });
    const merged = { ...(await hub.call('GET /pulls/1')), merge_commit_sha: undefined };
    for (const tied of [{ status: 404, data: {} }, { data: [] }]) {
      hub.state.intercept = ({ path }, pass) =>
        path === '/pulls' ? { data: [merged] } : path.startsWith('/commits/') ? tied : pass();
      context.expect(rules(await action(hub, event))).toEqual(['warning decision-edited']);
    }
  });

  test("on the token's user, the review opens its issue once", async (context) => {
    const hub = await start(context);
    hub.lacks(/^\/user$/);
    await action(hub, SCHEDULE, { token: TOKENS.owner });
    const { status } = await action(hub, SCHEDULE, { token: TOKENS.owner });
    context.expect([status, (await hub.issues()).length]).toEqual([0, 1]);
  });
});
