import fc from 'fast-check';
import { applyFixes } from 'markdownlint';
import { lint } from 'markdownlint/sync';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { adrSource } from '../../src/core/config/config.ts';
import { logFinder } from '../../src/core/formats/claims.ts';
import { withFormatter } from '../../src/core/markdown/fenced-code.ts';
import { seeded } from '../support/arbitraries.js';
import { errorsOf } from '../support/judge.js';

// A record is made from a head and a body. Each @ stands for some frozen words, and all else there is free or layout.

const STATUS = ['Accepted', 'Implemented', 'Rejected', 'Diterima', 'Superseded by ADR-0002'];
const HEADS = {
  md: [
    '# 1. @\n\nDate: 2026-03-04\n\n## Status\n\n$\n\n@',
    '# 1. @\n\nDate: 2026-03-04 (@)\n\n## Status\n\n*$*, @\n\nAmends [2. Other](0002-other.md)',
    "---\nstatus: $ # @\ndeciders: [@,'@']\nnav_order: 3\nscope:\n    - @\n---\n# @",
    '# @\n\n* Status: $ <!-- optional -->\n* Deciders: @\n* Date: March 2026\n\nStory: @',
    '# ADR-1: @\n\n__Status:__ $ · __Date:__ 2026-03-04 · __Owner:__ @',
    '# @\n\n|Status|Date|Owner|\n|-|-|-|\n|$|2026-03-04|@|',
    '# @\n\n| | |\n|-|-|\n| Status | $ (@) |\n| Supersedes | N/A |\n| Owner | @ |',
    '@\n===\n\nStatus\n---\n\n+ 2026-03-01 proposed, @\n+ 2026-03-04 $',
    '# @\n\n@',
    '# @\n\n## Status\n\n$ on 2026-03-04\n\nReview: 2027-03 @',
  ],
  rst: [
    '1. @\n=====\n\nStatus\n------\n\n**$** 2026-03-04, @\n\n@',
    '=====\n@\n=====\n\n:Status: $\n:Date: 2026-03-04\n:Owner: @',
  ],
  adoc: ['= 1. @\n\n== Status\n\n$\n\n@', '= @\n:status: $\n:owner: @\n\n|===\n|Date |2026-03-04\n|Scope |@\n|==='],
};
// prettier-ignore
const BLOCKS = {
  md: [
    '@ *@* @.', '* @\n    * @\n* @', '1) @\n1) @', '> @', '### @', '|@|b|\n|-|-|\n|@|@|', '<!-- @ -->', '    @',
    '~~~js\nlog( "@" )\n~~~', '```\n@\n```', '[@](https://example.com/a) @', '@[^1]\n\n[^1]: @',
    '## More Information\n\n@, per [ADR-2](0002-other.md).', '## Links\n\n* Refined by ADR-2\n* @', 'Status: @',
  ],
  rst: ['@ *@* @.', '* @\n\n  * @', '@::\n\n    @', '.. note:: @\n\n   @', '.. @', '@\n~~~~~', '`@ <https://example.com>`_'],
  adoc: ['@ *@* @.', '* @\n** @', '----\n@\n----', 'NOTE: @', '// @', '=== @', 'https://example.com[@]', ' @'],
};
const CONTEXT = { md: '## Context', rst: 'Context\n-------', adoc: '== Context' };

const word = fc.constantFrom(...'never always use queue tables brokers 400 7 only not antrean é'.split(' '));
const words = fc.array(word, { minLength: 2, maxLength: 4 }).map((all) => ['so', ...all]);

const record = (extension) =>
  fc
    .tuple(
      fc.constantFrom(...HEADS[extension]),
      fc.constantFrom(...STATUS),
      fc.subarray(BLOCKS[extension], { minLength: 1, maxLength: 4 }),
    )
    .map(([head, status, blocks]) => `${[head.replace('$', status), CONTEXT[extension], ...blocks].join('\n\n')}\n`)
    .chain((shape) => {
      const count = shape.split('@').length - 1;
      return fc.record({ shape: fc.constant(shape), slots: fc.array(words, { minLength: count, maxLength: count }) });
    });

const fill = (shape, slots) => shape.split('@').reduce((text, piece, n) => text + slots[n - 1].join(' ') + piece);

/** A site key's value, and the title in a link to a record. */
const ENDS_IN_FREE_WORDS = /(?:nav_order:.*|\[2\.)$/;

const finder = logFinder([adrSource('adr')]);
const errors = (extension, ...texts) =>
  errorsOf(...texts.map((text) => ({ [`adr/0001-a.${extension}`]: text, 'adr/0002-other.md': '# 2. Other\n' })), {
    finder,
  });

describe.each(Object.keys(HEADS))('a decided record in %s', (extension) => {
  test('no word outside the free list may be changed, added or dropped', () => {
    const edit = fc.constantFrom([1, 'zebra'], [0, 'zebra'], [1]);
    fc.assert(
      fc.property(record(extension), fc.nat(), fc.nat(), edit, ({ shape, slots }, slot, at, splice) => {
        const n = slot % slots.length;
        const edited = slots.with(n, slots[n].toSpliced(at % slots[n].length, ...splice));
        expect(errors(extension, fill(shape, slots), fill(shape, edited))).toEqual(['decision-edited adr-0001']);
      }),
      seeded(extension === 'md' ? 200 : 80),
    );
  });

  test('no word may be put in anywhere, on the free lines either', () => {
    fc.assert(
      fc.property(record(extension), fc.nat(), ({ shape, slots }, at) => {
        const text = fill(shape, slots);
        const gaps = [...text.matchAll(/(?<=\S) (?=\S)|(?<=[\p{L}\d])$/gmu)].filter(
          ({ index }) => !ENDS_IN_FREE_WORDS.test(text.slice(0, index)),
        );
        const { index } = gaps[at % gaps.length];
        expect(errors(extension, text, `${text.slice(0, index)} zebra${text.slice(index)}`)).toContain(
          'decision-edited adr-0001',
        );
      }),
      seeded(extension === 'md' ? 200 : 80),
    );
  });

  test('its status, its date and its line ends may change', () => {
    fc.assert(
      fc.property(record(extension), fc.constantFrom(...STATUS), ({ shape, slots }, status) => {
        const text = fill(shape, slots);
        const changed = text.replace(new RegExp(STATUS.join('|')), status).replace('03-04', '05-06');
        expect(errors(extension, text, `\uFEFF${changed.replaceAll('\n', '\r\n')}`)).toEqual([]);
      }),
      seeded(50),
    );
  });
});

test.each([
  ['Prettier', (text) => format(text, { parser: 'markdown' })],
  ['markdownlint', (text) => applyFixes(text, lint({ strings: { text } }).text)],
])("%s's output is no edit of a record", async (_, tidy) => {
  await fc.assert(
    fc.asyncProperty(record('md'), async ({ shape, slots }) => {
      const text = fill(shape, slots);
      const formatted = await tidy(text);
      expect(await withFormatter(() => errors('md', text, formatted))).toEqual([]);
    }),
    seeded(50),
  );
});
