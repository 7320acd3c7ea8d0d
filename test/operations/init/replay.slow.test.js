import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { tinjau } from '../../support/cli.js';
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

  test('it offers amendments, living records and a review month, and sets none', async () => {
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
