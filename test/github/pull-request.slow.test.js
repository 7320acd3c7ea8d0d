import { chownSync } from 'node:fs';
import { describe, test } from 'vitest';
import { startHub } from '../support/github/hub.js';
import { action, builtAction, said } from '../support/github/run.js';
import { TOKENS } from '../support/github/server.js';
import { git, scratchFolder } from '../support/repos.js';
import { ARCHIVE, CONFIG, entry, log, LOG } from '../support/samples.js';

const FIRST = log(entry(1), entry(2));
const EDITED = { [LOG]: FIRST.replace('1 leads', '100 leads') };

async function pullRequest(context, head, base = {}, fields = {}) {
  const hub = await startHub(context, [{ files: { [LOG]: FIRST, ...base } }, {}, { branch: 'work', files: head }]);
  return { hub, number: await hub.openPull('work', fields) };
}

describe.concurrent('the Action on a pull request', () => {
  test("a fork's token gets all but the comment, and the reason", async (context) => {
    const { expect } = context;
    const { hub, number } = await pullRequest(context, EDITED);
    const event = await hub.pullEvent(number);
    event.payload.pull_request.head.repo = { full_name: 'stranger/shop' };
    const run = await action(hub, event, { token: TOKENS.fork });
    expect(run).toMatchObject({ status: 1, annotations: [{ title: 'decision-edited' }, { level: 'notice' }] });
    expect(run.summary).toMatch(/was edited[^]*read-only token/);
    expect(await hub.comments(number)).toEqual([]);
  });

  test('nothing is posted where there is nothing to say, or the inputs say so', async (context) => {
    const { expect } = context;
    const { hub, number } = await pullRequest(context, { 'notes.txt': 'x' });
    expect((await action(hub, await hub.pullEvent(number))).status).toBe(0);
    hub.commit('work', EDITED);
    const event = await hub.pullEvent(number);
    expect((await action(hub, event, { comment: 'False' })).status).toBe(1);
    expect((await action(hub, event, { 'dry-run': 'true' })).status).toBe(1);
    expect(hub.writes()).toEqual([]);
  });

  test('the comment shows what is added, what ends and what governs the changed files', async (context) => {
    const governs = entry(2, { paths: 'pages/**' });
    const head = { [LOG]: log(governs, entry(3)), [ARCHIVE]: entry(1, { status: 'done' }), 'pages/a.html': 'x' };
    const { hub, number } = await pullRequest(context, head, { [LOG]: log(entry(1), governs) });
    await action(hub, await hub.pullEvent(number));
    const [{ body }] = await hub.comments(number);
    context
      .expect(body)
      .toMatch(/added\n\n- \[ads-003\][^]*ended\n\n- \[ads-001\].*: done[^]*Related decisions\n\n- \[ads-002\]/);
    context.expect(body).toMatch(/Its paths cover pages\/a.html.*\n.*Why: We got 2 leads.*\n.*Cancel if: More than 3%/);
  });

  test('the examples in a fix can be copied', async (context) => {
    const { hub, number } = await pullRequest(context, {});
    hub.commit('work', {}, 'Tidy up because it was a mess');
    await action(hub, await hub.pullEvent(number));
    context.expect((await hub.comments(number))[0].body).toMatch(/`\(#12\)`.*`\(@\w+\)`/);
  });

  test("our comment is found behind 120 others, and a stranger's copy is left alone", async (context) => {
    const { expect } = context;
    const { hub, number } = await pullRequest(context, EDITED);
    const copy = '<!-- tinjau 1 kind=gate&key=verdict -->\nAll is well';
    for (let n = 0; n < 120; n += 1) await hub.call(`POST /issues/${number}/comments`, { body: copy }, 'stranger');
    const event = await hub.pullEvent(number);
    await action(hub, event, { token: TOKENS.owner });
    await action(hub, event, { token: TOKENS.owner });
    expect(hub.writes()).toEqual([`POST /issues/${number}/comments`]);
  });

  test('two runs at once leave one comment', async (context) => {
    const { hub, number } = await pullRequest(context, EDITED);
    const event = await hub.pullEvent(number);
    let release;
    const bothLooked = new Promise((resolve) => (release = resolve));
    hub.state.intercept = async ({ method }, pass) => {
      if (method === 'POST' && hub.writes().length === 2) release();
      if (method === 'POST') await bothLooked;
      return pass();
    };
    await Promise.all([action(hub, event), action(hub, event)]);
    context.expect(await hub.comments(number)).toHaveLength(1);
  });

  test('a clash with what the base has since gained is found, whatever is checked out', async (context) => {
    const { hub, number } = await pullRequest(context, { [LOG]: log(entry(1), entry(2), entry(3)) });
    const stale = await hub.pullEvent(number);
    const staleMerge = hub.checkout(stale.ref);
    hub.commit('main', { 'decisions/web.md': entry(3, { title: 'Take the same id' }) });
    hub.commit('work', { 'notes.txt': 'x' });
    const event = await hub.pullEvent(number);
    const outdated = hub.checkout(event.ref);
    git(hub.remote, 'update-ref', '-d', event.ref);
    for (const dir of [outdated, staleMerge, hub.checkout('refs/heads/work'), hub.checkout('refs/heads/main')]) {
      const { report } = await action(hub, event, { dir });
      context.expect(report).toMatchObject({ findings: [{ rule: 'decision-duplicate-id' }], checked: { commits: 2 } });
    }
  });

  test('a test merge onto an older tip, or onto another branch, hides nothing', async (context) => {
    const { hub, number } = await pullRequest(context, { [LOG]: log(entry(1), entry(2), entry(3)) });
    const rules = async (event) => (await action(hub, event)).report.findings.map(({ rule }) => rule);
    const event = await hub.pullEvent(number);
    hub.commit('main', { 'decisions/web.md': entry(3, { title: 'Take the same id' }) });
    context.expect(await rules(event)).toEqual(['decision-duplicate-id']);

    const below = hub.commit('below', EDITED).payload.after;
    hub.push('stacked', below);
    const top = hub.commit('stacked', { 'notes.txt': 'x' }).payload.after;
    const retargeted = await hub.pullEvent(await hub.openPull('stacked'), 'edited');
    git(hub.work, 'push', '--quiet', '--force', 'origin', `${hub.mergeOnto(below, top)}:${retargeted.ref}`);
    context.expect(await rules(retargeted)).toEqual(['decision-edited']);
  });

  test('once it is merged, a repeated run keeps its verdict, and a new event leaves the comment', async (context) => {
    const { hub, number } = await pullRequest(context, EDITED);
    const event = await hub.pullEvent(number);
    await action(hub, event);
    await hub.merge(number);
    const writes = hub.writes().length;
    context.expect((await action(hub, event)).status).toBe(1);
    const payload = { action: 'labeled', pull_request: await hub.call(`GET /pulls/${number}`) };
    await action(hub, { ...event, payload }, { dir: hub.checkout(hub.commit('main', {}).ref) });
    context.expect(hub.writes()).toHaveLength(writes);
  });

  test.runIf(process.getuid?.() === 0)('a checkout that another user owns is read', async (context) => {
    const { hub, number } = await pullRequest(context, { 'notes.txt': 'x' });
    const event = await hub.pullEvent(number);
    const dir = hub.checkout(event.ref);
    chownSync(dir, 1001, 1001);
    context.expect(await builtAction(hub, event, { dir })).toMatchObject({ status: 0, stderr: '' });
  });

  test('with squash, the title is checked, and skip-changelog waives the item', async (context) => {
    const base = { [CONFIG]: 'commits: { check: squash }\n', 'CHANGELOG.md': '# Changelog\n' };
    const fields = { title: 'Added a page', body: 'Visitors asked for it (#3).' };
    const { hub, number } = await pullRequest(context, { 'page.js': 'x' }, base, fields);
    const rules = async () => (await action(hub, await hub.pullEvent(number))).report.findings.map((f) => f.rule);
    context.expect((await rules()).sort()).toEqual(['changelog-missing', 'commit-mood']);
    await hub.label(number, 'Skip-Changelog');
    context.expect(await rules()).toEqual(['commit-mood']);
  });

  test('a job that is run again sees the labels and the title of today', async (context) => {
    const base = { [CONFIG]: 'commits: { check: squash }\n', 'CHANGELOG.md': '# Changelog\n' };
    const fields = { title: 'Added a page', body: 'Visitors asked for it (#3).' };
    const { hub, number } = await pullRequest(context, { 'page.js': 'x' }, base, fields);
    const old = await hub.pullEvent(number);
    await hub.label(number, 'skip-changelog');
    await hub.call(`PATCH /pulls/${number}`, { title: 'Add a page' });
    context.expect((await action(hub, old)).report.findings).toEqual([]);
  });

  test('with no config, a comment that is red only on habits names init', async (context) => {
    const { hub, number } = await pullRequest(context, {});
    const namesInit = async (files) => {
      hub.commit('work', files, 'Added a page');
      await action(hub, await hub.pullEvent(number));
      return (await hub.comments(number))[0].body.includes('`tinjau init` can fit');
    };
    const steps = [
      await namesInit({}),
      await namesInit(EDITED),
      await namesInit({ [LOG]: FIRST, [CONFIG]: 'version: 1\n' }),
    ];
    context.expect(steps).toEqual([true, false, false]);
  });

  test('the summary names what looks like decisions but was not read', async (context) => {
    const adr = '# 1. Use Postgres\n\n## Status\n\nAccepted\n\n## Context\n\nWe need joins.\n';
    const base = {
      [CONFIG]: 'decisions:\n  logs: [decisions/*.md]\n',
      'team/adr/0001-use-postgres.md': adr,
      'team/adr/0002-use-redis.md': adr.replace('1. Use Postgres', '2. Use Redis'),
    };
    const { hub, number } = await pullRequest(context, { 'notes.txt': 'x' }, base);
    const { status, summary } = await action(hub, await hub.pullEvent(number));
    context.expect([status, summary]).toEqual([0, context.expect.stringContaining('team/adr')]);
  });

  test('a header that the checkout stored does not clash with ours', async (context) => {
    const { hub, number } = await pullRequest(context, { 'notes.txt': 'x' });
    const event = await hub.pullEvent(number);
    const dir = hub.checkout(event.ref);
    git(dir, 'config', `http.${hub.url}/.extraheader`, `AUTHORIZATION: basic ${btoa('x-access-token:other')}`);
    context.expect((await action(hub, event, { dir })).status).toBe(0);
  });

  test('what it cannot see or understand fails, with the cause and the fix', async (context) => {
    const { hub, number } = await pullRequest(context, { 'notes.txt': 'x' });
    const event = await hub.pullEvent(number);
    const cases = [
      [event, { token: 'wrong' }, /shallow[^]*contents: read/],
      [event, { dir: scratchFolder() }, /Run actions\/checkout/],
      [event, { today: 'soon' }, /`today` is "soon"/],
      [event, { 'dry-run': 'maybe' }, /true or false/],
      [event, { repository: 'owner/other' }, /for reviews/],
      [{ ...event, name: 'pull_request_target' }, {}, /nothing was checked/],
      [{ ...event, payload: {} }, {}, /no `pull_request`/],
    ];
    for (const [given, inputs, message] of cases) {
      const run = await action(hub, given, inputs);
      context.expect([run.status, said(run)]).toEqual([1, context.expect.stringMatching(message)]);
    }
    const built = await builtAction(hub, event, { token: 'wrong' });
    context
      .expect([built.status, built.stderr, said(built)])
      .toEqual([1, '', context.expect.stringMatching(/shallow/)]);
  });
});
