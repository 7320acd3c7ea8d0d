import { expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { makeRepo, readFile } from '../support/repos.js';
import { addArguments, ARCHIVE, CONFIG, entry, log, step, WORKLOG } from '../support/samples.js';

const failure = 'Failed with exit status 3: impor tablet\n\nimpor: command not found';
const files = {
  [CONFIG]: 'language: id\n',
  [ARCHIVE]: log(entry(1, { status: 'done' }), entry(2, { status: 'done' }).replace('decision |', 'Keputusan |')),
  'docs/adr/0001-use-postgres.md': '# 1. Use Postgres\n\nDate: 2026-01-05\n\n## Status\n\nDeprecated\n',
  [WORKLOG]: step(1, 'start', 'Impor data tablet.') + step(2, 'error', failure),
};
const ENGLISH = /Failed with|not found|\berror\b/;

test('what Tinjau stores in English is shown in Indonesian, and stays as it is in JSON', async () => {
  const dir = makeRepo([{ files }]);
  for (const command of [
    ['read'],
    ['task', 'list'],
    ['task', 'show', 'import-7'],
    ['why', 'impor'],
    ['tried', 'Impor tablet'],
  ]) {
    const { stdout } = await tinjau(dir, command);
    expect(stdout).toMatch(/Gagal dengan kode 3: impor tablet\s+impor: perintah tidak ditemukan/);
    expect(stdout).not.toMatch(ENGLISH);
  }
  expect((await tinjau(dir, ['outcomes'])).stdout).toMatch(/keputusan +0 +0 +0 +3/);
  await tinjau(dir, ['report']);
  const shown = readFile(dir, 'tinjau-report.html').replace(/<(style|script)>[^]*?<\/\1>|<[^>]*>/g, '\n');
  expect(shown).toContain('Gagal dengan kode 3');
  expect(shown).not.toMatch(/Failed with|\bdecision\b/);
  expect((await tinjauJson(dir, ['task', 'show', 'import-7'])).lastError).toBe(failure);
});

test('a first decision is written in the language of the config', async () => {
  const dir = makeRepo([{ files: { [CONFIG]: 'language: id\n' } }]);
  await tinjau(dir, addArguments('kopi'));
  expect(readFile(dir, 'keputusan/kopi.md')).toMatch(/\] keputusan \|[^]*batal kalau:/);
});
