import { describe, expect, test } from 'vitest';
import { citationsOf } from '../../../src/core/ties/citations.ts';
import { codeFinder } from '../../../src/core/ties/code-files.ts';
import { namedPaths } from '../../../src/core/ties/named-paths.ts';
import { lineNumbers, parsePatch } from '../../../src/core/ties/patch.ts';
import { entry, log, LOG } from '../../support/samples.js';
import { record, RECORDS } from '../../support/ties.js';
import { entriesOf } from './support.js';

describe('a citation', () => {
  const idsIn = (entries, text, path) => {
    const citations = citationsOf(entries);
    const ids = citations.in(text, path).map((position) => entries[position].id);
    if (ids.length > 0) expect(text).toMatch(citations.hint);
    return ids;
  };
  const entries = entriesOf({ ...RECORDS, [LOG]: log(entry(1)) });

  test.each([
    ...[
      'ADR-2',
      'adr-0002.',
      '(ADR 2)',
      'ADR #2',
      'ADR0002',
      'test_adr_0002_holds',
      'ADR‑2',
      'pre-ADR-2',
      'ADR [0002]',
    ],
    '[why](../docs/adr/0002-store-money-as-cents.md)',
    'https://github.com/o/r/blob/main/docs/adr/0002-Store-money-as-cents.md#context',
  ])('may be written as %s', (text) => expect(idsIn(entries, text)).toEqual(['adr-0002']));

  test.each([
    ['ADRs 1, 2 and 4', ['adr-0001', 'adr-0002', 'adr-0004']],
    ['ADR-0001/0004', ['adr-0001', 'adr-0004']],
    ['ADR 1, 2 retries', ['adr-0001']],
    ['Paused (ADS-001).', ['ads-001']],
  ])('in %s is of %j', (text, ids) => expect(idsIn(entries, text)).toEqual(ids));

  test.each([
    'adr2 = x',
    'adr_2',
    'quadr-2',
    'ADR-22',
    'ADR 2.5',
    'OTHER-ADR-0002',
    'https://x.org/adr-2',
    'ads-1',
    'leads-001',
  ])('is not in %s', (text) => expect(idsIn(entries, text)).toEqual([]));

  test('of a number that folders share means the nearest record, unless it names the other', () => {
    const files = { 'docs/adr/0001-a.md': record('A'), 'apps/shop/adr/0001-b.md': record('B') };
    const both = entriesOf(files, ['apps/shop/adr']);
    expect(idsIn(both, 'ADR-1', 'apps/shop/cart.js')).toEqual(['shop-adr-0001']);
    expect(idsIn(both, 'ADR-1', 'apps/blog/post.js')).toEqual(['adr-0001']);
    expect(idsIn(both, 'shop-adr-0001', 'src/x.js')).toEqual(['shop-adr-0001']);
  });
});

test.each([
  ['In `src/queue/`, and in src/a.js.', ['src/queue', 'src/a.js']],
  ['[it](../../src/my%20file.js#L3), src/b.py:12', ['src/my file.js', 'src/b.py']],
  ['`billing/`, `db/**/*.sql` and **lib/x.rb**', ['billing/', 'lib/x.rb']],
  ['`api/v1/*.proto`, `*.json`', ['api/v1']],
  ['https://github.com/o/r/blob/main/cmd/run.go, https://example.com/src/a.js', ['cmd/run.go']],
  ['`OrderService`, `Dockerfile`, `request`, .env.local', ['OrderService', 'Dockerfile', '.env.local']],
  ['src/my\\_module/ünï.py', ['src/my_module/ünï.py']],
])('%s names %j', (text, names) => expect(namedPaths(text)).toEqual(names));

test('logs, their index, changelogs and what tools write are no code', () => {
  const isCode = codeFinder(entriesOf({ ...RECORDS, [LOG]: log(entry(1)) }), ['RULES.md']);
  const others = [
    LOG,
    'docs/adr/README.md',
    'RULES.md',
    'a/CHANGES.rst',
    '.changeset/x.md',
    '.changelog/v1/a.md',
    '.tinjau/notes/a.md',
  ];
  expect([...others, 'yarn.lock', 'a/pnpm-lock.yaml', 'vendor/a.go', 'a.min.js'].filter(isCode)).toEqual([]);
  const code = ['src/blocking/clock.js', 'src/history.ts', 'docs/guide.md', 'src/changelog/parse.ts'];
  expect(code.filter(isCode)).toEqual(code);
});

test('a patch gives each text file its lines, numbered as they are afterwards', () => {
  const files = parsePatch(
    [
      ...[
        'diff --git a/a b.js b/a b.js',
        '--- a/a b.js\t',
        '+++ b/a b.js\t',
        '@@ -3,2 +3,2 @@ f()',
        ' x',
        '--- y',
        '+++ z',
      ],
      ...['\\ No newline at end of file', 'diff --git a/p.png b/p.png', 'Binary files a/p.png and b/p.png differ'],
      ...[
        'diff --git "a/\\303\\251\\"" "b/\\303\\251\\""',
        '--- "a/\\303\\251\\""',
        '+++ /dev/null',
        '@@ -1 +0,0 @@',
        '-gone',
        '',
      ],
    ].join('\n'),
  );
  expect(Object.fromEntries(files)).toEqual({ 'a b.js': [' ', ' ', ' x', '--- y', '+++ z'], 'é"': ['-gone'] });
  expect(lineNumbers({ lines: files.get('a b.js') })).toEqual([1, 2, 3, 4, 4]);
});
