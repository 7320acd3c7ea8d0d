import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { commitAll, git, makeRepo } from '../support/repos.js';

// What users stored in format version 1 must open whole in every later release. Neither the sample nor these
// expectations may change.
describe.concurrent('a repository in format version 1', () => {
  let dir;
  beforeAll(() => {
    dir = makeRepo([{ date: '2026-11-15' }, { date: '2026-12-15' }]);
    cpSync(join(import.meta.dirname, '../samples/v1'), dir, { recursive: true });
    git(dir, 'switch', '--create', 'work');
    commitAll(dir);
  });

  test('passes the gate, with its config', async () => {
    const { findings, checked } = await tinjauJson(dir, ['check', '--all', '--today', '2027-01-01']);
    expect(findings).toEqual([]);
    expect(checked).toMatchObject({ logs: 6, entries: 8, changelogs: 1, releases: 1 });
    expect((await tinjau(dir, ['check', '--today', '2027-01-01'])).status).toBe(0);
  });

  test('has all its decisions', async () => {
    const { entries } = await tinjauJson(dir, ['list', '--all']);
    expect(entries.map(({ id, title, date, status, archived }) => [id ?? title, date, status, archived])).toEqual([
      ['Ship on Tuesdays', '2026-08-02', 'active', false],
      ['Keep one warehouse', '2026-05-29', 'active', false],
      ['ads-001', '2026-06-02', 'superseded', true],
      ['ads-002', '2026-06-16', 'done', true],
      ['ads-003', '2026-11-02', 'active', false],
      ['HARGA-2', '2026-11-02', 'cancelled', true],
      ['HARGA-1', '2026-07-01', 'active', false],
      ['adr-0001', '2026-04-01', 'active', false],
    ]);
    expect(entries[2].supersededBy).toBe('ads-003');
    expect(entries[4].why).toBe(
      'No conversions came from 5,200 impressions.\nKept from ads-001 on 2026-11-02: The report said\nstatus: fine',
    );
    expect(entries[6]).toMatchObject({
      kind: 'koreksi',
      title: 'Bulatkan harga ke bawah',
      why: 'Pembeli ragu pada harga ganjil.',
      expect: 'Keranjang yang ditinggal turun 5%.',
      review: '2027-03',
      cancelIf: 'Margin turun di bawah 20%.',
      paths: ['src/harga/**'],
    });
    expect((await tinjau(dir, ['why', 'ads-002'])).stdout).toContain('Show no ads on tablets.');
  });

  test('has its receipts, so that only what they leave out is unread', async () => {
    const { overdue, unread } = await tinjauJson(dir, ['review', '--today', '2027-01-01']);
    expect(overdue.map(({ id }) => id)).toEqual(['adr-0001']);
    expect(unread.flatMap(({ ids }) => ids)).toEqual(['HARGA-1', 'adr-0001']);
  });

  test('has its tasks and memories', async () => {
    const shown = async (...args) => (await tinjau(dir, args)).stdout;
    expect(await shown('task', 'list')).toMatch(/tax +open[^]*import-7 +complete/);
    expect(await shown('task', 'show', 'import-7')).toMatch(
      /error\s+It printed:\s+## \[2026-01-01T00:00:00Z\] close\s+row 4,100[^]*Skip the first row/,
    );
    expect(await shown('memory', 'get', 'header-rows')).toMatch(/mistake, high.*csv, import[^]*two header rows/);
  });
});
