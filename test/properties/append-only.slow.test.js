import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { withFormatter } from '../../src/core/markdown/fenced-code.ts';
import { markdownValue, seeded } from '../support/arbitraries.js';
import { errorsOf, decisionsOf } from '../support/judge.js';
import { ARCHIVE, entry, LOG, log } from '../support/samples.js';

const LABELS = ['$1: ', '**$1:** ', '__$1__: ', '* $1: '];
const fieldsOfEntries = fc.array(fc.record({ why: markdownValue, expect: markdownValue }), {
  minLength: 1,
  maxLength: 3,
});
const styled = (label) => (text) => text.replace(/^(id|why|expect|review|cancel if|status(?=: active)): /gm, label);
const entries = fc
  .tuple(fieldsOfEntries, fc.constantFrom(...LABELS))
  .map(([all, label]) => all.map((fields, n) => entry(n + 1, fields)).map(styled(label)));

test('any change to a word, number or punctuation mark of an old entry is caught', () => {
  const changes = fc.constantFrom(
    (found) => `${found}x`,
    () => '',
    (found) => `${found} not`,
    (found) => (found === '!' ? '?' : '!'),
  );
  fc.assert(
    fc.property(entries, fc.nat(), fc.nat(), changes, (old, which, where, change) => {
      const n = which % old.length;
      const body = old[n].replace(/[^\n]*active\n$/, '');
      const places = [...body.matchAll(/[\p{L}\p{N}]+|[.,%$/()]/gu)].filter(
        ({ index }) =>
          !body.endsWith('```', index) && !/^1\. /.test(body.slice(index - 1)) && !/^1\. /.test(body.slice(index)),
      );
      const { index, 0: found } = places[where % places.length];
      const edited = old.with(n, old[n].slice(0, index) + change(found) + old[n].slice(index + found.length));
      expect(errorsOf(log(...old), log(...edited))).not.toEqual([]);
    }),
    seeded(600),
  );
});

test('appends, status changes, archive moves and line ends raise no error', () => {
  const fates = fc.array(fc.constantFrom('stay', 'done', 'archive'), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      entries,
      fates,
      fc.nat(2),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      (old, fate, added, lineEnd, mark) => {
        const ended = old.map((text, n) => (fate[n] === 'stay' ? text : text.replace(/active\n$/, 'done\n')));
        const fresh = Array.from({ length: added }, (_, n) => entry(10 + n));
        const saved = (...some) => (mark ? '\uFEFF' : '') + log(...some).replaceAll('\n', lineEnd);
        const after = {
          [LOG]: saved(...ended.filter((_, n) => fate[n] !== 'archive'), ...fresh),
          [ARCHIVE]: saved(...ended.filter((_, n) => fate[n] === 'archive').reverse()),
        };
        expect(errorsOf(log(...old), after)).toEqual([]);
        expect(decisionsOf(after).entries).toHaveLength(old.length + added);
      },
    ),
    seeded(200),
  );
});

test("Prettier's defaults raise no error", async () => {
  await fc.assert(
    fc.asyncProperty(entries, fc.constantFrom('\n', '\n---\n\n'), async (old, gap) => {
      const text = `# Ads\n\n${old.join(gap)}`;
      const formatted = await format(text, { parser: 'markdown' });
      expect(await withFormatter(() => errorsOf(text, formatted))).toEqual([]);
    }),
    seeded(200),
  );
});
