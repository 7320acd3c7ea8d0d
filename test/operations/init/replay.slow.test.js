import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { tinjau } from '../../support/cli.js';
import { FREE_LOG, freeEntry, freeLog } from '../../support/records.js';
import { makeRepo, readFile } from '../../support/repos.js';
import { changelog, CONFIG } from '../../support/samples.js';

async function initOn(history, ...options) {
  const dir = makeRepo(history);
  const { stdout } = await tinjau(dir, ['init', ...options]);
  return { stdout, text: readFile(dir, CONFIG), config: parse(readFile(dir, CONFIG)) };
}

describe.concurrent('init replays history', () => {
  test('the last 100 changes and no more, strictly if asked', async () => {
    const history = [
      {},
      { message: 'Added it\n' },
      ...Array(97).fill({}),
      { message: 'Added it\n' },
      { message: 'Add it\n' },
      {},
    ];
    const [usual, strict] = await Promise.all([initOn(history), initOn(history, '--strict')]);
    expect(usual.stdout).toContain('Of the last 100 changes, 1 would fail');
    expect(usual.config.rules).toBeUndefined();
    expect(strict.stdout).toContain('Of the last 100 changes, 2 would fail');
  });

  test('with --strict, it lowers nothing', async () => {
    const history = [{ files: { 'CHANGELOG.md': changelog() } }, { message: 'Added it\n', files: { 'a.js': '' } }];
    expect(Object.values((await initOn(history, '--strict')).config.rules)).toEqual(Array(4).fill('error'));
  });

  test('a merge is one change, and changes with nothing to judge do not count', async () => {
    const { text } = await initOn([
      { files: { 'CHANGELOG.md': changelog() } },
      ...Array.from({ length: 20 }, (_, n) => ({ author: 'dependabot[bot]', files: { 'package.json': `${n}` } })),
      { branch: 'work', message: 'Added it\n', files: { 'a.js': '' } },
      { branch: 'work', message: 'Fixed it\n' },
      { branch: 'main', merge: 'work', files: { 'a.js': '' } },
    ]);
    expect(text).toMatch(/# 0 of 1 past change met changelog-missing[^]*# 0 of 1 past change met commit-mood/);
  });

  test("it exempts the team's own bot, whose commits then do not count", async () => {
    const chores = Array(12).fill({ author: 'acme-release[bot]', message: 'Released\n' });
    const { config, stdout } = await initOn([{}, {}, ...chores]);
    expect(config.commits.exempt).toEqual(['dependabot[bot]', 'renovate[bot]', 'acme-release[bot]']);
    expect(config.rules).toBeUndefined();
    expect(stdout).toContain('Commits by acme-release[bot]');
  });

  test('it sets amendments where they recur, unless it is to be strict', async () => {
    const [first, second] = [3, 4].map((day) => `\n> Update 2026-11-0${day}: page ${day} is cached.\n`);
    const history = ['', first, first + second].map((more) => ({
      files: { [FREE_LOG]: freeLog(freeEntry(1), freeEntry(2) + more) },
    }));
    const [usual, strict] = await Promise.all([initOn(history), initOn(history, '--strict')]);
    expect(usual.config.decisions.logs[0]).toMatchObject({ path: FREE_LOG, amendments: true });
    expect(usual.stdout).toMatch(/2 past changes amended[^]*So the config has `amendments: true`[^]*, 0 would fail/);
    expect(strict.config.decisions.logs[0].amendments).toBeUndefined();
  });

  test('it offers a single amendment its setting, living records and a review month, and sets none', async () => {
    const record = (more) => `# 1. Lend books\n\nDate: 2020-05-04\n\n## Status\n\nAccepted\n\n## Decision\n\n${more}\n`;
    const amended = 'Three weeks.\n\n## Amendment (2026-11-03)\n\nAtlases go out for one week.';
    const { text, config } = await initOn([
      ...['Three weeks.', amended].map((more) => ({ files: { 'docs/adr/0001-lend.md': record(more) } })),
      ...['One.', 'Two.', 'Three.', 'Four.'].map((more) => ({ files: { 'api/adr/0001-lend.md': record(more) } })),
    ]);
    expect(text).toMatch(/path: "api\/adr"\n.*\n(?: +#.*\n)+? +# living: true\n/);
    expect(text).toMatch(/path: "docs\/adr"\n.*\n(?: +#.*\n)+? +# amendments: true\n/);
    expect(text).toMatch(/2 would be due now\.\n +# default-months: 12/);
    expect(JSON.stringify(config)).not.toMatch(/amendments|living|default-months|decision-/);
  });
});
