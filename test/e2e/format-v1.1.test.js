import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tinjauJson } from '../support/cli.js';
import { commitAll, git, makeRepo } from '../support/repos.js';

// Release 1.1.0 wrote the sample with its own commands, and the JSON beside it is what that release answered. Neither
// may change: a later release may only add fields.
const SAMPLE = join(import.meta.dirname, '../samples/v1.1');
const released = JSON.parse(readFileSync(`${SAMPLE}.json`, 'utf8'));

describe.concurrent('the notes, watches and outcomes that release 1.1 stored', () => {
  let dir;
  beforeAll(() => {
    dir = makeRepo([{ date: '2026-11-15' }]);
    cpSync(SAMPLE, dir, { recursive: true });
    git(dir, 'switch', '--create', 'work');
    commitAll(dir);
  });

  test('have no finding', async () => {
    const { findings, checked } = await tinjauJson(dir, ['check', '--all', '--today', '2026-12-15']);
    expect(findings).toEqual([]);
    expect(checked.entries).toBe(released.entries.length);
  });

  test('are all there, each with its own decision', async () => {
    expect((await tinjauJson(dir, ['list', '--all'])).entries).toMatchObject(released.entries);
  });

  test('give the same verdicts, from the same figures', async () => {
    const { watches } = await tinjauJson(dir, ['review', '--today', '2026-12-15']);
    expect(watches).toMatchObject(released.watches);
  });

  test('put the same reviews off', async () => {
    const { overdue } = await tinjauJson(dir, ['review', '--today', '2027-04-15']);
    expect(overdue.map(({ id }) => id)).toEqual(released.overdueInApril);
  });

  test('make the same track record', async () => {
    expect(await tinjauJson(dir, ['outcomes'])).toMatchObject(released.outcomes);
  });
});
