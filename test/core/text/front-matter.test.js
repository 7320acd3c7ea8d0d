import { expect, test } from 'vitest';
import { frontMatterLength, keysOf, sameYaml } from '../../../src/core/text/front-matter.ts';

test.each([
  ['---\na: b\n--- \nText\n---', 3],
  ['---\na: b\nText', 0],
  ['Text\n---\na: b\n---', 0],
])('the front matter of %j takes %i lines', (text, length) => expect(frontMatterLength(text.split('\n'))).toBe(length));

test.each([
  ['status: accepted # by the board', 'accepted'],
  ['status: superseded by #12', 'superseded by #12'],
  ["status: 'Ana''s call' # for now", "Ana's call"],
  ['status: >-\n  on\n  hold', 'on hold'],
  ['status: [ADR-5](5.md): replaces it', '[ADR-5](5.md): replaces it'],
  ['status: "see "this" one"', 'see "this" one'],
  ['title: a: b: [\nstatus: accepted', 'accepted'],
])('%j has the status %j', (text, value) => {
  expect(keysOf(text.split('\n')).find(({ name }) => name === 'status').value).toBe(value);
});

test.each([
  ['a: [b, "c"]', "a:\n- 'b'\n- c", true],
  ['a:\n    b: c\n    d: e', 'a: { b: c, d: e }', true],
  ['a: one\n  two', 'a: "one two"', true],
  ['a: b: c  d', 'a: b: c d', true],
  ['a:\n  b:\n    c: d', 'a:\n  b:\n  c: d', false],
  ['a: [b, c]', 'a: "b, c"', false],
  ['a: 1.10', 'a: 1.1', false],
  ['a: see #12', 'a: see #13', false],
  ['a: b: c', 'a: b: d', false],
  ['a: *one', 'a: *two', false],
  ['# Ask Ana', '# Ask Budi', false],
  ['', 'a:', false],
])('%j says the same as %j: %s', (a, b, same) => expect(sameYaml(a, b)).toBe(same));
