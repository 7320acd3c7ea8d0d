import { expect, test } from 'vitest';
import { tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { git, makeRepo, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const WATCH = '"Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months';
const clicks = (month, count) => ({
  [`data/2026-${month}.csv`]: Buffer.from(`\ufeffName\tClicks\nBrand\t${count}\n`, 'utf16le'),
});
const watch = (dir, ...args) => tinjau(dir, ['watch', 'ads-001', ...args, '--today', TODAY]);

test('a watch is said back, is met by an export that is not committed yet, and is turned off', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)), ...clicks(10, 90) } }]);
  expect((await watch(dir, WATCH)).stdout).toContain('90 for October 2026, from the row "Brand" (data/2026-10.csv:2).');
  writeFiles(dir, clicks(11, 80));
  expect((await watch(dir)).stdout).toContain('Met: 90 for October 2026, 80 for November 2026.');
  const { watches } = await tinjauJson(dir, ['review', '--today', TODAY]);
  expect(watches).toMatchObject([{ id: 'ads-001', path: LOG, watch: WATCH, state: 'met', reason: null, streak: 2 }]);
  expect(watches[0].readings[1]).toEqual({
    period: '2026-11',
    value: 80,
    holds: true,
    path: 'data/2026-11.csv',
    line: 2,
  });
  expect((await watch(dir, '--off')).status).toBe(0);
  expect(await watch(dir)).toMatchObject({ status: 2, stderr: expect.stringContaining('has no watch') });
});

test('what does not parse is refused, and ignored files and links are not read', async () => {
  const files = { [LOG]: log(entry(1)), '.gitignore': 'data/\n', 'link.csv': { linkTo: 'data/2026-11.csv' } };
  const dir = makeRepo([{ files }]);
  writeFiles(dir, clicks(11, 80));
  expect((await watch(dir, 'When it feels slow.')).status).toBe(2);
  expect(git(dir, 'status', '--porcelain')).toBe('');
  expect(await watch(dir, WATCH)).toMatchObject({ status: 0, stderr: expect.stringContaining('No file matches') });
  expect((await watch(dir, '"Clicks" in `link.csv` > 1')).stderr).toContain('symbolic link');
});

test('a sentence is named, tried on the past, and refused for a column that the files lack', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)) } }]);
  const review = async () => (await tinjau(dir, ['review', '--today', TODAY])).stdout;
  expect(await review()).not.toContain('Nothing checks');
  writeFiles(dir, { ...clicks('07', 90), ...clicks('08', 80) });
  expect(await review()).toContain('Nothing checks the cancel condition of ads-001.');
  expect((await watch(dir, WATCH, '--dry-run')).stdout).toMatch(/Met: 90 for July 2026[^]*Nothing was stored/);
  for (const args of [[WATCH.replace('Clicks', 'Click')], [WATCH.replace(' for', ' or "Clix" > 1 for'), '--dry-run']])
    expect(await watch(dir, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nearest is "Clicks"'),
    });
  expect(git(dir, 'status', '--porcelain')).toBe('?? data/');
});

test('watch says what it replaces, and cancel what it ends and records', async () => {
  const expected = '"Clicks" of "Brand" in `data/*.csv` is above 100 by 2026-11-30';
  const dir = makeRepo([{ files: { [LOG]: log(entry(1, { 'cancel if': WATCH })), ...clicks(11, 80) } }]);
  expect((await watch(dir, WATCH.replace('100', '50'))).stdout).toContain(`earlier condition (${WATCH})`);
  expect((await watch(dir, '--expect', expected)).stdout).toContain(
    'Missed. It did not come true by 30 November 2026: 80 for November',
  );
  expect((await tinjau(dir, ['read', '--today', TODAY])).stdout).toMatch(/^Expectations that were missed.*\n- ads-001/);
  const { stdout } = await tinjau(dir, ['cancel', 'ads-001', '--today', TODAY]);
  expect(stdout).toMatch(/Its watch ends \(.*50.*\n.*checked no more.*\n.*outcome is noted as missed/);
  expect((await tinjauJson(dir, ['outcomes'])).logs).toMatchObject([{ missed: 1 }]);
});

test.each([
  ['is at least 80', { met: 1, missed: 0, unjudged: 0 }],
  ['is at least 99 by 2026-11-30', { met: 0, missed: 1, unjudged: 0 }],
  ['is at least 99 by 2027-06-30', { met: 0, missed: 0, unjudged: 1 }],
])('promote records the outcome of an expectation that it %s', async (test, tally) => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)), ...clicks(10, 90), ...clicks(11, 80) } }]);
  await watch(dir, '--expect', `"Clicks" of "Brand" in \`data/*.csv\` ${test}`);
  await tinjau(dir, ['promote', 'ads-001', '--rule', 'Always bid on the brand.', '--today', TODAY]);
  expect((await tinjauJson(dir, ['outcomes'])).logs).toMatchObject([tally]);
});
