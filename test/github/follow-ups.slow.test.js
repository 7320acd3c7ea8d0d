import { describe, test } from 'vitest';
import { tinjau, TODAY } from '../support/cli.js';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { BRANCH, figures, late, reviewed, signatures, WATCH } from '../support/github/reviewed.js';
import { action, said } from '../support/github/run.js';
import { git } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, log, LOG, receipt } from '../support/samples.js';

const NOTES = '.tinjau/notes/ads-001.md';
const MET = { [LOG]: log(entry(1, { 'cancel if': WATCH })), ...figures({ 10: '9.17%', 11: '7.50%' }) };

describe.concurrent('watches', () => {
  test("unknown never closes a met watch's issue, and corrected figures do", async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, MET);
    hub.commit('main', figures({ 10: null, 11: null }));
    await hub.run(SCHEDULE);
    expect(await hub.states()).toEqual(['open', 'open']);
    hub.commit('main', figures({ 10: '19%', 11: '17%' }));
    await hub.run(SCHEDULE);
    expect(await hub.states()).toEqual(['closed', 'closed']);
    expect((await hub.comments(1))[0].body).toContain('not met any more');
  });

  test('a comment asks for the verdict, replaces the watch or ends it', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, MET);
    expect(await hub.tell(1, '/tinjau pantau')).toMatch(/Met[^]*\| November 2026 \| 7\.5% \|/);
    expect(await hub.tell(1, '/tinjau watch "Conv. rate" is low')).toContain('Nothing was changed');
    expect(await hub.tell(1, `/tinjau watch ${WATCH.replace('12.85', '5')}`)).toContain('once #2 is merged');
    expect((await hub.pulls())[0].body).toContain('Closes #1');
    expect((await action(hub, await hub.pullEvent(2))).report.findings).toEqual([]);
    await hub.tell(1, '/tinjau watch off');
    expect(hub.show(BRANCH, NOTES).match(/(?<=\] )\w+/g)).toEqual(['watch', 'unwatch']);
  });

  test('a note answers only the figures that there were when it was written', async (context) => {
    const hub = await reviewed(context, { ...MET, ...figures({ 9: '9%', 11: null }) });
    await hub.tell(1, '/tinjau note Fine.\nreview: +3m');
    const written = hub.show(BRANCH, NOTES);
    hub.commit('main', figures({ 11: '1%' }));
    await hub.run(SCHEDULE);
    context.expect(git(hub.remote, 'rev-parse', `${BRANCH}^`)).toBe(hub.tipOf('main'));
    context
      .expect([hub.show(BRANCH, NOTES), /answers .*/.exec(written)[0]])
      .toEqual([written, 'answers 2026-09, 2026-10']);
  });

  test("the review's JSON is that of the command line, with watches and what is due now", async (context) => {
    const hub = await reviewed(context, { ...MET, [LOG]: log(entry(1, { 'cancel if': WATCH, review: '2026-12' })) });
    const { report } = await hub.run(SCHEDULE);
    context.expect(report).toMatchObject({
      dueNow: [{ id: 'ads-001', review: '2026-12', path: LOG }],
      watches: [{ id: 'ads-001', state: 'met', streak: 2, readings: [{ value: 9.17, line: 3 }, { value: 7.5 }] }],
    });
    const { stdout } = await tinjau(hub.work, ['review', '--format', 'json', '--today', TODAY]);
    context.expect(report).toEqual(JSON.parse(stdout));
  });

  test('a promoted entry is called a standing rule, and its issue offers only what applies', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { ...MET, [LOG]: log(late(1, { 'cancel if': WATCH })) });
    await hub.tell(2, '/tinjau promote Bid low.');
    const { summary } = await action(hub, await hub.pullEvent(3));
    expect(summary).toMatch(/^(?![^]*ended)[^]*become standing rules\n\n- \[ads-001\]/);
    hub.push('main', hub.mergeOnto(hub.tipOf('main'), hub.tipOf(BRANCH)));
    await hub.run(SCHEDULE);
    expect((await hub.comments(2)).at(-1).body).toContain('ads-001 is a standing rule now');
    expect((await hub.call('GET /issues/1')).body.match(/(?<=\/tinjau )\w+/g)).toEqual(['note', 'cancel', 'watch']);
  });

  test('an upstream issue that closes opens ours, which a note closes', async (context) => {
    const { expect } = context;
    const hub = await startHub(context, [
      { files: { [LOG]: log(entry(1, { 'cancel if': 'other/tool#7 is closed' })) } },
    ]);
    let upstream = {
      data: { state: 'closed', closed_at: '2026-12-01T00:00:00Z', html_url: 'https://e.example/other/tool/issues/7' },
    };
    hub.state.intercept = ({ path }, pass) => (path === '/repos/other/tool/issues/7' ? upstream : pass());
    await action(hub, SCHEDULE);
    expect(await hub.issues()).toMatchObject([
      { body: expect.stringContaining('`https://e.example/other/tool/issues/7`') },
    ]);
    await action(hub, await hub.say(1, '/tinjau note We still need it.\nreview: +3m'));
    expect((await hub.call('GET /pulls'))[0].body).toContain('Closes #1');
    upstream = { status: 502, data: {} };
    await action(hub, SCHEDULE);
    expect((await hub.issues('state=open')).map(({ number }) => number).sort()).toEqual([1, 3]);
  });
});

describe.concurrent('notes by comment', () => {
  test('a note outlives its entry, and is not added twice after a squash', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context);
    await hub.tell(1, '/tinjau note Still fine.\nreview: +3m');
    hub.commit('main', { [LOG]: log(late(2)), [ARCHIVE]: late(1, { status: 'done' }) });
    expect(said(await hub.run(SCHEDULE))).toBe('');
    expect(hub.show(BRANCH, NOTES)).toMatch(/\] note\n\nStill fine\./);

    hub.state.intercept = async ({ path }, pass) => {
      if (!path.startsWith('/git/refs')) return pass();
      hub.state.intercept = null;
      await hub.merge(3, { squash: true });
      return pass();
    };
    await hub.tell(1, '/tinjau note A second look.');
    expect(hub.show(BRANCH, NOTES).match(/Still fine|second look/g)).toEqual(['Still fine', 'second look']);
  });

  test('a job that failed to reply, run again after the merge, adds nothing twice', async (context) => {
    const hub = await reviewed(context);
    const event = await hub.say(1, `/tinjau note One.\n\nTwo.\n\n/tinjau watch ${WATCH}`);
    hub.state.intercept = ({ method, path }, pass) =>
      `${method} ${path}` === 'POST /issues/1/comments' ? { status: 403, data: {} } : pass();
    context.expect((await hub.run(event)).status).toBe(1);
    hub.state.intercept = null;
    await hub.merge(3, { squash: true });
    context.expect((await hub.run(event)).summary).toContain('The default branch has this already');
    context.expect(await hub.pulls()).toEqual([]);
    context.expect(hub.show('main', NOTES)).toContain('note\n\nOne.\n\nTwo.\n');
  });

  test('an issue that a note closed reopens when the noted month is over', async (context) => {
    const hub = await reviewed(context, { [LOG]: log(late(1)) });
    await hub.tell(1, '/tinjau note Fine.\nreview: 2026-12');
    await hub.merge(2);
    context.expect(await hub.states()).toEqual(['closed']);
    await hub.run(SCHEDULE, { today: '2027-01-04' });
    context
      .expect(await hub.issues())
      .toMatchObject([{ state: 'open', body: context.expect.stringContaining('> Fine.') }]);
    context.expect((await hub.comments(1)).at(-1).body).toContain('due again');
  });

  test('a mistyped id is no reason', async (context) => {
    const hub = await reviewed(context);
    context.expect(await hub.tell(1, '/tinjau cancel ads002 It failed.')).toContain('"ads002" is not an id');
    context.expect(await hub.tell(1, '/tinjau cancel GA4 shows nothing.')).toContain('once #3 is merged');
  });

  test('a log that nobody reads is read or retired from its issue', async (context) => {
    const { expect } = context;
    const web = {
      'decisions/web.md': entry(9, { id: 'web-001', date: '2026-05-01' }),
      ...receipt('2026-12-01', 'web-001'),
    };
    const files = { [LOG]: log(entry(1, { date: '2026-05-01' }), entry(2, { date: '2026-12-01' })), ...web };
    const hub = await reviewed(context, {}, [{ date: '2026-05-01', files }, ...activity(6, 7, 8)]);
    expect((await hub.issues())[0].body).toMatch(/Read the log, or retire it[^]*`\/tinjau read`[^]*`\/tinjau retire`/);
    expect(await hub.tell(1, '/tinjau baca')).toContain('2 active entries');
    const [tip, writes] = [hub.tipOf(BRANCH), hub.writes().length];
    await hub.run(SCHEDULE);
    expect([hub.tipOf(BRANCH), hub.writes().length]).toEqual([tip, writes]);
    await hub.merge(2, { squash: true });
    expect([(await hub.run(SCHEDULE)).report.unread, await hub.states()]).toEqual([[], ['closed']]);
  });
});

describe.concurrent('what the released bot left', () => {
  test('is carried out again in signed commits, with its reason in the notes', async (context) => {
    const hub = await reviewed(context);
    const stored =
      '{"version":1,"comment":0,"issue":1,"by":"writer","date":"2026-12-20","reason":"Too dear.","answer":{"action":"cancel","id":"ads-001"}}';
    const text = `Cancel ads-001 (#1)\n\nReason: Too dear.\nAsked for by writer on 2026-12-20.\n\nTinjau-Command: ${Buffer.from(stored).toString('base64url')}\n`;
    hub.commit(BRANCH, { [LOG]: log(late(2)), [ARCHIVE]: late(1, { status: 'cancelled' }) }, text);
    await hub.openPull(BRANCH);
    await hub.tell(2, '/tinjau done');
    context.expect(hub.subjects()).toEqual(['Cancel ads-001 (#1)', 'Mark ads-002 as done (#2)']);
    context.expect(signatures(hub, BRANCH)).toEqual([true, true]);
    context.expect(hub.show(BRANCH, NOTES)).toMatch(/2026-12-20T.*ended\n\nToo dear\./);
  });
});

describe.concurrent('in Indonesian', () => {
  test('after a switch there is no second issue, comment or pull request, and an override holds', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { ...MET, [LOG]: log(late(1, { 'cancel if': WATCH })) });
    hub.commit('work', { [LOG]: log(late(1, { 'cancel if': WATCH, why: 'Changed.' })) });
    const number = await hub.openPull('work');
    await hub.label(number, 'tinjau-override');
    await action(hub, await hub.pullEvent(number));
    await hub.tell(1, '/tinjau note Fine.');

    hub.commit('main', { [CONFIG]: 'language: id\n' });
    expect(said(await action(hub, SCHEDULE))).toBe('');
    const inIndonesian = {
      state: 'open',
      comments: expect.any(Number),
      body: expect.stringContaining('/tinjau catat'),
    };
    expect(await hub.issues()).toMatchObject([inIndonesian, inIndonesian]);
    expect([hub.subjects(), (await hub.pulls()).length]).toEqual([['Tambahkan catatan pada ads-001 (#1)'], 2]);
    expect((await action(hub, await hub.pullEvent(number, 'edited'))).status).toBe(0);
    expect(await hub.comments(number)).toMatchObject([{ body: expect.stringContaining('owner memasang label') }]);
    expect((await action(hub, await hub.merge(number))).status).toBe(0);
  });
});
