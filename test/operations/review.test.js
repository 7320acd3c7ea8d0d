import { describe, expect, test } from 'vitest';
import { cycleStart } from '../../src/core/review/cycles.ts';
import { tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { git, makeRepo, readFile } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, LOG, log, receipt } from '../support/samples.js';

const august = (n, fields) => entry(n, { date: '2026-08-10', ...fields });
const written = (...entries) => ({ date: '2026-08-10', files: { [LOG]: log(...entries) } });
const both = written(august(1), august(2));
const inOctober = (commit) => [both, ...activity(9), { date: '2026-10-05', ...commit }, ...activity(11)];
const review = (dir, today = TODAY) => tinjauJson(dir, ['review', '--today', today]);
const newFiles = (dir) => git(dir, 'ls-files', '--others').split('\n').filter(Boolean);

describe.concurrent('review', () => {
  test('an entry is overdue from the day after its month, unless it has ended or is archived', async () => {
    const dir = makeRepo([
      {
        files: {
          [LOG]: log(august(1, { review: '2026-11' }), august(2, { review: '2026-09', status: 'done' })),
          [ARCHIVE]: log(august(3, { review: '2026-09' })),
        },
      },
    ]);
    expect((await review(dir, '2026-11-30')).overdue).toEqual([]);
    expect(await review(dir, '2026-12-01')).toMatchObject({
      status: 0,
      version: 1,
      overdue: [{ id: 'ads-001', review: '2026-11', path: LOG }],
    });
  });

  const ALL = [{ path: LOG, ids: ['ads-001', 'ads-002'], wholeLog: true }];
  const SECOND = [{ path: LOG, ids: ['ads-002'], wholeLog: false }];
  test.each([
    ['three busy months', inOctober({}), ALL],
    ['an idle month between', [both, ...activity(9, 11, 12)], []],
    ['a receipt', inOctober({ files: receipt('2026-10-05', 'ADS-1') }), SECOND],
    ['a receipt from the month it was written in', inOctober({ files: receipt('2026-08-31', 'ads-001') }), ALL],
    ['a receipt from the future', inOctober({ files: receipt('2026-12-26', 'ads-001') }), ALL],
    ['a broken receipt', inOctober({ files: { '.tinjau/reads/x.json': 'null' } }), ALL],
    ['a commit that cites it', inOctober({ message: 'Lower the bid (ads-001)\n\nNot ads-0020.' }), SECOND],
    ["a commit of Tinjau's own", inOctober({ message: 'Keep ads-001\n\nTinjau-Command: x' }), ALL],
    [
      'a decision that cites it',
      inOctober({ files: { [ARCHIVE]: log(entry(3, { date: '2026-10-01', why: 'See ads-001.', status: 'done' })) } }),
      SECOND,
    ],
    [
      'a worklog that cites it',
      inOctober({ files: { '.tinjau/worklog/a.md': '## [2026-10-05T08:00:00Z] start\nAs ads-001 says.\n' } }),
      SECOND,
    ],
    ['reads recorded only lately', inOctober({ files: { [CONFIG]: 'reads:\n  since: 2026-09\n' } }), []],
    ['quarters for cycles', inOctober({ files: { [CONFIG]: 'reads:\n  cycle: quarter\n  cycles: 1\n' } }), []],
  ])('unread, with %s', async (_, history, unread) => expect((await review(makeRepo(history))).unread).toEqual(unread));

  test('a log that cannot be read is named, and the review is not whole', async () => {
    const dir = makeRepo([{ files: { [LOG]: Buffer.from([0xff]) } }]);
    expect(await review(dir)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('decisions/ads.md is not UTF-8'),
    });
  });
});

test.each([
  ['2027-01-03', 'week', '2026-12-28'],
  ['2027-01-04', 'week', '2027-01-04'],
  ['2026-12-31', 'quarter', '2026-10-01'],
  ['2026-04-01', 'quarter', '2026-04-01'],
])('%s is in the %s from %s', (date, cycle, start) => expect(cycleStart(date, cycle)).toBe(start));

describe.concurrent('read', () => {
  const read = (dir, today, ...args) => tinjau(dir, ['read', '--today', today, ...args]);

  test('prints and marks the entries, and writes one receipt a cycle', async () => {
    const dir = makeRepo([written(august(1, { review: '2026-10' }), august(2)), ...activity(9, 10, 11)]);
    const { stdout } = await read(dir, TODAY);
    expect(stdout).toContain(`${august(1, { review: '2026-10' })}(decisions/ads.md:3; OVERDUE`);
    await read(dir, '2026-12-31');
    const [path, ...more] = newFiles(dir);
    expect([JSON.parse(readFile(dir, path)), more]).toEqual([
      { version: 1, date: TODAY, ids: ['ads-001', 'ads-002'] },
      [],
    ]);
    expect((await review(dir)).unread).toEqual([]);
    await read(dir, '2027-01-01');
    expect(newFiles(dir)).toHaveLength(2);
  });

  test('takes a domain or a path, and gives the outcomes of all that ended lately', async () => {
    const ended = Array.from({ length: 12 }, (_, n) => entry(10 + n, { status: 'cancelled' }));
    const dir = makeRepo([
      {
        files: {
          [LOG]: log(entry(1)),
          [ARCHIVE]: log(...ended),
          'decisions/brand.md': log(entry(2, { id: 'brand-1' })),
        },
      },
    ]);
    const { stdout } = await read(dir, TODAY, 'ADS');
    expect(stdout.match(/^- ads-\d+.*: cancelled$/gm)).toHaveLength(12);
    expect(stdout).not.toMatch(/brand-1/);
    expect((await read(`${dir}/decisions`, TODAY, 'ads.md')).stdout).toBe(stdout);
  });

  test.each([0, 60, 400, 700])(
    'fits a budget of %i bytes, overdue first, and records only what it printed whole',
    async (budget) => {
      const dir = makeRepo([
        written(august(1, { why: 'Kata 日本. '.repeat(90) }), august(2), august(3, { review: '2026-10' })),
      ]);
      const { stdout } = await read(dir, TODAY, '--budget', String(budget));
      const shown = [...stdout.matchAll(/^id: (.*)/gm)].map(([, id]) => id);
      expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(budget);
      expect(shown).toEqual({ 400: ['ads-003'], 700: ['ads-003', 'ads-002'] }[budget] ?? []);
      expect(newFiles(dir).flatMap((path) => JSON.parse(readFile(dir, path)).ids)).toEqual(shown);
    },
  );
});
