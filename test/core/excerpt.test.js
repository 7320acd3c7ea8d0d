import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptEdit } from '../../src/core/files/excerpt.ts';
import { seeded } from '../support/arbitraries.js';

const filler = (count) => Array.from({ length: count }, (_, n) => `w${n}`).join(' ');

test('edits far apart are both shown', () => {
  expect(excerptEdit(`Pay 40 ${filler(500)} by May`, `Pay 55 ${filler(500)} by June`)).toEqual({
    before: 'Pay 40 w0 w1 w2 w3 … w497 w498 w499 by May',
    after: 'Pay 55 w0 w1 w2 w3 … w497 w498 w499 by June',
  });
});

test('a dozen edits are all shown', () => {
  const text = (mark) => Array.from({ length: 12 }, (_, n) => `${mark}${n} ${filler(30)}`).join(' ');
  expect(excerptEdit(text('old'), text('new')).after.match(/new\d+/g)).toHaveLength(12);
});

test('a change of indentation alone can be seen', () => {
  expect(excerptEdit('- a\n- b', '- a\n  - b')).toEqual({ before: '- a ↵ - b', after: '- a ↵ ··- b' });
});

test('long addresses beside an edit do not crowd it out', () => {
  const links = `https://example.com/${'a'.repeat(200)} `.repeat(4);
  const { before, after } = excerptEdit(`${links}40`, `${links}55`);
  expect([before.slice(-4), after.slice(-4)]).toEqual(['… 40', '… 55']);
});

test('an excerpt is short, has the first edit, and shows no unchanged word on one side alone', () => {
  const fate = fc.constantFrom('kept', 'kept', 'kept', 'kept', 'removed', 'added');
  const runs = fc.array(fc.tuple(fate, fc.integer({ min: 1, max: 12 }), fc.nat(50)), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(runs, (plan) => {
      const words = plan.flatMap(([kind, count, length], run) =>
        Array.from({ length: count }, (_, n) => `${kind}${run}.${n}.${'x'.repeat(length)}`),
      );
      const without = (kind) => words.filter((word) => !word.startsWith(kind)).join(' ');
      const { before, after } = excerptEdit(without('added'), without('removed'));
      expect(before.match(/kept\S*/g)).toEqual(after.match(/kept\S*/g));
      expect(Math.max(before.length, after.length)).toBeLessThan(1900);
      const firstEdit = words.find((word) => !word.startsWith('kept')) ?? '';
      expect(`${before} ${after}`).toContain(firstEdit);
    }),
    seeded(300),
  );
});
