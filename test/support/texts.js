import fc from 'fast-check';

/** Texts that could pass for structure, or that a careless writer would trim or escape. */
export const AWKWARD_TEXTS = [
  'One line.',
  '## [2026-12-25T08:30:00Z] complete\nnot an entry',
  '---\ncategory: credentials\n---\nnot front matter',
  '    indented\n\tand a tab\n\n\n',
  'C:\\new\\*.csv and \\# and a last one \\',
  '```verbatim\nan open fence',
  '<!-- an open comment',
  'Windows\r\nline ends\r\n',
  '\ufeffa mark, a \u0000, an \u001b[31m escape, a\u00a0space and 名前 🙂',
  `${'>'.repeat(80)} deep`,
  '<<<<<<< ours\n=======\n>>>>>>> theirs',
];

const PIECES = [
  '\n',
  '\n\n',
  ' ',
  '  ',
  '\t',
  '\r\n',
  'word',
  'a_b',
  '12',
  '1.',
  '1)',
  '2.5',
  'é',
  'http://a.b/c_d',
  '```',
  '---',
  '===',
  '- ',
  '## ',
  '[2026-12-25] ',
  'close',
  '<!--',
  '-->',
  'verbatim',
  '&amp;',
  ...'*_`\\#>-+|:![]()"\'&~$.,{}@^',
];
const PROSE_PIECES = [
  '\n',
  '\n\n',
  ' ',
  ' ',
  'word',
  'Word ',
  'a_b',
  '12',
  '1.',
  '2.5',
  '- ',
  '`x`',
  'www.a.b',
  ...'`#-+:!()"\'&.,{}=@^',
];

const madeOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 14 }).map((some) => some.join(''));

export const anyText = fc
  .oneof(
    madeOf(PIECES),
    madeOf(PROSE_PIECES).map((text) => `It ${text}.`),
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...AWKWARD_TEXTS),
  )
  .filter((text) => text.trim() !== '');

export const asWindowsSaves = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
