import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { errorsOf, judge, decisionsOf } from '../../../support/judge.js';
import { ARCHIVE, entry, LOG, log } from '../../../support/samples.js';

const [one, two, three] = [1, 2, 3].map((n) => entry(n));
const EDITED = ['decision-edited ads-001'];
const withWhy = (why, ...below) => log(entry(1, { why }), ...below);

test.each([
  ['a star in a glob', log(entry(1, { paths: 'src/**/*.ts' })), ['/*.ts', '/_.ts']],
  ["a footnote's second paragraph", withWhy('Few.[^1]', '[^1]: A.\n\n    Under 5.\n'), ['5.\n', '50.\n']],
  ['a link in a footnote', withWhy('Few.[^1]', '[^1]: See [it].\n\n[it]: may.md\n'), ['may', 'june']],
  ['a definition on two lines', withWhy('See [it].', two, '[it]:\n  may.md\n'), ['may', 'june']],
  ['a footnote defined afterwards', withWhy('Few.[^1]', two), [two, `${two}\n[^1]: On tablets.\n`]],
  ['a link defined afterwards', withWhy('See [it].', two), [two, `${two}\n[it]: june.md\n`]],
  ...['<del>', '<details>', '<div hidden>', 'Void: <s>', '<!-- a --><del>'].map((tag) => [
    `${tag} above`,
    log(one),
    ['# Ads\n', `# Ads\n\n${tag}\n`],
  ]),
])('%s is meaning', (_, text, swap) => expect(errorsOf(text, text.replace(...swap))).toEqual(EDITED));

test.each([
  ['backticks around a glob', log(entry(1, { paths: 'a/*.ts' })), log(entry(1, { paths: '`a/*.ts`' }))],
  ['a link that becomes a reference', withWhy('See [it](a.md).', two), withWhy('See [it][1].', two, '[1]: a.md\n')],
  ['HTML that is closed above', log(one), log('<details>\n\nHow to read.\n\n</details>\n', one)],
  ['a tag that is only named', log(one), log('Never use `<del>` or a <div> here.\n', one)],
  [
    'a move out of a wrapper to the archive',
    log('<div>\n', one),
    { [LOG]: log(), [ARCHIVE]: log(entry(1, { status: 'done' })) },
  ],
  [
    'bullets on fields with a nested list',
    withWhy('So\n- a\n  - b'),
    withWhy('So\n  - a\n    - b').replace('why', '- why'),
  ],
])('%s is layout', (_, before, after) => expect(errorsOf(before, after)).toEqual([]));

test('an edit shows all its changes', () => {
  const after = entry(1, { title: 'Stop it', why: 'Else.', review: '2028-01', expect: null });
  const { before: was, after: is } = judge(log(one), log(after))[0].edit;
  expect([was, is]).toEqual([
    expect.stringMatching(/spring.*5,200.*expect.*2027-03/),
    expect.stringMatching(/Stop it.*Else.*2028-01/),
  ]);
});

describe.each([
  ['quote', 'So\n\n> they said'],
  ['table', 'So\n\n|a|b|\n|-|-|\n|1|2|'],
])('fields directly under a %s', (_, why) => {
  test('are still read when Prettier has pulled them in', async () => {
    const after = await format(withWhy(why), { parser: 'markdown' });
    expect(after).toMatch(/[>|] status/);
    expect([errorsOf(withWhy(why), after), errorsOf(log(), after)]).toEqual([[], []]);
    expect(errorsOf(after, after.replace('active', 'done'))).toEqual([]);
    expect(errorsOf(after, after.replace('3%', '4%'))).toEqual(EDITED);
  });
});

test('a quoted line that looks like a field is text', () => {
  const quoting = withWhy('It said\n\n> Error\n> status: done\n> paths: none\n');
  expect(decisionsOf(quoting).entries).toMatchObject([{ status: 'active', paths: null, problems: [] }]);
});

describe.each(['---\n\nKept by the ads team.\n', '_Kept by the ads team._\n', '<!-- Kept by the ads team. -->\n'])(
  'the footer %j',
  (footer) => {
    test('may stay at the foot', () => {
      expect(errorsOf(log(one, footer), log(one, two, footer))).toEqual([]);
    });
    test('is frozen, as it may be the words of the last entry', () => {
      expect(errorsOf(log(one, footer), log(one, footer.replace('ads', 'web')))).toEqual(EDITED);
      expect(errorsOf(log(one, footer), log(one, two))).toEqual(EDITED);
      expect(errorsOf(log(one), log(one, footer))).toEqual(EDITED);
    });
  },
);

test("the file's own date may change", () => {
  expect(errorsOf(log(one, '_Last updated: 2026-09-01_\n'), log(one, two, '_Last updated: 2026-10-01_\n'))).toEqual([]);
});

test.each([
  ['done (2026-03-01)', 'done', null],
  ['selesai pada 1 Maret 2026', 'done', null],
  ['cancelled - March 1, 2026', 'cancelled', null],
  ['superseded by ads-002 (2026-03-01)', 'superseded', 'ads-002'],
  ['done (2026-03-01, for tablets)', null, null],
  ['done (2026-02-30)', null, null],
  ['active until 2026-03-01', null, null],
])('the status %j is %s', (written, status, supersededBy) => {
  expect(decisionsOf(log(entry(1, { status: written }))).entries).toMatchObject([{ status, supersededBy }]);
});

test.each([
  ['under a level-one heading', log(one, three.slice(1))],
  ['dated with slashes', log(one, `${entry(3, { date: '2026/09/01', id: null })}id: ads-003\n`)],
  ['alone in its file', { [LOG]: log(one), 'decisions/web.md': three.slice(1) }],
])('an entry %s gets a warning', (_, after) => {
  expect(judge(log(one), after)).toMatchObject([{ rule: 'decision-format', level: 'warning' }]);
  expect(judge(after, after)).toEqual([]);
});

test('a template is no unread entry', () => {
  const rules = (findings) => findings.map(({ rule }) => rule);
  expect(rules(judge(log(one), log('# Template\n\nid: xxx-000\nwhy: …\nstatus: active\n', one)))).toEqual([
    'log-text-changed',
  ]);
});

test.each([
  ['why', 'wyh', 'why'],
  ['why', 'alsan', 'alasan'],
  ['status', 'Stauts', 'status'],
])('%s mistyped as %s is told the name', (field, typed, meant) => {
  const [{ fix }] = decisionsOf(log(one.replace(`${field}:`, `${typed}:`))).entries[0].problems;
  expect(fix).toEqual({ id: 'logs.didYouMean', values: { typed, field: meant } });
});
