import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { formatMemory, parseMemory } from '../../../src/core/memory/parse.ts';
import { searchMemories } from '../../../src/core/memory/search.ts';
import { seeded } from '../../support/arbitraries.js';
import { memory, MEMORY } from '../../support/samples.js';
import { anyText, asWindowsSaves } from '../../support/texts.js';

const parse = (text) => parseMemory({ path: MEMORY, text });
const usual = {
  key: 'header-rows',
  category: 'mistake',
  tags: ['csv', 'import'],
  priority: 'normal',
  confidence: 0.5,
  updated: null,
  content: 'Skip the first row.',
};

const tag = fc.constantFrom(
  'csv',
  '2026',
  'no',
  'null',
  'c++',
  'a: b',
  '#1',
  '*x',
  '&y',
  'x *y &z',
  'it\'s "odd"',
  'größe',
  'two words',
  'a - b',
  'a-long-tag-'.repeat(6),
);
const memories = fc
  .record({
    tags: fc.uniqueArray(tag, { minLength: 1 }),
    confidence: fc.constantFrom(0, 1e-7, 0.5, 1),
    content: anyText,
  })
  .map((fields) => ({ ...usual, updated: '2026-12-25', ...fields }));

test('any memory reads back as it was set, whatever the line ends, and its fields after Prettier too', async () => {
  const property = fc.asyncProperty(memories, async (set) => {
    const text = formatMemory(set);
    expect(parse(text)).toEqual(set);
    expect(parse(asWindowsSaves(text))).toEqual(set);
    // A comment sends the front matter to the YAML parser.
    expect(parse(text.replace('\n', '\n# note\n'))).toEqual(set);
    expect(parse(await format(text, { parser: 'markdown' }))).toEqual({ ...set, content: expect.any(String) });
  });
  await fc.assert(property, seeded(100));
});

test.each([
  'category: mistake\ntags:\n- csv\n- import',
  'Category: Mistake\nTags: csv, import',
  'category:\u00a0mistake\ntags:\n  - csv\n  - import\npriority:\nsource: a note',
  'category: "mistake" # sadly\ntags: [ csv,import ]\nconfidence: .5',
])('reads %j', (fields) => expect(parse(memory(fields))).toEqual(usual));

const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n');

test.each([
  ['Only prose.', /no front matter/],
  [memory('tags: [csv]'), /no category/],
  [memory('category: rumour\ntags: [csv]'), /category is not a known one/],
  [memory('category: skill\ntags: []'), /no tags/],
  [memory('category: skill\ntags: [a]\npriority: urgent'), /priority/],
  [memory('category: skill\ntags: [a]\nconfidence: 80'), /confidence/],
  [memory('category: skill\ntags: [a]\nupdated: soon'), /not a real date/],
  [memory('category: skill\ntags: [a]\ntags: [b]'), /not valid YAML on line 4/],
  [memory(undefined, ' '), /no text/],
  [memory(`k0: &a0 x\n${bomb}`), /YAML aliases/],
  [memory(`tags: ${'['.repeat(4000)}`), /nests more than 50/],
  [memory(`tags:\n${'- '.repeat(4000)}a`), /nests more than 50/],
  [memory(`tags: ${'a'.repeat(1e6)}`), /longer than 10,000/],
])('refuses a bad memory by its cause (%#)', (text, cause) => expect(parse(text).message).toMatch(cause));

const known = [
  { ...usual, content: 'The export has two header rows.' },
  {
    ...usual,
    key: 'cafe',
    category: 'project',
    tags: ['Menu'],
    priority: 'critical',
    content: 'The café exports 菜单文件 at 4100.',
  },
];

test.each([
  [{}, ['cafe', 'header-rows']],
  [{ words: 'HEADERS csv' }, ['header-rows']],
  [{ words: 'expo CAFÉ' }, ['cafe']],
  [{ words: '文件' }, ['cafe']],
  [{ words: '4101' }, []],
  [{ words: 'export tablets' }, []],
  [{ words: 'export', tag: 'menu' }, ['cafe']],
  [{ category: 'mistake' }, ['header-rows']],
])('finds by %j', (query, keys) => expect(searchMemories(known, query).map(({ key }) => key)).toEqual(keys));
