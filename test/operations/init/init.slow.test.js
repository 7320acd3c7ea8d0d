import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gateWorkflow, reviewWorkflow } from '../../../src/render/workflow.ts';
import { rulesAt, tinjau, tinjauJson } from '../../support/cli.js';
import { commitAll, git, makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { addArguments, changelog, CONFIG, entry, log } from '../../support/samples.js';

const WORKFLOW = '.github/workflows/tinjau.yml';

describe.concurrent('init', () => {
  test.each([
    ['en', 'decisions/general.md', 'general', 'cancel if:'],
    ['id', 'keputusan/umum.md', 'umum', 'batal kalau:'],
  ])('--lang %s starts a log that add then writes in that language', async (language, path, domain, field) => {
    const dir = makeRepo([]);
    expect((await tinjau(dir, ['init', '--lang', language, '--uses', 'acme/tinjau@v1'])).status).toBe(0);
    expect(readFile(dir, WORKFLOW)).toContain('uses: acme/tinjau@v1');
    expect(readFile(dir, CONFIG)).toMatch(/since: \d{4}-\d\d\n/);
    expect(parse(readFile(dir, CONFIG)).language ?? 'en').toBe(language);
    expect((await tinjau(dir, ['list'])).stderr).toContain(path);
    await tinjau(dir, addArguments(domain));
    await tinjau(dir, addArguments('ads'));
    expect(readFile(dir, path)).toContain(field);
    expect(readFile(dir, path.replace(domain, 'ads'))).toContain(field);
    expect(await tinjauJson(dir, ['check'])).toMatchObject({ status: 0, checked: { entries: 2 } });
  });

  test('finds logs anywhere, starts none, and changes nothing the second time', async () => {
    const minutes = '## 2026-09-01 Weekly meeting\nstatus: draft\n';
    const dir = makeRepo([
      {
        files: {
          'skills/ads [old]/log.md': log(entry(1)),
          'notes/minutes.md': minutes,
          'test/sample.md': log(entry(2)),
        },
      },
    ]);
    await tinjau(dir, ['init', '--hooks']);
    expect((await tinjauJson(dir, ['list'])).entries.map(({ path }) => path)).toEqual(['skills/ads [old]/log.md']);
    expect(existsSync(join(dir, 'decisions'))).toBe(false);
    commitAll(dir);
    const again = await tinjau(dir, ['init', '--hooks', '--strict', '--uses', 'other/tinjau@v2']);
    expect(again).toMatchObject({ status: 0, stdout: expect.stringContaining('To be strict') });
    expect(again.stdout).not.toContain('wrote');
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('lowers what the team does not meet, and later names what it has come to meet', async () => {
    const dir = makeRepo([{ message: 'Initial commit\n' }, { message: 'Added it\n' }, {}]);
    const first = await tinjau(dir, ['init']);
    expect(first.stdout).toMatch(/lowered +commit-mood is a warning\. 1 of 2 past changes/);
    expect(first.stdout).toContain('Of the last 2 changes, 0 would fail');
    expect(readFile(dir, CONFIG)).toMatch(/rules:\n {2}# 1 of 2 .*\n {2}commit-mood: warning\n$/);

    const tidy = makeRepo([{ files: { [CONFIG]: readFile(dir, CONFIG) } }, {}]);
    expect((await tinjau(tidy, ['init'])).stdout).toContain('You now meet commit-mood: 1 of 1');
    expect(readFile(tidy, CONFIG)).toBe(readFile(dir, CONFIG));
  });

  test('starts no log that git would ignore, and says so', async () => {
    const dir = makeRepo([{ files: { '.gitignore': 'decisions/\n' } }]);
    expect((await tinjau(dir, ['init'])).stdout).toMatch(/to do .*decisions\/general\.md/);
    expect(existsSync(join(dir, 'decisions'))).toBe(false);
  });

  test('names HISTORY.md, and says which changelog it cannot read', async () => {
    const files = {
      'History.md': changelog(),
      'py/CHANGELOG.rst': '1.0\n===\n',
      'web/HISTORY.md': 'We began in 2020.\n',
    };
    const dir = makeRepo([{ files }]);
    expect((await tinjau(dir, ['init'])).stdout).toMatch(/skipped .*py\/CHANGELOG\.rst/);
    expect(parse(readFile(dir, CONFIG)).changelog.files).toEqual(['**/CHANGELOG.md', 'History.md']);
  });

  test('writes no second review beside a file that has a schedule', async () => {
    const gate = gateWorkflow('acme/decisions@v1').text;
    const single = gate.replace('  merge_group:\n', "  merge_group:\n  schedule:\n    - cron: '17 3 * * 1'\n");
    const dir = makeRepo([{ files: { [WORKFLOW]: single } }]);
    await tinjau(dir, ['init']);
    expect(readdirSync(join(dir, '.github/workflows'))).toEqual(['tinjau.yml']);
    writeFiles(dir, { [WORKFLOW]: gate });
    await tinjau(dir, ['init']);
    const { path, text } = reviewWorkflow('acme/decisions@v1');
    expect(readFile(dir, path)).toBe(text);
  });

  test("has the workflow watch pushes to this repository's own default branch", async () => {
    const dir = makeRepo([{ branch: 'master' }, { branch: 'work' }]);
    await tinjau(dir, ['init']);
    expect(readFile(dir, WORKFLOW)).toContain("branches: ['master']");
  });

  test('refuses an address that would break out of the workflow', async () => {
    const dir = makeRepo([{}]);
    expect((await tinjau(dir, ['init', '--uses', 'a/b@v1\n      - run: x'])).status).toBe(2);
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('leaves a repository that passes the gate', async () => {
    const dir = makeRepo([{ files: { 'CHANGELOG.md': '# Changelog\n', 'lefthook.yml': '' } }]);
    await tinjau(dir, ['init', '--hooks', '--strict']);
    expect(rulesAt((await tinjauJson(dir, ['check'])).findings, 'error')).toEqual([]);
  });
});
