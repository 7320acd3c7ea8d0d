import { applyFixes } from 'markdownlint';
import { lint } from 'markdownlint/sync';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { changedHunks } from '../../../src/core/markdown/changes.ts';
import { withFormatter } from '../../../src/core/markdown/fenced-code.ts';

const hunks = (before, after) => withFormatter(() => changedHunks(before, after));
const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const LONG = 'The [plan](a.md) costs *more* than 2 * 3 `a_b`, by https://example.com/a. '.repeat(80);

test.each([
  ['an item nested', '- Never\n  - atlases\n- novels', '- Never\n  - atlases\n  - novels'],
  ['a paragraph taken out of its item', '- Never\n\n  On Sundays.', '- Never\n\nOn Sundays.'],
  ["a heading's level", '### One\n\nA.', '#### One\n\nA.'],
  ['a paragraph that becomes code', 'A.\n\nB.', 'A.\n\n    B.'],
  ['indentation in Python', fence('py', 'if a:\n    b\n    c'), fence('py', 'if a:\n    b\nc')],
  ['indentation in YAML', fence('yaml', 'a:\n  b: 1\n  c: 2'), fence('yaml', 'a:\n  b: 1\nc: 2')],
  ['indentation in indented code', 'So:\n\n    if a:\n      b', 'So:\n\n    if a:\n    b'],
  ['indentation in <pre>', '<pre>\na\n  b\n</pre>', '<pre>\na\nb\n</pre>'],
  ['two commands on one line', fence('sh', 'rm a\nls b'), fence('sh', 'rm a ls b')],
  ['spaces in a string', fence('js', 'f("a  b")'), fence('js', 'f("a b")')],
  ['spaces in a string in a code span', 'Use `"a  b"`.', 'Use `"a b"`.'],
  ['a space by a star in a code span', 'Run `rm *.bak`.', 'Run `rm * .bak`.'],
  ['spaces in a raw string', fence('py', "a = r'b  c'"), fence('py', "a = r'b c'")],
  ['spaces in a string of several lines', fence('py', '"""\nb  c\n"""'), fence('py', '"""\nb c\n"""')],
  ['indentation in a string of several lines', fence('py', '"""a\n  b"""'), fence('py', '"""a\n    b"""')],
  ['a blank line in a here-document', fence('sh', 'cat <<END\na\n\nb\nEND'), fence('sh', 'cat <<END\na\nb\nEND')],
  ['a blank line in a template', fence('js', 'a = `b\n\nc`'), fence('js', 'a = `b\nc`')],
  ['a line left of the first', fence('diff', ' a\n-b'), fence('diff', ' a\n -b')],
  ['a mark moved to another column', fence('', 'A   B   C\n1   x'), fence('', 'A   B   C\n1       x')],
  ['an edit under the name Markdown', fence('', 'if a:\n    b\n    c'), fence('md', 'if a:\n    b\nc')],
  ['indentation in a template', fence('js', 'a = `b\n  c`'), fence('js', 'a = `b\n    c`')],
  ['spaces in a block of YAML', fence('yaml', 'a: |\n  b  c'), fence('yaml', 'a: |\n  b c')],
  ['a word written like a definition', 'So\n\n[rule]: never', 'So\n\n[rule]: always'],
  ['a comma in a string', fence('ts', 'f("a,b")'), fence('ts', 'f("a b")')],
  ['an edit under a new language', fence('py', 'if a:\n  b\nc'), fence('html', 'if a: b c')],
  ["a fence's title", fence('js title="old"', 'a'), fence('js title="new"', 'a')],
  ['code that Prettier cannot read', fence('js', "f('a' ..."), fence('js', 'f("a" ...')],
  ["a definition's target", '[a][1]\n\n[1]: may.md', '[a][1]\n\n[1]: june.md'],
  ["a definition's title", '[a]\n\n[a]: may.md\n  "Yes"', '[a]\n\n[a]: may.md\n  "No"'],
  ['a definition that overrides another', '[a]\n\n[a]: may.md', '[a]\n\n[a]: june.md\n[a]: may.md'],
  ['a reference to another target', '[a](may.md)', '[a][1]\n\n[1]: june.md'],
  ['a definition that is lost', '[a]\n\n[a]: may.md', '[a]'],
  ['a line like a definition in mid-paragraph', 'So\n[rule]: never', 'So\n[rule]: always'],
  ['a comment written as a definition', '[//]: # (never)', '[//]: # (always)'],
  ["a footnote's second paragraph", 'A[^1]\n\n[^1]: B\n\n    5 a day', 'A[^1]\n\n[^1]: B\n\n    50 a day'],
  ['a figure in a long paragraph', `${LONG}5`, `${LONG}6`],
])('%s is an edit', async (_, before, after) => expect(await hunks(before, after)).not.toEqual([]));

test.each([
  ['a fence given its language', fence('', 'ls -l'), fence('sh', 'ls -l')],
  ['indented code that is fenced', 'So:\n\n    ls -l', `So:\n\n${fence('sh', 'ls -l')}`],
  ['code indented by another width', fence('py', 'if a:\n  b'), fence('py', 'if a:\n    b')],
  ['a list indented by another width', '- a\n    - b', '* a\n  * b'],
  ["an item's paragraph split", '- a\n  b', '- a\n\n  b'],
  [
    'a link that becomes a reference',
    '[a b](x.md "T") ![c](y.png)',
    '[a\nb] ![c][2]\n\n[A B]: x.md "T"\n[2]:\n  <y.png>',
  ],
  ['a badge that becomes references', '[![a](b.svg)](c.md)', '[![a][1]][2]\n\n[1]: b.svg\n[2]: c.md'],
  ['a link to a file with no extension', '[a](LICENSE)', '[a][1]\n\n[1]: LICENSE'],
  ['code aligned anew', fence('go', 'a = 1\nbbb = 2'), fence('go', 'a   = 1\nbbb = 2')],
  ['a label renamed', '[a][1]\n\n[1]: x.md', '[a][plan]\n\n[plan]: x.md'],
  ["another team's Prettier settings", fence('js', 'f("a", { b: 1 });'), fence('js', "f('a', {\n\tb: 1\n})")],
])('%s is layout', async (_, before, after) => expect(await hunks(before, after)).toEqual([]));

test.each([
  ['parentheses', fence('js', 'x = (a * b) + (c); y = a && b || c; new A')],
  ['a union', fence('ts', `type A = ${['a', 'b', 'c', 'd'].map((one) => `"${one.repeat(20)}"`).join(' | ')}`)],
  ['numbers', fence('js', 'a = 0.50 + 1E5')],
  ['YAML quotes', fence('yml', "a:   'it''s'")],
  ['code in a list', '1.  So\n\n    ```json\n    {"a":1}\n    ```'],
  ['a footnote', 'A[^1]\n\n[^1]: *One*\n\n    Two\n\n    * three'],
  ['a short row', '|a|b|\n|-|-|\n|1|'],
  ['a paragraph over 4,000 characters', `${LONG}<a@b.co> &amp; [x](<a b.md> 'T')`],
  ['a table too long for remark', `|a|b|\n|-|:-|\n${'|*x*|1|\n'.repeat(800)}`],
])("Prettier's work on %s is layout", async (_, before) => {
  const after = await format(before, { parser: 'markdown' });
  expect([after.trim() === before.trim(), await hunks(before, after)]).toEqual([false, []]);
});

test.each([
  ['a heading', '#Title\n\n## Context:\nSo.'],
  ['addresses', 'See https://a.co/b_c, www.a.co or desk@a.co now.'],
  ['a reversed link', 'See (the plan)[https://a.co] now.'],
  ['spaces in marks', 'A ** b ** and ` c  ` and [ d ](e.md).'],
  ['prompts and tabs', `${fence('sh', '$ ls\n$ pwd')}\n\n${fence('go', 'if a {\n\tb\n}')}`],
  ['an indented list', 'So:\n\n  - a\n\n  More of a.'],
  ['numbers', '3. a\n5. b'],
  ['a fragment', '# Plan\n\n[a](#Plan)'],
  ['an unused definition', 'So.\n\n[a]: b.md'],
])("markdownlint's work on %s is layout", async (_, text) => {
  const before = `${text}\n`;
  const after = applyFixes(before, lint({ strings: { before } }).before);
  expect([after === before, await hunks(before, after)]).toEqual([false, []]);
});

test('each change is a hunk of its own, among a formatter’s', async () => {
  expect(await hunks('*A*\n\n* b\n* c\n* d\n\nE 5', '_A_\n\n- b\n- new\n- c\n- d\n\nE 6')).toEqual([
    { before: '', after: '- new', line: 3 },
    { before: 'E 5', after: 'E 6', line: 7 },
  ]);
});

test('a computation is run again only where fences differ, and a fence is an edit until Prettier has judged', async () => {
  const runs = async (before, after) => {
    const results = [];
    await withFormatter(() => results.push(changedHunks(before, after).length));
    return results;
  };
  expect(await runs(`a\n\n${fence('js', 'once(1)')}`, `b\n\n${fence('js', 'once(1)')}`)).toEqual([1]);
  expect(await runs(fence('js', 'twice(1)'), fence('js', 'twice(1);'))).toEqual([1, 0]);
});
