import { describe, expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson } from '../support/cli.js';
import { GOOD_MESSAGE, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const edited = (why) => makePullRequest({ base: { [LOG]: log(entry(1)) }, head: { [LOG]: log(entry(1, { why })) } });
const ESCAPE = '\u001b';

describe.concurrent('in a terminal', () => {
  test('a finding has its rule, place, source line, word diff and fix', async () => {
    const { stdout } = await tinjau(edited('We got 1 leads from 52 views.'), ['check']);
    expect(stdout.split('\n')).toEqual([
      'error[decision-edited] ads-001 was edited.',
      '  --> decisions/ads.md:5',
      '  5 | why: We got 1 leads from 52 views.',
      '  diff: … got 1 leads from [-5,200-] {+52+} views.',
      expect.stringMatching(/^ {2}fix: .*tinjau restore ads-001/),
      '  fix: `tinjau check --fix` can mend this.',
      '',
      '1 error, 0 warnings. Checked 1 entry in 1 log, 0 releases in 0 changelogs, and 1 commit.',
      '',
    ]);
  });

  test('the check of a message does not speak of logs, which it has not read', async () => {
    const dir = edited('Else.');
    writeFiles(dir, { message: GOOD_MESSAGE });
    const { stdout } = await tinjau(dir, ['check', '--message-file', 'message']);
    expect(stdout).toBe('No errors. Checked 1 commit message.\n');
  });

  test('colour gives way to NO_COLOR', async () => {
    const coloured = async (env) => (await tinjau(edited('Else.'), ['check'], { env })).stdout.includes(ESCAPE);
    expect([
      await coloured({ FORCE_COLOR: '1', NO_COLOR: '' }),
      await coloured({ FORCE_COLOR: '1', NO_COLOR: '1' }),
    ]).toEqual([true, false]);
  });

  test('many warnings of one rule are one group', async () => {
    const { stdout } = await tinjau(makePullRequest({ commits: Array(8).fill({ message: 'Keep it (#1)\n' }) }), [
      'check',
    ]);
    expect(stdout.match(/warning\[.*/g)).toEqual(['warning[commit-why] 8 times: The message gives no reason.']);
    expect(stdout).toContain('and 3 more');
  });

  test.each([['check'], ['list'], ['read'], ['why', 'ads-001'], ['list', '--format', 'json']])(
    "%s lets no escape code or runner's command through",
    async (...args) => {
      const hostile = `${ESCAPE}[2J\u009b ##[error]x`;
      const dir = makePullRequest({
        base: { [LOG]: log(entry(1)) },
        head: { [LOG]: log(entry(1, { title: hostile, why: `So\n::error::${hostile}` })) },
      });
      const { stdout } = await tinjau(dir, args);
      expect(stdout).toContain('[2J');
      for (const mark of [ESCAPE, '\u009b', '##[']) expect(stdout).not.toContain(mark);
      expect(stdout).not.toMatch(/^\s*::/m);
    },
  );
});

test('the JSON has the promised fields and no others', async () => {
  const dir = edited('Else.');
  const { findings, checked, version } = await tinjauJson(dir, ['check']);
  expect({ version, checked }).toEqual({
    version: 1,
    checked: { logs: 1, entries: 1, changelogs: 0, releases: 0, commits: 1 },
  });
  expect(Object.keys(findings[0])).toEqual(['rule', 'level', 'message', 'hint', 'path', 'line', 'id', 'fixable']);
  const [listed] = (await tinjauJson(dir, ['list'])).entries;
  expect(Object.keys(listed).join(' ')).toBe(
    'id date kind title why expect review cancelIf paths status supersededBy archived path line nextReview outcome notes rule',
  );
  expect(listed).toMatchObject({ paths: null, supersededBy: null, archived: false, line: 3 });
});
