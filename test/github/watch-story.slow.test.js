import { describe, test } from 'vitest';
import { SCHEDULE } from '../support/github/hub.js';
import { BRANCH, figures, reviewed, signatures, WATCH } from '../support/github/reviewed.js';
import { action, said } from '../support/github/run.js';
import { entry, log, LOG } from '../support/samples.js';

const NOTES = '.tinjau/notes/ads-001.md';

describe.concurrent('follow-ups on GitHub', () => {
  test('an export meets a watch, an issue asks, a note answers, and later figures ask again', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { [LOG]: log(entry(1, { 'cancel if': WATCH })), ...figures({ 10: '9.17%' }) });
    const ours = () => hub.issues('state=open');
    expect(await ours()).toMatchObject([{ title: 'Some watches cannot be checked' }]);

    hub.commit('work', figures({ 11: '7.50%' }));
    const number = await hub.openPull('work');
    expect((await action(hub, await hub.pullEvent(number))).status).toBe(0);
    expect((await hub.comments(number))[0].body).toMatch(
      /`watch-changed` \[data\/2026-11\.csv:3\][^]*ads-001[^]*7\.5%/,
    );
    await hub.merge(number);

    await hub.run(SCHEDULE);
    const [issue, ...others] = await ours();
    expect([issue.title, others]).toEqual(['Cancel condition met for ads-001: Pause the spring landing page', []]);
    // As release 1.1 marked it, so that an issue which that opened is known again.
    expect(issue.body).toContain('kind=watch&key=ads-1&path=decisions%2Fads.md&id=ads-001&watch=6ec5a31a6b2b29ba&');
    expect(issue.body).toMatch(/\| October 2026 \| 9\.17% \| \[data\/2026-10\.csv:3\]\(.*#L3\) \|\n\| November 2026/);

    await hub.tell(issue.number, '/tinjau note The form was broken.\nreview: +3m');
    expect(hub.show(BRANCH, NOTES)).toMatch(
      /note \| review 2027-03 \| answers 2026-10, 2026-11, except 2026-09\n\nThe form was broken\./,
    );
    expect(signatures(hub, BRANCH)).toEqual([true]);
    await hub.merge((await hub.pulls())[0].number, { squash: true });
    expect(await ours()).toEqual([]);

    hub.commit('main', figures({ 1: '6%', 2: '5%' }, 2027));
    expect(said(await hub.run(SCHEDULE, { today: '2027-03-02' }))).toBe('');
    expect(await ours()).toMatchObject([{ number: issue.number, body: expect.stringContaining('January 2027') }]);
  });

  test('notes add up beside the ending, whose reason is in the notes too', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context);
    await hub.tell(1, '/tinjau catat Leads fell.\ntinjau: 3 bulan');
    const first = hub.tipOf(BRANCH);
    await hub.tell(1, '/tinjau note They fell again.\n/tinjau cancel It cost sales.\n\noutcome: missed');
    expect(hub.subjects()).toEqual(['Add a note to ads-001 (#1)', 'Add a note to ads-001 (#1)', 'Cancel ads-001 (#1)']);
    expect(hub.show(`${first}`, NOTES)).toBe(hub.show(`${BRANCH}~2`, NOTES));
    expect(hub.state.pushes).toHaveLength(2);
    expect(hub.show(BRANCH, NOTES)).toMatch(
      /review 2027-03\n\nLeads fell[^]*again[^]*ended \| outcome missed\n\nIt cost/,
    );
    expect(await hub.tell(1, '/tinjau note Fine.\nreview: +1m')).toContain('not merged yet, ends or replaces ads-001');
  });
});
