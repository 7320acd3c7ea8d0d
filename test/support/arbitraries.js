import fc from 'fast-check';

/** Property tests run the same cases every time. Set FC_SEED and FC_RUNS to try others. */
export const seeded = (runs) => ({
  seed: Number(process.env.FC_SEED ?? 20261225),
  numRuns: runs * Number(process.env.FC_RUNS ?? 1),
});

const WORDS = [
  'leads',
  'page',
  'Biaya',
  'naik',
  'café',
  '日本語',
  'not',
  '5,200',
  '$40',
  '3%',
  'v1.2',
  'rate_limit',
  'and/or',
  "it's",
];
const MARKED = [
  '*soon*',
  '_late_',
  '**all**',
  '__none__',
  '`a_b*`',
  '[report](may.md)',
  '<https://example.com/a_b>',
  '2 * 3',
  '~~old~~',
  'a | b',
  '&',
  '(so)',
  '<!-- aside -->',
];

export const plainSentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 2, maxLength: 8 })
  .map((words) => `${words.join(' ')}.`);

const sentence = fc
  .tuple(plainSentence, fc.array(fc.constantFrom(...WORDS, ...MARKED), { maxLength: 5 }))
  .map((parts) => parts.flat().join(' '));

const block = fc.oneof(
  sentence.map((text) => `\n        ${text}`),
  sentence.map((text) => `\n\n${text}`),
  fc
    .tuple(fc.constantFrom('*', '-', '+', '1.'), sentence, sentence)
    .map(([mark, a, b]) => `\n\n${mark} ${a}\n${mark} ${b}\n`),
  sentence.map((text) => `\n\n> ${text}\n`),
  plainSentence.map((text) => `\n\n|Month|Leads|\n|-|-:|\n|May|${text}|\n`),
  plainSentence.map((text) => `\n\n~~~\n## [2026-01-01] ${text}\nstatus: done\n~~~\n`),
  fc.constant('\n\n```json\n{"cap":2,"pages":["a"]}\n```\n'),
);

/** A field's value as people write Markdown. */
export const markdownValue = fc
  .tuple(sentence, fc.array(block, { maxLength: 2 }))
  .map(([first, blocks]) => first + blocks.join(''));

const STRUCTURE = [
  ...['\n', '\n', '\n\n', '\r\n', '\r', ' ', '    ', '\t', '\u00a0', '\uFEFF', '\u2028', '\u001b[31m'],
  ...[
    '#',
    '## ',
    '### ',
    '## [2026-09-01] ',
    '## [Unreleased]',
    '## 1.0.0',
    '---',
    '===',
    '***',
    '```',
    '~~~',
    '`',
    '<!--',
    '-->',
    '<pre>',
  ],
  ...[
    '- ',
    '1. ',
    '> ',
    '|',
    '[',
    ']',
    '[a]: b',
    '(',
    ')',
    '*',
    '**',
    '_',
    '\\',
    ':',
    '：',
    '<<<<<<< ',
    '>>>>>>> ',
    '&amp;',
  ],
  ...[
    'id: ads-001',
    'why:',
    '**why:** ',
    'status: done',
    'status: superseded by ads-001',
    'review: 2026-13',
    'batal kalau: ',
    'paths: ',
  ],
  ...['word', 'Fixed', '😀', '#12', '@a'],
];

/** Text made of the marks that mean something to a parser. */
export const hostileText = fc
  .array(fc.constantFrom(...STRUCTURE), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));
