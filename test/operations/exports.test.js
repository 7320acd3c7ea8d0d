import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { hasExports } from '../../src/operations/exports/find.ts';
import { openRepo } from '../../src/repo/git.ts';
import { commitTree, workTree } from '../../src/repo/tree.ts';
import { git, makeRepo, scratchFolder, writeFiles } from '../support/repos.js';
import { ask, lines, treeOf } from '../support/series.js';

const report = (month, cost) => lines(`Periode: ${month} 2026`, 'Name,Cost', `Brand,${cost}`);
const history = (...versions) => makeRepo(versions.map((files, n) => ({ date: `2026-0${n + 1}-03`, files })));
const overwritten = (...texts) => history(...texts.map((text) => ({ 'ads.csv': text })));
const now = async (dir, asked) => ask(workTree(await openRepo(dir)), { files: '**/*.csv', ...asked });

function shallowClone(dir) {
  const clone = join(scratchFolder(), 'clone');
  git(dir, 'clone', '--quiet', '--depth=1', pathToFileURL(dir).href, clone);
  return clone;
}

describe.concurrent('a file that is overwritten', () => {
  test('gives its earlier versions, and a correction replaces what it corrects', async () => {
    const dir = overwritten(report('Sep', 1), report('Okt', 20), report('Okt', 2), report('Nov', 3));
    const { figures, slices } = await now(dir);
    expect(figures).toEqual({ '2026-09': 1, '2026-10': 2, '2026-11': 3 });
    expect(slices.map(({ cells }) => cells.at(0).commit)).toEqual([
      ...['HEAD~3', 'HEAD~1'].map((name) => git(dir, 'rev-parse', name)),
      null,
    ]);

    writeFiles(dir, { 'ads.csv': report('Des', 4) });
    expect(Object.values((await now(dir)).figures)).toEqual([1, 2, 3, 4]);
    const earlier = commitTree(await openRepo(dir), git(dir, 'rev-parse', 'HEAD~2'));
    expect(Object.values((await ask(earlier, { files: 'ads.csv' })).figures)).toEqual([1, 20]);
  });

  test('does not bring back a row that was removed from the days that it still covers', async () => {
    const leads = (...days) => lines('Date,Name', ...days.map((day) => `2026-11-${day},Lead ${day}`));
    const { figures } = await now(overwritten(leads('02', '05', '09'), leads('02', '09', '11')), {
      column: null,
      rows: 'each',
    });
    expect(Object.keys(figures)).toEqual(['2026-11-02', '2026-11-09', '2026-11-11']);
  });

  test('is dated by the filters of its own time', async () => {
    const download = (range, cost) => ({
      'Pages.csv': `Page,Cost\n/a/,${cost}\n`,
      'Filters.csv': `Filter,Value\nDate,${range}\n`,
    });
    const dir = history(download('1 - 31 Oct 2026', 1), download('1 - 30 Nov 2026', 2));
    expect((await now(dir)).figures).toEqual({ '2026-10': 1, '2026-11': 2 });
  });

  test('keeps its past when it is moved', async () => {
    const dir = history(
      { 'a.csv': report('Okt', 1) },
      { 'a.csv': report('Nov', 2) },
      { 'a.csv': null, 'kiln/a.csv': report('Nov', 2) },
    );
    expect((await now(dir)).figures).toEqual({ '2026-10': 1, '2026-11': 2 });
  });

  test('says so where a broken version leaves a hole, and only there', async () => {
    expect((await now(overwritten(report('Sep', 1), '"open', report('Nov', 3)))).unread).toMatchObject([
      { period: { start: '2026-10-01', end: '2026-10-31' } },
    ]);
    expect((await now(overwritten(report('Okt', 1), '"open', report('Nov', 3)))).unread).toEqual([]);
  });

  test('has an unknown past in a shallow clone', async () => {
    const { unread, why } = await now(shallowClone(overwritten(report('Okt', 1), report('Nov', 2))));
    expect([unread[0].period.end, why]).toEqual(['2026-10-31', expect.stringContaining('--unshallow')]);
  });
});

test.concurrent('an undated figure has the day on which its file last changed', async () => {
  const dir = history({ 'a.csv': 'Cost\n1\n' }, { 'a.csv': 'Cost\n2\n' }, { 'a.csv': null, 'b.csv': 'Cost\n2\n' });
  expect(await now(dir)).toMatchObject({ figures: { undated: 2 }, changed: '2026-02-03' });
  expect((await now(shallowClone(dir))).fault).toBe('export.shallow');
  writeFiles(dir, { 'b.csv': 'Cost\n3\n' });
  expect(await now(dir)).toMatchObject({ figures: { undated: 3 }, changed: null });
});

test.concurrent('a repository with no commit has its exports read', async () => {
  const dir = scratchFolder();
  git(dir, 'init', '--quiet');
  writeFiles(dir, { 'a.csv': 'Cost\n1\n' });
  expect(await now(dir)).toMatchObject({ value: 1, changed: null });
});

test.each([
  ['kiln/data/2026-11.xlsx', true],
  ['test/fixtures/a.csv', false],
  ['package.json', false],
])('%s is an export: %s', async (path, has) => expect(await hasExports(treeOf({ [path]: '' }))).toBe(has));
