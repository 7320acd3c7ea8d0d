import { describe, test } from 'vitest';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action, builtAction } from '../support/github/run.js';
import { activity, entry, log, LOG } from '../support/samples.js';

const FIRST = log(entry(1), entry(2));

describe.concurrent('the Action', () => {
  test('as built, an edit fails with an annotation and one comment, which the fix turns green', async (context) => {
    const { expect } = context;
    const edited = { branch: 'work', files: { [LOG]: FIRST.replace('1 leads', '100 leads') } };
    const hub = await startHub(context, [{ files: { [LOG]: FIRST } }, {}, edited]);
    const number = await hub.openPull('work');
    const opened = await hub.pullEvent(number);
    const failed = await builtAction(hub, opened);
    expect(failed).toMatchObject({ status: 1, stderr: '', outputs: { errors: '1', warnings: '0' } });
    expect(failed.annotations).toMatchObject([{ level: 'error', title: 'decision-edited', file: LOG, line: '5' }]);
    expect(failed.report).toMatchObject({ findings: [{ id: 'ads-001' }], checked: { entries: 2, commits: 1 } });
    expect(failed.summary).toContain('Checked 2 entries in 1 log');
    const [comment] = await hub.comments(number);
    expect(comment.body).toContain('❌ Tinjau: 1 error');
    expect(comment.body).toContain('`tinjau restore ads-001`');
    expect(comment.body).toContain(`/blob/${hub.tipOf('work')}/${LOG}?plain=1#L5`);

    await action(hub, opened);
    expect(hub.writes()).toHaveLength(1);

    hub.commit('work', { [LOG]: FIRST });
    expect(await action(hub, await hub.pullEvent(number, 'synchronize'))).toMatchObject({ status: 0, annotations: [] });
    const green = [{ id: comment.id, body: expect.stringContaining('✅ Tinjau: All fixed') }];
    expect(await hub.comments(number)).toMatchObject(green);

    // The first run, started again, judges its own commits and leaves the newer verdict alone.
    expect((await action(hub, opened)).status).toBe(1);
    expect(await hub.comments(number)).toMatchObject(green);
  });

  test('run three times, a review leaves one issue per cause', async (context) => {
    const { expect } = context;
    const old = (n) => entry(n, { date: '2026-05-01' });
    const files = { [LOG]: log(old(1), old(2)), 'decisions/web.md': entry(3, { review: '2026-11' }) };
    const hub = await startHub(context, [{ date: '2026-05-01', files }, ...activity(6, 7, 8)]);
    const first = await action(hub, SCHEDULE);
    expect(first).toMatchObject({ status: 0, annotations: [], outputs: { overdue: 1, unread: 2 } });
    expect(first.report.overdue).toEqual([{ id: 'ads-003', review: '2026-11', path: 'decisions/web.md' }]);
    const [link, writes] = [`/blob/${hub.tipOf('main')}/decisions/web.md?plain=1#L1`, hub.writes().length];
    await action(hub, SCHEDULE);
    hub.commit('main', { 'notes.txt': 'moves every permanent link' });
    expect((await action(hub, SCHEDULE, { today: '2026-12-28' })).summary).toContain('Still open');
    expect(hub.writes()).toHaveLength(writes);

    const issues = await hub.issues('labels=tinjau');
    expect(issues.map(({ title }) => title)).toEqual([
      `No recorded read in ${LOG}`,
      'Review ads-003: Stop showing ads on tablets',
    ]);
    expect(issues[0].body).toContain('no read receipt yet');
    expect(issues[0].body).not.toContain('/tinjau retire');
    for (const part of [
      link,
      '> We got 3 leads',
      '> A lead costs',
      '> More than 3%',
      '/tinjau note WHAT YOU SAW\nreview: +3m',
      '`/tinjau keep +3m',
    ])
      expect(issues[1].body).toContain(part);
    const labels = (await hub.call('GET /labels')).map(({ name }) => name);
    expect(labels).toEqual(expect.arrayContaining(['tinjau', 'tinjau-override', 'skip-changelog']));
  });
});
