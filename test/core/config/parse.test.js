import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { parseConfig } from '../../../src/core/check/config/parse.ts';
import { english } from '../../../src/core/messages/say.ts';

test.each([
  '',
  '# Nothing yet\n',
  'version: 1\nrules:\n  # commit-why: error\nreads:\n  since:\n',
  JSON.stringify(DEFAULT_CONFIG),
])('%j gives the defaults', (text) => expect(parseConfig(text)).toEqual({ config: DEFAULT_CONFIG }));

test('a config reads the same with a byte order mark, CRLF and non-breaking spaces', () => {
  const { config } = parseConfig(
    '\uFEFFreads:\r\n\u00a0\u00a0since:\u00a0Oct 2026\r\nrules:\r\n  commit-mood: off\r\n',
  );
  expect([config.reads, config.rules]).toEqual([
    { ...DEFAULT_CONFIG.reads, since: '2026-10' },
    { 'commit-mood': 'off' },
  ]);
});

test('a choice may have capitals, and a number quotes', () => {
  const { config } = parseConfig('version: "1"\nreads:\n  cycle: Week\n  cycles: "2"\nrules:\n  commit-why: ERROR\n');
  expect(config).toMatchObject({ reads: { cycle: 'week', cycles: 2 }, rules: { 'commit-why': 'error' } });
});

test.each([
  ['version: 1\ndecisons:\n', 2, 'nearest known one is "decisions"'],
  ['reads:\n  cycle: week\n  cycels: 2\n', 3, 'nearest known one is "cycles"'],
  ['rules:\n  commit-moood: off\n', 2, 'nearest known one is "commit-mood"'],
  ['decisions:\n  logs:\n    - path: a.md\n      stile: free\n', 4, 'nearest known one is "style"'],
  ['rules:\n  commit-why: warn\n', 2, 'must be error or warning or off'],
  ['decisions:\n  logs: a.md\n', 2, 'must be a list'],
  ['reads:\n  cycles: 0\n', 2, 'must be 1 or more'],
  ['reads:\n  since: soon\n', 2, 'must be a month'],
  ['version: 2\n', 1, 'must be 1'],
  ['reads:\n\tcycle: week\n', 2, 'not valid YAML'],
  ['rules: {}\nrules: {}\n', 2, 'not valid YAML'],
])('%j is refused at its line', (text, line, cause) => {
  const problems = parseConfig(text).problems.map((problem) => [problem.line, english(problem.message)]);
  expect(problems).toEqual([[line, expect.stringContaining(cause)]]);
});
