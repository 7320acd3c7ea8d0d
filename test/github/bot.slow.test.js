import { describe, test } from 'vitest';
import { SCHEDULE } from '../support/github/hub.js';
import { BRANCH, late, reviewed, signatures } from '../support/github/reviewed.js';
import { action, said } from '../support/github/run.js';
import { TOKENS } from '../support/github/server.js';
import { nygard, nygardFile } from '../support/records.js';
import { git } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, log, LOG, receipt } from '../support/samples.js';

describe.concurrent('the bot', () => {
  test('lets a later command replace the earlier, and the same event change nothing', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context);
    const first = await hub.say(1, '/tinjau done');
    await hub.run(first);
    expect(await hub.tell(1, '/tinjau cancel It cost sales.')).toContain('once #3 is merged');
    expect(await hub.tell(1, '/tinjau keep 2020-01 It is fine.')).toContain('2020-01 is over already');
    const [tip, writes] = [hub.tipOf(BRANCH), hub.writes().length];
    await hub.run(first);
    await hub.run(SCHEDULE);
    expect([hub.tipOf(BRANCH), hub.writes().length, hub.subjects()]).toEqual([tip, writes, ['Cancel ads-001 (#1)']]);
    expect(git(hub.remote, 'log', '-1', '--format=%b', BRANCH)).toMatch(/It cost sales\.\nAsked for by writer/);
    expect((await hub.pulls())[0].body.match(/Closes.*/g)).toEqual(['Closes #1']);
  });

  test("changes an overdue ADR's status in its own style, and says what does not apply", async (context) => {
    const { expect } = context;
    const head = 'Review by: 2026-10\n';
    const hub = await reviewed(context, {}, [{ files: nygardFile(1, { head }) }]);
    expect(await hub.tell(1, '/tinjau keep +3m It holds.')).toContain('does not apply');
    await hub.tell(1, '/tinjau cancel We have a broker now.');
    expect(git(hub.remote, 'show', `${BRANCH}:doc/adr/0001-queue-1.md`)).toBe(
      nygard(1, { head, status: 'Deprecated' }).trim(),
    );
  });

  test('counts two commands that come at once', async (context) => {
    const hub = await reviewed(context);
    const events = [await hub.say(1, '/tinjau done'), await hub.say(2, '/tinjau cancel Too dear.')];
    let [pushes, release] = [0];
    const bothBuilt = new Promise((resolve) => (release = resolve));
    hub.state.intercept = async ({ path }, pass) => {
      if (path === '/git/refs' && (pushes += 1) === 2) release();
      if (path === '/git/refs') await bothBuilt;
      return pass();
    };
    const runs = await Promise.all(events.map((event) => action(hub, event)));
    context.expect(runs.map(said)).toEqual(['', '']);
    context.expect(hub.subjects()).toEqual(['Mark ads-001 as done (#1)', 'Cancel ads-002 (#2)']);
    context
      .expect(await hub.pulls())
      .toMatchObject([{ body: context.expect.stringContaining('Closes #1\nCloses #2') }]);
  });

  test('obeys no stranger, bot, quote, edit or typo', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context);
    expect(await hub.tell(1, '/tinjau done', 'stranger')).toContain('need write permission');
    expect(await hub.tell(1, '/tinjau done', 'actions')).toBe('/tinjau done');
    expect(await hub.tell(1, '> /tinjau done')).toBe('> /tinjau done');
    expect(await hub.tell(1, '/tinjau dnoe')).toMatch(/no command "dnoe"[^]*`\/tinjau keep MONTH/);
    expect(await hub.tell(1, '/tinjau help')).toContain('`/tinjau retire`');
    expect(await hub.tell(1, '/tinjau retire')).toContain('not about a whole log');
    expect(await hub.tell(1, '/tinjau done\n/tinjau done ads-9')).toContain('has no entry ads-9');
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    for (const command of ['cancel', 'done', 'keep', 'retire', ''])
      expect(await hub.tell(1, `/tinjau ${command} ${secret} leaked`)).toMatch(/^(?![^]*ghp_)[^]*revoke the secret/);
    const event = await hub.say(1, '/tinjau done');
    await hub.run({ ...event, payload: { ...event.payload, action: 'edited' } });
    expect((await hub.run(event, { 'dry-run': 'true' })).summary).toContain('ads-001 is done');
    expect(hub.subjects()).toEqual([]);
  });

  test("takes ids in any issue, and closes the entries' issues, not that one", async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { [LOG]: log(late(1), late(2, { 'cancel if': null })) });
    const { number } = await hub.call('POST /issues', { title: 'Plan the quarter' });
    expect(await hub.tell(number, '/tinjau done')).toContain('Name the id first');
    expect(await hub.tell(number, '/tinjau keep ads-2 +1m Fine.')).toContain('starts with `cancel if:`');
    await hub.tell(
      number,
      'Agreed.\r\n/tinjau done ADS-1\r\n/tinjau keep ads-2 +1m Fine.\r\nbatal kalau: A click tops $2.',
    );
    expect(hub.show(BRANCH, LOG)).toMatch(/ads-003[^]*review: 2027-01\ncancel if: A click tops \$2\./);
    expect(await hub.tell(number, '/tinjau done ads-003')).toContain('default branch has no entry ads-003');
    expect((await hub.pulls())[0].body.match(/Closes.*/g)).toEqual(['Closes #1', 'Closes #2']);
  });

  test('retires the entries that a log had, and closes its issue only when none is left unread', async (context) => {
    const { expect } = context;
    const old = [1, 2, 3].map((n) => entry(n, { date: '2026-05-01' }));
    const start = { date: '2026-05-01', files: { [LOG]: log(...old), ...receipt('2026-05-02', 'ads-001') } };
    const hub = await reviewed(context, {}, [start, ...activity(6, 7, 8)]);
    await hub.tell(1, '/tinjau done ads-001');
    expect((await hub.pulls())[0].body).not.toContain('Closes');
    await hub.tell(1, '/tinjau retire');
    hub.commit('main', { [LOG]: log(...old, entry(4, { date: '2026-12-20' })) });
    await hub.tell(1, '/tinjau done ads-002');
    expect(hub.subjects()).toEqual(['Retire the ads log (#1)', 'Mark ads-002 as done (#1)']);
    expect(hub.show(BRANCH, LOG).match(/ads-\d+/g)).toEqual(['ads-004']);
    expect((await hub.pulls())[0].body).toContain('Closes #1');
  });

  test('drops the commands of a closed pull request, and those that main has overtaken', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context);
    await hub.tell(1, '/tinjau done');
    await hub.closePull(3);
    await hub.tell(2, '/tinjau keep +2m Fine.');
    expect([hub.subjects(), await hub.pulls()]).toMatchObject([['Keep ads-002 until 2027-02 (#2)'], [{ number: 4 }]]);

    hub.commit('main', { [LOG]: Buffer.from([0xff]) });
    expect(said(await hub.run(SCHEDULE))).toContain('could not be rebuilt');
    expect(hub.subjects()).toHaveLength(1);
    hub.commit('main', { [LOG]: log(late(1)), [ARCHIVE]: late(2, { status: 'cancelled' }) });
    await hub.run(SCHEDULE);
    expect([hub.tipOf(BRANCH), await hub.pulls()]).toEqual(['', []]);
  });

  test("keeps a person's commit on its branch, and not what a force push took off main", async (context) => {
    const hub = await reviewed(context);
    const clean = hub.tipOf('main');
    hub.commit('main', { 'leak.txt': 'x' });
    await hub.tell(1, '/tinjau done');
    hub.commit(BRANCH, { 'notes.txt': 'x', 'logo.png': Buffer.from([0xff, 0]) });
    hub.push('main', clean);
    await hub.tell(2, '/tinjau done');
    const expected = ['Mark ads-001 as done (#1)', 'Mark ads-002 as done (#2)', 'Note what the trial showed (#7)'];
    context.expect([hub.subjects(), signatures(hub, BRANCH)]).toEqual([expected, [true, true, true]]);
    context.expect(git(hub.remote, 'log', '-1', '--format=%b', BRANCH)).toMatch(/\n\nCo-authored-by: Test <test@\S+$/);
    context.expect(git(hub.remote, 'cat-file', '-s', `${BRANCH}:logo.png`)).toBe('2');
  });

  test('links to the pull request that it may not open, and names the setting', async (context) => {
    const hub = await reviewed(context);
    hub.state.forbidsPulls = true;
    const reply = await hub.tell(1, '/tinjau done');
    context.expect(reply).toMatch(/\/compare\/tinjau\/answers\?expand=1[^]*Allow GitHub Actions to create/);
    await hub.run(await hub.say(2, '/tinjau done'), { token: TOKENS.owner });
    context.expect([hub.subjects().length, (await hub.pulls()).length]).toEqual([2, 1]);
  });

  test('opens a new pull request for a command that comes while the old one is merged', async (context) => {
    const hub = await reviewed(context);
    await hub.tell(1, '/tinjau done');
    hub.state.intercept = async ({ path }, pass) => {
      if (!path.startsWith('/git/refs')) return pass();
      hub.state.intercept = null;
      await hub.merge(3, { squash: true });
      return pass();
    };
    context.expect(await hub.tell(2, '/tinjau cancel Too dear.')).toContain('once #4 is merged');
    context.expect(hub.subjects()).toEqual(['Cancel ads-002 (#2)']);
  });

  test('says why it could not push, and mends that reply on the next run', async (context) => {
    const hub = await reviewed(context);
    const event = await hub.say(1, '/tinjau done');
    hub.state.intercept = ({ path }, pass) => (path === '/git/refs' ? { status: 403, data: {} } : pass());
    context.expect((await hub.run(event)).status).toBe(1);
    context.expect((await hub.comments(1))[1].body).toContain('`contents: write`');
    hub.state.intercept = null;
    await hub.run(event);
    context.expect(await hub.comments(1)).toMatchObject([{}, { body: context.expect.stringContaining('once #3') }]);
  });

  test.for(['each', 'squash'])('passes the strictest rules on %s, and passes on no keyword', async (check, context) => {
    const config = `commits: { check: ${check} }\nrules: { commit-why: error, commit-reference: error }\n`;
    const hub = await reviewed(context, { [CONFIG]: config, 'CHANGELOG.md': '# Changelog\n' });
    await hub.tell(1, '/tinjau cancel fixes #2, ask @owner [skip ci]\nCo-authored-by: x <x@example.com>');
    const { number, body } = (await hub.pulls())[0];
    const message = git(hub.remote, 'log', '-1', '--format=%B', BRANCH);
    for (const text of [body, message]) context.expect(text).not.toMatch(/#2|@owner|\[skip ci|^Co-authored/m);
    context.expect((await action(hub, await hub.pullEvent(number))).report.findings).toEqual([]);
  });
});
