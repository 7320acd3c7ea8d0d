import { changelog, CONFIG, entry, LOG, log } from './samples.js';

const MB = 1024 * 1024;
const fill = (piece, bytes) => piece.repeat(Math.ceil(bytes / piece.length));
const withWhy = (why) => ({ [LOG]: log(entry(1, { why })) });
const edited = (text) => ({ base: withWhy(`${text} before`), head: withWhy(`${text} after`) });
const ALIAS_BOMB = `a0: &a0 [x, x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`).join('')}`;

/** Pull requests at and past the limits: name, the pull request, and what the first finding says. */
export const EXTREMES = [
  ['a 21 MB log', () => ({ head: withWhy(fill('word ', 21 * MB)) }), 'larger than 20 MB'],
  ['10,000 nested quotes', () => ({ head: withWhy(`So\n${'>'.repeat(10_000)} deep`) }), 'more than 50 levels'],
  ['10,000 nested bullets', () => ({ head: withWhy(`So\n${'- '.repeat(10_000)}deep`) }), 'more than 50 levels'],
  [
    'bullets nested by 4,000 indents, in a changelog',
    () => ({
      head: { 'CHANGELOG.md': changelog(Array.from({ length: 4000 }, (_, n) => `${'  '.repeat(n)}- a\n`).join('')) },
    }),
    'more than 50 levels',
  ],
  ['100 KB of `*a`', () => edited(fill('*a', 100_000)), 'was edited'],
  ['100 KB of `[a](`, in paragraphs', () => edited(fill(`${'[a]('.repeat(900)}\n\n`, 100_000)), 'was edited'],
  ['a 1 MB line', () => edited(fill('word ', MB)), 'was edited'],
  ['a 1 MB line of spaces', () => edited(`a${fill(' ', MB)}*b*`), 'was edited'],
  ['a 1 MB word', () => edited(fill('a-1', MB)), 'was edited'],
  [
    'a 1 MB line of field names',
    () => ({ head: withWhy(fill('paths: review: ', MB)), base: withWhy('So') }),
    'was edited',
  ],
  ['a 1 MB title', () => ({ head: { [LOG]: log(entry(1, { title: fill('# ', MB), why: null })) } }), 'has no why'],
  [
    'a 1 MB cancel condition',
    () => ({ head: { [LOG]: log(entry(1, { 'cancel if': fill('if needed ', MB), why: null })) } }),
    'has no why',
  ],
  [
    'a 1 MB glob',
    () => ({
      base: { [LOG]: log(entry(1, { paths: fill('*a', MB) })) },
      head: { [`${'a'.repeat(99)}b`]: '' },
      message: 'Added',
    }),
    'not a command',
  ],
  ['a 1 MB changelog item', () => ({ head: { 'CHANGELOG.md': changelog(`- ${fill('[a ', MB)}\n`) } }), 'in no group'],
  ['a YAML alias bomb', () => ({ head: { [CONFIG]: ALIAS_BOMB } }), 'alias'],
  [
    'a YAML alias bomb in a memory',
    () => ({ head: { '.tinjau/memory/a.md': `---\n${ALIAS_BOMB}---\nText.\n` } }),
    'alias',
  ],
  ['YAML nested 40,000 deep', () => ({ head: { [CONFIG]: `rules: ${'['.repeat(40_000)}` } }), 'config'],
  ['a 5 MB commit subject', () => ({ message: fill('Añade (a ', 5 * MB) }), '71 is the most'],
  ['a 5 MB commit body', () => ({ message: `Added it\n\n${fill('(added it #1\n', 5 * MB)}` }), 'not a command'],
];
