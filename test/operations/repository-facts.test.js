import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { git, makeRepo, scratchFolder, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const watching = (...texts) => ({ [LOG]: log(...texts.map((text, n) => entry(n + 1, { 'cancel if': text }))) });
async function verdicts(dir) {
  const { watches } = await tinjauJson(dir, ['review', '--today', TODAY]);
  return watches.sort((a, b) => a.id.localeCompare(b.id)).map(({ state, reason }) => reason ?? state);
}
const saying = (text) => expect.stringContaining(text);
const isEmpty = (folder) => `count of files in \`${folder}/**\` is 0`;
const zod = (range) => ({ 'package.json': `{\n"dependencies": { "zod": "${range}" }\n}\n` });
const ZOD = 'version of "zod" in `package.json` is at least 4';

test('no files are 0 only where there were some since the decision, and only tracked ones count', async () => {
  const files = { 'early/a.js': '1', 'old/a.js': '1', 'last/a.js': '1' };
  const dir = makeRepo([
    { date: '2020-01-01', files: { ...files, ...watching(...['early', 'old', 'last', 'odl'].map(isEmpty)) } },
    { date: '2020-02-01', files: { 'early/a.js': null } },
    { date: '2026-11-01', files: { 'old/a.js': null } },
  ]);
  writeFiles(dir, { 'last/a.js': null, 'old/scratch.js': '1' });
  expect(await verdicts(dir)).toEqual([saying('since 1 February 2020'), 'met', 'met', saying('has ever matched')]);

  const clone = scratchFolder();
  git(clone, 'clone', '--depth=1', `file://${dir}`, '.');
  expect((await verdicts(clone)).slice(1, 3)).toEqual([saying('--unshallow'), 'not-met']);
});

test('once its day has passed, a fact is read as it was then', async () => {
  const days = ['by 2026-10-31', 'by 2026-11-01', 'on 2026-11-20', 'by 2026-08-01 from 2026-01-01'];
  const dir = makeRepo([
    { date: '2026-09-01', files: { ...zod('^3'), ...watching(...days.map((day) => `${ZOD} ${day}`)) } },
    { date: '2026-11-01', files: zod('^4') },
    { date: '2026-12-01', files: zod('^3.1') },
  ]);
  expect(await verdicts(dir)).toEqual(['not-met', 'met', 'met', saying('no commit from 1 August 2026')]);
});

test('a link has no lines, and a huge file leaves open only what it could change', async () => {
  const lines = (test) => `count of lines containing "x" in \`src\` ${test}`;
  const files = { 'src/a.js': 'x\nx\n', 'src/link.js': { linkTo: 'a.js' }, 'src/huge.js': 'x' };
  const dir = makeRepo([{ files: { ...files, ...watching(lines('> 1'), lines('< 9'), lines('> 9')) } }]);
  truncateSync(join(dir, 'src/huge.js'), 21 << 20);
  expect(await verdicts(dir)).toEqual(['met', saying('src/huge.js is larger'), saying('src/huge.js is larger')]);
});

describe('watch-changed', () => {
  const CLICKS = '"Clicks" in `data/*.csv` is below 100 for 2 months';
  const clicks = (month, count) => ({ [`data/2026-${month}.csv`]: `Name,Clicks\nBrand,${count}\n` });
  const MET = { ...watching(CLICKS), ...clicks(10, 90), ...clicks(11, 80) };
  async function told(base, head) {
    const dir = makeRepo([{ files: base }, { branch: 'work', files: head }]);
    const { findings } = await tinjauJson(dir, ['check', '--base', 'main', '--head', 'work', '--today', TODAY]);
    return findings.filter(({ rule }) => rule === 'watch-changed');
  }
  const meets = (path, line) => [{ id: 'ads-001', level: 'warning', path, line, message: saying('This change meets') }];
  const quiets = (path) => [{ path, message: saying('no longer is') }];
  const record = (condition) =>
    `# Stay on zod 3\n\nDate: 2026-03-02\n\n## Status\n\nAccepted\n\n## Revisit if\n\n${condition}\n`;

  test.each([
    ['an export meets it', { ...watching(CLICKS), ...clicks(10, 90) }, clicks(11, 80), meets('data/2026-11.csv', 2)],
    [
      'a miss is edited away',
      {
        [LOG]: log(entry(1, { expect: '"Clicks" in `data/*.csv` is above 100 by 2026-11-30 from 2026-11-01' })),
        ...clicks(11, 80),
      },
      clicks(11, 180),
      [{ path: 'data/2026-11.csv', message: saying('The expectation of ads-001 was missed') }],
    ],
    ['it was met already', MET, { ...clicks(11, 70) }, []],
    ['a figure is edited', MET, { ...clicks('09', 500), ...clicks(10, 190) }, quiets('data/2026-10.csv')],
    ['an export is deleted', MET, { 'data/2026-11.csv': null }, quiets('data/2026-11.csv')],
    ['it is moved', MET, { 'data/2026-11.csv': null, 'old.csv': MET['data/2026-11.csv'] }, quiets('data/2026-11.csv')],
    [
      'the decision ends too',
      MET,
      { 'data/2026-11.csv': null, [LOG]: log(entry(1, { 'cancel if': CLICKS, status: 'cancelled 2026-12-01' })) },
      [],
    ],
    [
      'the last file goes',
      { ...watching(isEmpty('old')), 'old/a.js': '1' },
      { 'old/a.js': null },
      [{ path: 'old/a.js' }],
    ],
    [
      "an ADR's version is reached",
      { 'docs/adr/0001-zod.md': record(ZOD), ...zod('^3') },
      zod('^4'),
      [{ ...meets('package.json', 2)[0], id: 'adr-0001' }],
    ],
    [
      'a catalog reaches it',
      { ...watching(ZOD), ...zod('catalog:'), 'pnpm-workspace.yaml': 'catalog:\n  zod: ^3\n' },
      { 'pnpm-workspace.yaml': 'catalog:\n  zod: ^4\n' },
      meets('pnpm-workspace.yaml', 2),
    ],
  ])('%s', async (_, base, head, wanted) => expect(await told(base, head)).toMatchObject(wanted));

  test('a clone of one commit fetches the old files together', async () => {
    const code = (text) =>
      Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`src/${n}.js`, `${text}(${n});\n`]));
    const base = { ...watching('count of lines containing "moment" in `src/**` is 0'), ...code('moment') };
    const dir = makeRepo([{ files: base }, { files: code('dayjs') }]);
    git(dir, 'config', 'uploadpack.allowFilter', 'true');
    git(dir, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
    const clone = scratchFolder();
    git(clone, 'clone', '--depth=1', `file://${dir}`, '.');
    git(clone, 'fetch', '--unshallow', '--filter=blob:none');
    const { findings } = await tinjauJson(clone, ['check', '--base', 'HEAD^', '--head', 'HEAD', '--today', TODAY]);
    expect(findings).toMatchObject([{ rule: 'watch-changed', path: 'src/0.js' }]);
    expect(readdirSync(join(clone, '.git/objects/pack')).filter((name) => name.endsWith('.pack')).length).toBeLessThan(
      6,
    );
  });

  test('a watch that a note set is told of work that is not committed, in Indonesian too', async () => {
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)), ...zod('^3'), '.tinjau/config.yml': 'language: id\n' } }]);
    await tinjau(dir, ['pantau', 'ads-001', 'versi "zod" dalam `package.json` minimal 4']);
    writeFiles(dir, zod('^4.1'));
    const { stdout } = await tinjau(dir, ['check', '--base', 'HEAD', '--today', TODAY]);
    expect(stdout).toMatch(/syarat batal ads-001 terpenuhi[^]*Versi "zod": 4\.1\.0/);
  });
});
