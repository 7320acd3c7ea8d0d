import { expect, test } from 'vitest';
import { withoutComments } from '../../../src/core/commits/commit.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { commitFindings } from '../../support/judge.js';

const WHY = '\n\nShoppers lost it on reload.\n';
const rules = (message, commit = {}) =>
  commitFindings(
    { sha: 'a1', parents: ['b2'], author: 'Test', message, ...commit },
    { exempt: ['renovate[bot]'], tasks: new Set(['cart']) },
  ).map(({ rule }) => rule);

test.each([
  [`Rename ${'x'.repeat(64)} (#1234)${WHY}`, []],
  [`Rename ${'x'.repeat(65)} (#1)${WHY}`, ['commit-length']],
  [`Rename ${'👩‍💻'.repeat(64)} (#1)${WHY}`, []],
  [`Rename ${'e\u0301'.repeat(65)} (#1)${WHY}`, ['commit-length']],
  ['Simpan keranjang agar tidak hilang (#3)', []],
  ['Keep it (#3)\r\n\r\nWhy: reloads lose it.\r\n', []],
  [
    'Keep it (#3)\n\nKeep it.\nCloses #3, see https://example.com/a\n\nSigned-off-by: Test <test@example.com>',
    ['commit-why'],
  ],
  ['Keep it (#3)\n\n## Summary\n<!-- Say why. -->\n- [x] Tests pass', ['commit-why']],
  ['Keep it (#3)\n\nTested: yes\nReviewer: Ayu Sri Dewi <ayu@example.com>\n[skip ci]', ['commit-why']],
  ['Keep it (#3)\n\n🤖 Generated with [Some Agent](https://example.com)', ['commit-why']],
  ['Keep it (#3)\n\nBug: baskets vanish on reload', []],
  ['Keep it (#3)\n\nReason: slow reloads', []],
  ['Keep it since it broke on reload (#3)', []],
  ['Simpan keranjang karena sering hilang (#3)', []],
  ['Keep it (#3)\n\nCloses AB#123 and shop-a3f8.1.', ['commit-why']],
  ['fixup! added it', []],
  [`Revert "added it"\n\nThis reverts commit ${'a'.repeat(64)}.`, []],
  ['Revert "the basket"', ['commit-why', 'commit-reference']],
])('%j raises %j', (message, expected) => expect(rules(message)).toEqual(expected));

test('a raised limit counts a closing number, unless GitHub added it', () => {
  const config = { ...DEFAULT_CONFIG, commits: { ...DEFAULT_CONFIG.commits, 'max-length': 100 } };
  const found = (length, committerEmail) =>
    commitFindings(
      {
        sha: 'a1',
        parents: ['b2'],
        author: 'Test',
        committerEmail,
        message: `Rename ${'x'.repeat(length)} (#7)${WHY}`,
      },
      { config },
    ).map(({ rule }) => rule);
  expect([found(88), found(89)]).toEqual([[], ['commit-length']]);
  expect([found(93, 'noreply@github.com'), found(94, 'noreply@github.com')]).toEqual([[], ['commit-length']]);
});

test('raising the limit by one fails no subject that passed', () => {
  const config = { ...DEFAULT_CONFIG, commits: { ...DEFAULT_CONFIG.commits, 'max-length': 72 } };
  const commit = { sha: 'a1', parents: ['b2'], author: 'Test', message: `Rename ${'x'.repeat(64)} (#7)${WHY}` };
  expect(commitFindings(commit, { config })).toEqual([]);
});

test.each([
  '(#12)',
  '(closes #12)',
  '(org/repo#12)',
  '(ABC-12)',
  '(my-task-123)',
  '(@ayu)',
  '(https://example.com/t/1)',
  '(Cart)',
  '(ads-004)',
  '(AB#123)',
  '(bd-kwro)',
  '(shop-a3f8.1)',
])('%s is a reference', (text) => expect(rules(`Keep it${WHY}${text}`)).toEqual([]));

test.each([
  '#12',
  '(again)',
  '(UTF-8)',
  '(sha-256)',
  '(non-utf8)',
  '(read-only)',
  '(linux-arm64)',
  '(2026-12-25)',
  '(a@example.com)',
])('%s is none', (text) => expect(rules(`fix(api): keep it ${text}${WHY}`)).toEqual(['commit-reference']));

test('merges and the named authors are exempt, and other bots are not', () => {
  expect(rules('Added', { parents: ['a', 'b'] })).toEqual([]);
  expect(rules('Added', { author: 'Renovate[bot]' })).toEqual([]);
  expect(rules('Added', { author: 'agent[bot]' })).toContain('commit-mood');
});

test.each(['#', ';', 'auto'])(
  'with the comment character %s, comments and all below the scissors are dropped',
  (setting) => {
    const mark = setting === 'auto' ? '@' : setting;
    const text = `Keep it\n${mark} A comment\nBody\n${mark} ${'-'.repeat(24)} >8 ${'-'.repeat(24)}\ndiff\n`;
    expect(withoutComments(text, setting)).toBe('Keep it\nBody');
  },
);

test.each(['#12 Fixed the cart\n', '# Fix the cart\n', '#12 Fix it\n\nIt broke.\n#13 has more.\n'])(
  'git keeps all of %j, which no editor wrote',
  (text) => expect(withoutComments(text, '#')).toBe(text),
);

test('after an editor, git drops a subject that starts with the comment character', () => {
  expect(withoutComments('#12 Fix it\n\nIt broke.\n# On branch main\n#\n', '#').trim()).toBe('It broke.');
});
