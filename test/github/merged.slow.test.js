import { describe, test } from 'vitest';
import { startHub } from '../support/github/hub.js';
import { action } from '../support/github/run.js';
import { git, writeFiles } from '../support/repos.js';
import { entry, log, LOG } from '../support/samples.js';

const OVERRIDE = 'tinjau-override';
const FIRST = log(entry(1), entry(2));
const EDITED = { [LOG]: FIRST.replace('1 leads', '100 leads') };
const WEB = 'decisions/web.md';
const webLog = (why) => ({ [WEB]: entry(9, { why }) });
const levels = ({ report }) => report.findings.map(({ id, rule, level }) => `${level} ${id ?? rule}`).sort();

async function editing(context) {
  const base = { files: { [LOG]: FIRST, ...webLog('Nobody came.') } };
  const hub = await startHub(context, [base, { branch: 'work', files: EDITED }]);
  return { hub, number: await hub.openPull('work', { title: 'Edited a log' }) };
}

function enqueue(hub, number, base, head) {
  const { ref, payload } = hub.push(`gh-readonly-queue/main/pr-${number}-${base}`, head);
  return {
    name: 'merge_group',
    ref,
    payload: { merge_group: { base_sha: base, head_sha: payload.after, head_ref: ref } },
  };
}

describe.concurrent('the override label', () => {
  test('holds in the merge queue and on the push, and lapses on a new commit', async (context) => {
    const { expect } = context;
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE, 'writer');
    const granted = await action(hub, await hub.pullEvent(number, 'labeled'));
    expect([granted.status, levels(granted)]).toEqual([0, ['warning ads-001']]);
    expect((await hub.comments(number))[0].body).toContain('writer set the label tinjau-override');

    hub.commit('work', { 'notes.txt': 'more' });
    expect((await action(hub, await hub.pullEvent(number, 'synchronize'))).status).toBe(1);
    expect((await hub.comments(number))[0].body).toContain('writer set it before the last push');
    expect((await hub.call(`GET /pulls/${number}`)).labels).toEqual([]);

    const main = hub.tipOf('main');
    const queued = enqueue(hub, number, main, hub.mergeOnto(main, hub.tipOf('work'), 'Edited a log (#1)'));
    expect(levels(await action(hub, queued))).toEqual(['error ads-001']);
    await hub.label(number, OVERRIDE);
    expect(levels(await action(hub, queued))).toEqual(['warning ads-001']);
    const pushed = await action(hub, await hub.merge(number, { squash: true }));
    expect([pushed.status, levels(pushed)]).toEqual([0, ['warning ads-001']]);
  });

  test('is not revived by a later event, though the new commit is dated earlier', async (context) => {
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE);
    git(hub.work, 'checkout', '--quiet', 'work');
    const backdated = git(hub.work, 'cat-file', 'commit', 'work').replace('Note what', 'Record what');
    writeFiles(hub.work, { '.git/backdated': `${backdated}\n` });
    hub.push('work', git(hub.work, 'hash-object', '-t', 'commit', '-w', '.git/backdated'));
    context.expect((await action(hub, await hub.pullEvent(number, 'edited'))).status).toBe(1);
  });

  test('lapses when the pull request is pointed at another branch', async (context) => {
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE);
    const event = await hub.pullEvent(number, 'edited', { changes: { base: { ref: { from: 'other' } } } });
    const dry = { 'dry-run': 'true' };
    context.expect((await action(hub, event, dry)).summary).toContain('before the pull request was pointed at another');
    hub.state.events.get(number).push({ event: 'base_ref_changed', created_at: event.payload.pull_request.updated_at });
    context.expect((await action(hub, await hub.pullEvent(number, 'reopened'), dry)).status).toBe(1);
    await hub.label(number, OVERRIDE);
    context.expect((await action(hub, await hub.pullEvent(number, 'labeled'))).status).toBe(0);
  });

  test('counts only from a person with write permission, and never on a failed look-up', async (context) => {
    const { expect } = context;
    const { hub, number } = await editing(context);
    hub.state.events.set(number, new Array(150).fill({ event: 'renamed' }));
    for (const [login, status] of Object.entries({ stranger: 1, 'github-actions[bot]': 1, writer: 0 })) {
      await hub.label(number, 'Tinjau-Override', login);
      expect((await action(hub, await hub.pullEvent(number, 'labeled'))).status, login).toBe(status);
    }
    const event = await hub.pullEvent(number, 'labeled');
    for (const failing of ['events', 'permission', 'activity']) {
      hub.state.intercept = ({ path }, pass) => (path.endsWith(failing) ? { status: 502, data: {} } : pass());
      const run = await action(hub, event);
      expect([run.status, run.summary]).toEqual([1, expect.stringContaining('could not be looked up')]);
    }
  });

  test('of a fork whose pushes cannot be read counts only in the run that it starts', async (context) => {
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE);
    const statusOn = async (what) => {
      const event = await hub.pullEvent(number, what, what === 'labeled' ? { label: { name: OVERRIDE } } : {});
      event.payload.pull_request.head.repo = { full_name: 'stranger/private' };
      return (await action(hub, event)).status;
    };
    context.expect([await statusOn('labeled'), await statusOn('edited')]).toEqual([0, 1]);
  });

  test.for([false, true])('holds for a pull request ahead in the queue (squashed: %s)', async (squash, context) => {
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE);
    hub.commit('other', webLog('Everybody came.'));
    const other = await hub.openPull('other');
    const main = hub.tipOf('main');
    const subject = squash ? `Edited a log (#${number})` : `Merge pull request #${number} from owner/work`;
    const both = hub.mergeOnto(hub.mergeOnto(main, hub.tipOf('work'), subject), hub.tipOf('other'));
    const run = await action(hub, enqueue(hub, other, main, both));
    context.expect(levels(run)).toEqual(['error ads-009', 'warning ads-001']);
  });

  test('does not cover another pull request that lands with it', async (context) => {
    const { hub, number } = await editing(context);
    await hub.label(number, OVERRIDE);
    hub.commit('other', webLog('Everybody came.'));
    const other = await hub.openPull('other');
    const main = hub.tipOf('main');
    const both = hub.mergeOnto(hub.mergeOnto(main, hub.tipOf('other')), hub.tipOf('work'));
    const expected = ['error ads-009', 'warning ads-001'];
    context.expect(levels(await action(hub, enqueue(hub, number, main, both)))).toEqual(expected);
    context.expect(levels(await action(hub, await hub.merge([other, number])))).toEqual(expected);
  });
});

describe.concurrent('the merge queue', () => {
  test('compares with the tip of the branch, not with the entry ahead', async (context) => {
    const { hub, number } = await editing(context);
    hub.commit('other', { 'notes.txt': 'x' });
    const [main, other] = [hub.tipOf('main'), await hub.openPull('other')];
    // As in a queue that rebases, no subject names the pull request.
    const ahead = hub.mergeOnto(main, hub.tipOf('work'), 'Edit a log');
    enqueue(hub, number, main, ahead);
    const behind = enqueue(hub, other, ahead, hub.mergeOnto(ahead, hub.tipOf('other'), 'Add notes'));
    context.expect(levels(await action(hub, behind))).toEqual(['error ads-001']);
    await hub.label(number, OVERRIDE);
    context.expect(levels(await action(hub, behind))).toEqual(['warning ads-001']);
  });
});

describe.concurrent('a push', () => {
  const start = (context) => startHub(context, [{ files: { [LOG]: log(entry(1)) } }, { files: { [LOG]: FIRST } }]);

  test('by force that drops an entry fails', async (context) => {
    const hub = await start(context);
    const run = await action(hub, hub.push('main', git(hub.work, 'rev-parse', 'main^')));
    context.expect(run).toMatchObject({ status: 1, annotations: [{ title: 'decision-deleted' }] });
    context.expect(run.report.findings[0].id).toBe('ads-002');
  });

  test('by force fails where what it replaced is gone', async (context) => {
    const hub = await start(context);
    const event = hub.commit('main', {});
    event.payload.before = 'a'.repeat(40);
    const run = await action(hub, event);
    context
      .expect([run.status, run.annotations[0].message])
      .toEqual([1, context.expect.stringMatching(/not be fetched/)]);
  });

  test('has its messages checked, unless all of it came through a pull request', async (context) => {
    const { expect } = context;
    const hub = await start(context);
    const message = 'Added a note (#3)\n\nWe will need it.';
    const direct = hub.commit('main', { 'a.txt': 'x' }, message);
    expect(levels(await action(hub, direct))).toEqual(['error commit-mood']);
    expect(levels(await action(hub, hub.commit('work', { 'b.txt': 'x' }, message)))).toEqual(['error commit-mood']);
    const merged = await hub.merge(await hub.openPull('work'));
    expect(await action(hub, merged)).toMatchObject({ status: 0, report: { checked: { commits: 0 } } });
    merged.payload.before = direct.payload.before;
    expect((await action(hub, merged)).status).toBe(1);
  });

  test('waits for GitHub to tie a merge to its pull request', async (context) => {
    const hub = await start(context);
    hub.commit('work', { 'a.txt': 'x' });
    const merged = await hub.merge(await hub.openPull('work', { title: 'Added a note' }), { squash: true });
    let asked = 0;
    hub.state.intercept = ({ path }, pass) =>
      path.startsWith('/commits/') && (asked += 1) < 4 ? { data: [] } : pass();
    context.expect(levels(await action(hub, merged))).toEqual([]);
  });

  test('to another branch is compared with the default branch', async (context) => {
    const hub = await start(context);
    hub.commit('work', EDITED);
    context.expect(levels(await action(hub, hub.commit('work', { 'a.txt': 'x' })))).toEqual(['error ads-001']);
  });

  test('that is the first, a tag or a deletion passes', async (context) => {
    const hub = await start(context);
    const event = hub.commit('main', {});
    const having = (fields) => action(hub, { ...event, payload: { ...event.payload, ...fields } });
    const nothing = { status: 0, summary: context.expect.stringContaining('nothing to check') };
    context
      .expect(await having({ before: '0'.repeat(40) }))
      .toMatchObject({ status: 0, report: { checked: { commits: 3 } } });
    context.expect(await having({ ref: 'refs/tags/v1' })).toMatchObject(nothing);
    context.expect(await having({ after: '0'.repeat(40) })).toMatchObject(nothing);
  });
});
