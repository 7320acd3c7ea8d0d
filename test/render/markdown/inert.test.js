import fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { oneLine } from '../../../src/core/text/strings.ts';
import { inert, inertInComment } from '../../../src/render/markdown/inert.ts';
import { seeded } from '../../support/arbitraries.js';

const PIECES = [
  ...'`*_[]()<>!#@|~&\\-+=.$ \n1a',
  '``',
  '<!--',
  '-->',
  '&lt;',
  'https://e.example/',
  'GH-',
  '/issues/',
  '    ',
];
const shown = (text) => text.replace(/[\u200b` ]/g, '');

test('any text is one paragraph of text and code, which reads as it was typed', () => {
  const parser = unified().use(remarkParse);
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' }), (pieces) => {
    const typed = pieces.join('');
    fc.pre(oneLine(typed) !== '' && !typed.includes('##['));
    const markdown = inert(typed);
    const [paragraph, ...others] = parser.parse(markdown).children;
    expect([paragraph.type, others]).toEqual(['paragraph', []]);
    expect(paragraph.children.filter(({ type }) => type !== 'text' && type !== 'inlineCode')).toEqual([]);
    expect(shown(paragraph.children.map(({ value }) => value).join(''))).toBe(shown(oneLine(typed)));
    expect(markdown).not.toMatch(/<|(?<!\\)\||@\w|(?:#|\bGH-|\/issues\/)\d/);
  });
  fc.assert(property, seeded(1500));
});

test('code spans stay code, and addresses are no links', () => {
  expect(inert('Run `tinjau restore a_b-1` at www.e.example or https://e.example')).toBe(
    'Run `tinjau restore a_b-1` at www\\.e.example or https\\://e.example',
  );
});

test('in a comment, only code is left fit to copy', () => {
  expect(inertInComment('Add `(#12)` for @sari, not ``@team `')).toBe(
    'Add `(#12)` for @\u200bsari, not \\`\\`@\u200bteam \\`',
  );
});
