import { describe, test } from 'vitest';
import { SCHEDULE } from '../support/github/hub.js';
import { BRANCH, figures, reviewed, WATCH } from '../support/github/reviewed.js';
import { entry, log, LOG } from '../support/samples.js';

const NOTES = '.tinjau/notes/ads-001.md';
const EXPECTED = '"Conv. rate" of "/partner/" in `data/*.csv` is at least 15%';
const AUTUMN = figures({ 10: '9.17%', 11: '7.50%' });
const logWith = (fields) => ({ [LOG]: log(entry(1, { expect: EXPECTED, review: '2026-11', ...fields })) });
const titles = async (hub) => (await hub.issues('state=open')).map(({ title }) => title.split(' ads-001')[0]);

describe.concurrent('an expectation on GitHub', () => {
  test('a miss has one issue, though the review is overdue too, and a review answers it', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { ...logWith({}), ...AUTUMN });
    await hub.run(SCHEDULE);
    const [issue, ...others] = await hub.issues();
    expect([issue.title, others]).toEqual(['Expectation missed for ads-001: Pause the spring landing page', []]);
    expect(issue.body).toMatch(/Missed. It did not come true by 30 November 2026[^]*\| November 2026 \| 7\.5% \|/);

    await hub.tell(issue.number, '/tinjau note It is still worth it.\nreview: +3m');
    await hub.run(SCHEDULE);
    expect(hub.show(BRANCH, NOTES)).toContain('note | review 2027-03 | outcome missed');
    await hub.merge((await hub.pulls())[0].number);
    await hub.run(SCHEDULE);
    expect(await titles(hub)).toEqual([]);
  });

  test("a miss takes over from an overdue review, and goes into a met watch's issue", async (context) => {
    const { expect } = context;
    const fields = { 'cancel if': WATCH.replace('2 periods', '3 periods') };
    const hub = await reviewed(context, { ...logWith({ ...fields, review: '2026-11' }), ...figures({ 10: '9%' }) });
    const [overdue] = (await hub.issues()).filter(({ title }) => title.includes('ads-001'));
    hub.commit('main', AUTUMN);
    await hub.run(SCHEDULE);
    expect(await titles(hub)).toEqual(['Expectation missed for']);
    expect((await hub.comments(overdue.number)).at(-1).body).toContain('A newer issue asks about ads-001');

    hub.commit('main', figures({ 12: '7%' }));
    await hub.run(SCHEDULE, { today: '2027-01-04' });
    expect(await titles(hub)).toEqual(['Cancel condition met for']);
    expect((await hub.issues('state=open'))[0].body).toContain('Missed. It did not come true by 30 November 2026');
  });

  test('a comment tries one, sets it, and ends the decision with its outcome', async (context) => {
    const { expect } = context;
    const hub = await reviewed(context, { ...logWith({ expect: 'More orders.' }), ...AUTUMN });
    expect(await hub.tell(1, `/tinjau pantau ${WATCH} --dry-run`)).toMatch(/Met: 9\.17%[^]*Nothing was stored/);
    expect(await hub.tell(1, `/tinjau watch ${WATCH.replace('Conv. ', 'Conv ')}`)).toContain('The nearest is');
    expect(hub.subjects()).toEqual([]);
    expect(await hub.tell(1, `/tinjau watch —expect ${EXPECTED}`)).toContain(
      'Missed. It did not come true by 30 November 2026',
    );
    expect(await hub.tell(1, '/tinjau done')).toContain('the outcome is noted as missed');
    expect(hub.subjects()[0]).toBe('Check the expectation of ads-001 (#1)');
    expect(hub.show(BRANCH, NOTES)).toMatch(/\] expect\n[^]*\] ended \| outcome missed/);
  });

  test('a waiting watch does not stop the bot once the exports have lost its column', async (context) => {
    const hub = await reviewed(context, logWith({ expect: 'More orders.' }));
    await hub.tell(1, `/tinjau watch ${WATCH}`);
    hub.commit('main', { 'data/2026-11.csv': 'Page,Clicks\n/partner/,5\n' });
    await hub.tell(1, '/tinjau note Seen.');
    context.expect(hub.subjects()).toEqual(['Set the watch of ads-001 (#1)', 'Add a note to ads-001 (#1)']);
  });
});
