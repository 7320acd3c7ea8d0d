import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gate, tinjau, tinjauJson } from '../support/cli.js';
import { commitAll, git, makeRepo, scratchFolder, writeFiles } from '../support/repos.js';
import { CONFIG } from '../support/samples.js';
import { CODE, record, RECORDS } from '../support/ties.js';

const base = { ...RECORDS, ...CODE };
const PRICE = { 'src/price.js': '// ADR-2.\nexport const round = Math.floor;\n' };
const idsOf = ({ related }) => related.map(({ id }) => id);

describe.concurrent('a check', () => {
  test('gives the related decisions with their reasons, as no findings', async () => {
    const { dir, related, findings } = await gate({ base, head: PRICE });
    const path = 'docs/adr/0002-store-money-as-cents.md';
    expect(related).toEqual([
      { id: 'adr-0002', title: 'Store money as cents', path, because: 'src/price.js:1 cites it.' },
    ]);
    expect(findings).toEqual([]);
    expect((await tinjau(dir, ['check'])).stdout).toContain(
      `Related decisions\n  adr-0002  Store money as cents  ${path}\n`,
    );
  });

  test('shows none that the change adds, none for a lock file, and none where the config says so', async () => {
    const added = { 'docs/adr/0005-b.md': record('Paint it blue', 'In src/banner.js.'), 'src/banner.js': '// ADR-5\n' };
    expect(idsOf(await gate({ base, head: { ...added, 'src/queue/yarn.lock': 'ADR-2\n' } }))).toEqual([]);
    expect(idsOf(await gate({ base: { ...base, [CONFIG]: 'decisions:\n  related: false\n' }, head: PRICE }))).toEqual(
      [],
    );
  });

  test('reads new files and odd names in the work tree, whatever git is set to print', async () => {
    const dir = makeRepo([{ files: { ...base, 'src/é [a].js': 'a\n\n\n' } }]);
    for (const name of ['diff.noprefix', 'diff.suppressBlankEmpty', 'log.showSignature'])
      git(dir, 'config', name, 'true');
    git(dir, 'config', 'color.ui', 'always');
    writeFiles(dir, { 'src/é [a].js': 'a\n\n\n\r\n// ADR-3\r\n', 'new.js': '\ufeff// ADR 3\n' });
    const { findings } = await tinjauJson(dir, ['check', '--base', 'HEAD']);
    expect(findings.map(({ path, line }) => `${path}:${line}`)).toEqual(['new.js:1', 'src/é [a].js:5']);
  });

  test('finds no citation in a binary, a huge file or a link, committed or not', async () => {
    const dir = makeRepo([{ files: base }]);
    writeFiles(dir, { 'a.bin': '\0 ADR-3\n', 'huge.js': `// ADR-3\n${'x\n'.repeat(400_000)}` });
    symlinkSync('src/price.js', join(dir, 'link.js'));
    expect(await tinjauJson(dir, ['check', '--base', 'HEAD'])).toMatchObject({ findings: [], related: [] });
    commitAll(dir);
    expect(await tinjauJson(dir, ['check', '--base', 'HEAD^', '--head', 'HEAD'])).toMatchObject({
      findings: [],
      related: [],
    });
  });

  test('has history and the old lines in a depth-1 clone', async () => {
    const origin = makeRepo([
      { files: base },
      { files: { 'src/banner.js': 'red\n' }, message: 'Show prices\n\nAs ADR-4 asks.\n' },
      { branch: 'work', files: { 'src/banner.js': 'blue\n', ...PRICE } },
    ]);
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
    const dir = scratchFolder();
    git(dir, 'clone', '--quiet', '--depth=1', '--no-single-branch', `file://${origin}`, '.');
    const report = await tinjauJson(dir, ['check', '--base', 'origin/main', '--head', 'origin/work']);
    expect(idsOf(report).sort()).toEqual(['adr-0002', 'adr-0004']);
  });

  test('keeps its verdict, with a note, where an old file cannot be read', async () => {
    const dir = makeRepo([{ files: RECORDS }]);
    commitAll(dir, CODE);
    const oid = git(dir, 'rev-parse', 'HEAD:src/price.js').trim();
    commitAll(dir, PRICE);
    rmSync(join(dir, '.git/objects', oid.slice(0, 2), oid.slice(2)));
    const { status, stdout } = await tinjau(dir, ['check', '--base', 'HEAD^', '--head', 'HEAD']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('The changed lines could not be read')]);
  });
});

test('why takes a file or a folder, from any folder', async () => {
  const dir = makeRepo([{ files: base }]);
  const told = async (from, query) =>
    (await tinjau(join(dir, from), ['why', query])).stdout.match(/^adr-\d+|(?<=related: +)\S.*/gm);
  expect(await told('src', 'price.js')).toEqual(['adr-0002', 'src/price.js:1 cites it.']);
  expect(await told('.', 'src/queue/new.js')).toEqual([
    'adr-0001',
    'It names src/queue, which holds src/queue/new.js.',
  ]);
  expect(await told('.', 'src/')).toEqual(expect.arrayContaining(['adr-0001', 'adr-0002']));
  expect(await told('.', 'src/banner.js')).toBeNull();
});

test('a review shows drift, and a note answers what is gone', async () => {
  const dir = makeRepo([
    { date: '2026-03-02', files: { ...base, 'src/old.js': '// See ADR-0003.\n', 'logo.png': '\0ADR-3' } },
    { date: '2026-10-01', files: { 'src/queue/worker.js': null } },
  ]);
  const cited = { id: 'adr-0003', kind: 'cited-after-end', paths: ['src/old.js'] };
  expect((await tinjauJson(dir, ['review'])).drift).toEqual([
    { id: 'adr-0001', kind: 'paths-gone', paths: ['src/queue'] },
    cited,
  ]);
  expect((await tinjau(dir, ['review'])).stdout).toMatch(
    /adr-0001.*\n.*is gone: src\/queue[^]*adr-0003.*\n.*cited in src\/old.js/,
  );
  await tinjau(dir, ['note', 'adr-0001', 'They moved to the jobs service.', '--today', '2026-12-01']);
  expect((await tinjauJson(dir, ['review'])).drift).toEqual([cited]);
});

test('a path that left git, and is ignored now, is not gone', async () => {
  const dir = makeRepo([
    { date: '2026-03-02', files: base },
    { date: '2026-10-01', files: { 'src/queue/worker.js': null, '.gitignore': 'queue/\n' } },
  ]);
  expect((await tinjauJson(dir, ['review'])).drift).toEqual([]);
  writeFiles(dir, { '.gitignore': 'dist\r\n\r\nlogs\r\n' });
  expect((await tinjauJson(dir, ['review'])).drift).toMatchObject([{ kind: 'paths-gone' }]);
});
