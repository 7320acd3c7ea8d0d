import fc from 'fast-check';
import { applyFixes } from 'markdownlint';
import { lint } from 'markdownlint/sync';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { logFinder } from '../../src/core/formats/claims.ts';
import { withFormatter } from '../../src/core/markdown/fenced-code.ts';
import { markdownValue, plainSentence, seeded } from '../support/arbitraries.js';
import { errorsOf } from '../support/judge.js';
import { entry, LOG } from '../support/samples.js';

const closing = fc.oneof(
  fc.constant(''),
  plainSentence.map((text) => `\n### Outcome ${text}\n`),
  plainSentence.map((text) => `\n---\n\n_${text.replaceAll('_', '')}_\n`),
  plainSentence.map((text) => `\nThe columns are:\n\n* id: ${text}\n    * status: ${text}\n`),
  plainSentence.map((text) => `\n\`\`\`py\nif late:\n    say("${text}")\n\`\`\`\n`),
  fc.constant("\n```ts\nconst cap = {pages:['a'], rate:0.50}\n```\n"),
);
const values = fc
  .record({ first: markdownValue, second: markdownValue, closing, note: plainSentence })
  // Right below a table, a formatter does turn an indented line into code.
  .filter(({ first, second }) => !(first.trimEnd().endsWith('|') && /\n {4}/.test(second)));
const notes = ({ note }, n) => `[^n${n}]: ${note}\n\n    Seen ${note}\n\n[plan${n}]: plans/may.md\n`;

const FORMATS = {
  fields: ({ first, second, closing }, n) =>
    entry(n + 1, { why: `See [it][plan${n}].[^n${n}] ${first.trimEnd()}`, expect: second }) +
    closing.replace(/\* (id|status)/g, '* the $1'),
  free: ({ first, second, closing }, n) =>
    `## 2026-05-0${n + 1} - Cache page ${n}\n\nStatus: active\n\nSee [it][plan${n}].[^n${n}] ${first}\n\n**Why:** ${second}\n${closing}`,
};

/** The status, a fence's language, the numbers of a list, and a zero that Prettier puts back. */
const FREE_WORDS = /(?<=^status: )active$|(?<=^```)\w+$|^1(?=\. )|(?<=rate:)0/gim;

describe.each(Object.entries(FORMATS))('in a %s log', (style, write) => {
  const finder = logFinder([{ path: LOG, style, order: 'oldest-first' }]);
  const logs = fc
    .array(values, { minLength: 1, maxLength: 2 })
    .map((all) => [all.map(write).join('\n'), `\n${all.map(notes).join('\n')}`].join(''));
  const errors = (before, after) => withFormatter(() => errorsOf(before, after, { finder }));

  test('any word that is changed, added or dropped is an error', async () => {
    const changes = fc.constantFrom(
      (word) => `${word}x`,
      (word) => `${word} never`,
      () => '',
    );
    await fc.assert(
      fc.asyncProperty(logs, fc.nat(), changes, async (text, where, change) => {
        const frozen = text.replace(FREE_WORDS, (word) => ' '.repeat(word.length));
        const words = [...frozen.matchAll(/[\p{L}\p{N}]+/gu)];
        const { index, 0: word } = words[where % words.length];
        const edited = text.slice(0, index) + change(word) + text.slice(index + word.length);
        expect(await errors(text, edited)).not.toEqual([]);
      }),
      seeded(400),
    );
  });

  test.each([
    ['Prettier', (text) => format(text, { parser: 'markdown' })],
    ['markdownlint', (text) => applyFixes(text, lint({ strings: { text } }).text)],
  ])("%s's output never is", async (_, tidy) => {
    await fc.assert(
      fc.asyncProperty(logs, async (text) => {
        expect(await errors(text, await tidy(text))).toEqual([]);
      }),
      seeded(80),
    );
  });
});
