import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CLI, tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { bulleted, nygardFile } from '../support/records.js';
import { commitAll, git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, LOG, log } from '../support/samples.js';

const at = (dir, ...args) => tinjau(dir, [...args, '--today', TODAY]);
const review = (dir) => tinjauJson(dir, ['review', '--today', TODAY]);
const listed = async (dir, id) => (await tinjauJson(dir, ['list', '--all'])).entries.find((one) => one.id === id);
const repoWith = (files) => makeRepo([{ files }]);

describe.concurrent('note', () => {
  test('answers a review, and leaves the log as it is', async () => {
    const dir = repoWith({ [LOG]: log(entry(1, { review: '2026-10' })) });
    await at(dir, 'note', 'ADS-1', 'Leads cost $31.', '--review', '+6m');
    await at(dir, 'catat', 'ads-001', 'Leads cost $38.', '--review', '2026-12');
    expect(await review(dir)).toMatchObject({ overdue: [], dueNow: [{ id: 'ads-001', review: '2026-12', path: LOG }] });
    expect(await listed(dir, 'ads-001')).toMatchObject({
      review: '2026-10',
      nextReview: '2026-12',
      notes: ['Leads cost $31.', 'Leads cost $38.'].map((text) => ({
        kind: 'note',
        text,
        time: expect.stringContaining(TODAY),
      })),
    });
    expect(git(dir, 'status', '--porcelain', '-uall')).toBe('?? .tinjau/notes/ads-001.md');
    expect((await at(dir, 'read')).stdout).toMatch(/DUE.*\nNote of 2026-12-25: Leads cost \$31/);
  });

  test('stores what it answers only with a review month, while the watch is met', async () => {
    const watched = entry(2, { 'cancel if': '"Orders" in `orders.csv` is below 10 for 2 months' });
    const dir = repoWith({ [LOG]: log(entry(1), watched), 'orders.csv': 'Month,Orders\n2026-10,4\n2026-11,6\n' });
    expect((await at(dir, 'read')).stdout).toMatch(
      /^Cancel conditions that are met.*\n- ads-002 [^]*id: ads-002[^]*id: ads-001/,
    );
    expect((await at(dir, 'note', 'ads-002', 'Looking.')).stderr).toContain('still met');
    await at(dir, 'note', 'ads-002', 'The form was broken.', '--review', '+3m');
    expect(readFile(dir, '.tinjau/notes/ads-002.md')).toMatch(
      /\] note\n[^]*note \| review 2027-03 \| answers 2026-10, 2026-11, except 2026-09\n/,
    );
    expect((await review(dir)).watches).toMatchObject([{ state: 'not-met', streak: 0 }]);
  });

  test.each([
    [['ads-001', ' '], 'is empty'],
    [['ads-001', 'Seen.', '--review', 'soon'], 'is not a month'],
    [['ads-001', 'Seen.', '--review', '2026-11'], 'is over'],
    [['ads-001', 'Seen.', '--outcome', 'great'], 'is not an outcome'],
    [['ads-001', 'See redis://shop:hunter2@cache'], 'password'],
    [['ads-002', 'Seen.', '--review', '+1m'], 'Use its successor, ads-001'],
    [['ads-001', '-12% leads', '--reveiw', '+1m'], '"--reveiw" is neither'],
    [['ads-009', 'Seen.'], 'no entry'],
  ])('refuses %j', async (args, reason) => {
    const dir = repoWith({ [LOG]: log(entry(1)), [ARCHIVE]: log(entry(2, { status: 'superseded by ads-001' })) });
    expect(await at(dir, 'note', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('keeps two records of one day apart when their ids shift', async () => {
    const record = (slug) => ({ [`docs/adr/20260901-${slug}.md`]: bulleted('accepted', `Use ${slug}`) });
    const dir = repoWith(record('redis'));
    await at(dir, 'note', 'adr-20260901', 'On redis.');
    writeFiles(dir, record('kafka'));
    await at(dir, 'note', 'adr-20260901', 'On kafka.');
    await at(dir, 'note', 'adr-20260901-2', 'On redis again.');
    const { entries } = await tinjauJson(dir, ['list']);
    expect(entries.map(({ notes }) => notes.map(({ text }) => text))).toEqual([
      ['On kafka.'],
      ['On redis.', 'On redis again.'],
    ]);
  });

  test('gives an ended decision its outcome', async () => {
    const dir = repoWith({ [LOG]: log(entry(1)), [ARCHIVE]: log(entry(2, { status: 'done' })) });
    await at(dir, 'note', 'ads-002', 'Leads cost $77.', '--outcome', 'meleset');
    expect(await tinjauJson(dir, ['outcomes'])).toMatchObject({
      logs: [{ path: LOG, met: 0, missed: 1, mixed: 0, unjudged: 0 }],
      misses: [{ id: 'ads-002', reason: 'Leads cost $77.' }],
    });
    expect((await tinjau(dir, ['outcomes'])).stdout).toMatch(/ads\.md +0 +1 +0 +0\n[^]*\$77/);
  });
});

describe.concurrent('what comes back', () => {
  test.each([
    ['RULES.md', true],
    ['AGENTS.md', false],
  ])('a standing rule in %s', async (rulebook, isShown) => {
    const dir = repoWith({ [LOG]: log(entry(1)), [CONFIG]: `decisions:\n  rulebook: [${rulebook}]\n` });
    await tinjau(dir, ['promote', 'ads-001', '--rule', 'Bid low.']);
    const { stdout } = await at(dir, 'read');
    expect([stdout.includes('Bid low. (ads-001)'), stdout.includes('Finished')]).toEqual([isShown, false]);
    expect(await listed(dir, 'ads-001')).toMatchObject({ status: 'done', rule: 'Bid low.' });
  });

  test('all that ended in the last three cycles, and of the rest only enough to make ten', async () => {
    const ended = (count) => log(...Array.from({ length: count }, (_, n) => entry(n + 1, { status: 'done' })));
    const finished = async (lately) => {
      const old = { date: '2026-08-15', files: { [ARCHIVE]: ended(20) } };
      const dir = makeRepo([
        old,
        { date: '2026-09-01', files: { [ARCHIVE]: ended(20 + lately) } },
        ...activity(10, 11),
      ]);
      return (await at(dir, 'read')).stdout.match(/(?<=^- ads-)\d+/gm).map(Number);
    };
    expect(await finished(12)).toEqual([32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21]);
    expect(await finished(2)).toEqual([22, 21, 20, 19, 18, 17, 16, 15, 14, 13]);
  });

  test('default-months counts from the date, or else from the commit', async () => {
    const undated = { 'doc/adr/0002-cache.md': '# Cache pages\n\nThey are slow.\n' };
    const dir = makeRepo([{ date: '2026-06-10', files: { ...nygardFile(1), ...undated, [LOG]: log(entry(1)) } }]);
    expect(await review(dir)).toMatchObject({ overdue: [], dueNow: [] });
    writeFiles(dir, { [CONFIG]: 'review:\n  default-months: 6\n' });
    expect(await review(dir)).toMatchObject({
      overdue: [{ id: 'adr-0001', review: '2026-09' }],
      dueNow: [{ id: 'adr-0002' }],
    });
  });

  test('a chain of keeps is one decision', async () => {
    const dir = repoWith({ [LOG]: log(entry(1)) });
    await at(dir, 'note', 'ads-001', 'Early days.');
    await at(dir, 'keep', 'ads-001', '--review', '+1m', '--because', 'It works.', '--expect', 'Twenty leads a month.');
    await at(dir, 'keep', 'ads-002', '--review', '+2m', '--because', 'It still works.');
    const { stdout } = await tinjau(dir, ['why', 'ads-001']);
    expect(stdout.match(/^ads-.*/gm)).toEqual([expect.stringMatching(/^ads-003 {2}2026-09-01/)]);
    expect(stdout).toMatch(
      /ads-001, then ads-002, then ads-003[^]*Twenty leads.*\n.*Until 2026-12-25: A lead[^]*Early days/,
    );
    expect((await at(dir, 'read')).stdout).not.toContain('Finished');
  });

  test('a credential is masked for people, exact in JSON, and never searched', async () => {
    const value = ['k4Tn', '9wQe', '27Hb'].join('');
    const dir = repoWith({ [LOG]: log(entry(1, { title: `Open the feed with ${value}`, review: '2026-10' })) });
    await tinjau(dir, ['memory', 'set', 'vault', '--category', 'credentials', '--tags', 'vault', value]);
    commitAll(dir);
    for (const args of [['read'], ['list'], ['review', '--today', TODAY], ['why', 'feed']])
      expect((await tinjau(dir, args)).stdout).toContain('Open the feed with [secret]');
    expect((await listed(dir, 'ads-001')).title).toContain(value);
    expect((await tinjau(dir, ['why', 'vault'])).stdout).toContain('No decision');
  });
});

test('the demo tells its story', () => {
  const printed = execFileSync(process.execPath, ['docs/demo/run.mjs', CLI], { encoding: 'utf8', stdio: 'pipe' });
  expect(printed).toMatch(
    /1 of 2[^]*Cancel condition met[^]*\$58 for October[^]*Expectation missed[^]*decision-edited[^]*outcome: +missed/,
  );
});
