import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../../support/cli.js';
import { bulleted, FREE_LOG, freeConfig, freeEntry, freeLog, madr, nygard, nygardFile } from '../../support/records.js';
import { git, makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { CONFIG } from '../../support/samples.js';

const ONE = 'doc/adr/0001-queue-1.md';
const FIELDS = ['--title', 'T', '--why', 'W', '--expect', 'E', '--review', '+3m', '--cancel-if', 'The lease expires'];

describe.concurrent('commands on records', () => {
  test.each([
    ['done', nygard(1), nygard(1, { status: 'Deprecated' })],
    ['cancel', madr('status: accepted'), madr('status: deprecated')],
    ['cancel', bulleted('proposed'), bulleted('rejected')],
  ])('%s changes the status alone, and passes the gate (%#)', async (command, before, after) => {
    const dir = makeRepo([{ files: { [ONE]: before } }]);
    for (let run = 0; run < 2; run += 1) expect((await tinjau(dir, [command, 'ADR-1'])).status).toBe(0);
    expect(readFile(dir, ONE)).toBe(after);
    expect(git(dir, 'status', '--short')).toBe(`M ${ONE}`);
    expect((await tinjauJson(dir, ['check'])).findings).toEqual([]);
  });

  test.each([
    [['keep', 'adr-1', '--review', '+3m', '--because', 'It holds'], '`keep` does not apply'],
    [['promote', 'adr-1', '--rule', 'Use tables'], '`promote` does not apply'],
    [['retire', 'adr'], '`retire` does not apply'],
    [['add', 'adr', ...FIELDS], '`add` does not apply'],
    [['add', 'ads', ...FIELDS, '--supersedes', 'adr-1'], '`add --supersedes` does not apply'],
    [['done', 'adr-2'], 'not accepted yet'],
    [['add', FREE_LOG, ...FIELDS], 'free-form log'],
    [['retire', FREE_LOG], 'free-form log'],
    [['done', 'Cache page 1'], 'free-form log'],
  ])('%j says that it does not apply', async (args, said) => {
    const config = freeConfig()[CONFIG] + '    - decisions/*.md\n';
    const files = { ...nygardFile(1), ...nygardFile(2, { status: 'Draft' }), [FREE_LOG]: freeLog(freeEntry(1)) };
    const dir = makeRepo([{ files: { ...files, [CONFIG]: config } }]);
    expect(await tinjau(dir, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
    expect(git(dir, 'status', '--short')).toBe('');
  });

  test('resolve gives a new record the next number, after a clean merge too', async () => {
    const theirs = nygardFile(1, { title: 'Other' }, 'other');
    const dir = makeRepo([
      {},
      { branch: 'work', files: theirs },
      { files: nygardFile(1) },
      { merge: 'work', files: theirs },
    ]);
    expect((await tinjau(dir, ['resolve'])).stdout).toContain('"Other" is now adr-0002');
    expect(git(dir, 'ls-files', 'doc').split('\n')).toEqual([ONE, 'doc/adr/0002-other.md']);
    expect(readFile(dir, 'doc/adr/0002-other.md')).toBe(nygard(1, { title: 'Other' }).replace('# 1.', '# 2.'));
  });

  test('restore brings back the accepted words, with the latest status and the links gained', async () => {
    const links = '\n\nAmended by [2. B](0002-queue-2.md)';
    const dir = makeRepo([
      { files: { [ONE]: nygard(1, { status: 'Proposed' }).replace('400', '4') } },
      { files: nygardFile(1) },
      { files: nygardFile(1, { status: `Accepted${links}` }) },
      { files: { [ONE]: nygard(1, { status: `Deprecated${links}` }).replace('400', '40') } },
    ]);
    expect((await tinjau(dir, ['restore', 'adr-0001'])).status).toBe(0);
    expect(readFile(dir, ONE)).toBe(nygard(1, { status: `Deprecated${links}` }));
    expect((await tinjauJson(dir, ['check'])).findings).toEqual([]);
  });

  test('restore brings back a lost record whose id has passed to another of its day', async () => {
    const [first, second] = ['docs/adr/20260402-a.md', 'docs/adr/20260402-b.md'];
    const dir = makeRepo([{ files: { [first]: bulleted(), [second]: bulleted('accepted', 'Mail them') } }]);
    writeFiles(dir, { [first]: null });
    await tinjau(dir, ['restore', (await tinjauJson(dir, ['check'])).findings[0].id]);
    expect(git(dir, 'status', '--short')).toBe('');
  });

  test('init finds folders of records and free-form logs, with their order, and starts no log', async () => {
    const files = {
      ...nygardFile(1),
      ...nygardFile(2, {}, 'b', 'packages/shop/docs/adr'),
      ...nygardFile(3, {}, 'c', 'integration-tests/docs/adr'),
      [FREE_LOG]: freeLog(freeEntry(2), freeEntry(1)),
      '.team/decisions.md': freeLog('## Web\n', freeEntry(3).replace('##', '###')),
      'notes/diary.md': freeLog('## 2026-05-01\nRain.\n'),
    };
    const dir = makeRepo([{ files }]);
    await tinjau(dir, ['init']);
    expect(readFile(dir, CONFIG)).toContain('{ path: "DECISIONS.md", style: free, order: newest-first }');
    expect(new Set((await tinjauJson(dir, ['list'])).entries.map(({ path }) => path))).toEqual(
      new Set([ONE, 'packages/shop/docs/adr/0002-b.md', FREE_LOG, '.team/decisions.md']),
    );
    expect((await tinjauJson(dir, ['check'])).findings.filter(({ level }) => level === 'error')).toEqual([]);
    expect((await tinjau(dir, ['init'])).stdout).not.toContain('decisions.logs');
  });
});
