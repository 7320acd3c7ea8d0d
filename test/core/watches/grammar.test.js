import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { nearMiss, parseWatch } from '../../../src/core/watches/grammar.ts';
import { seeded } from '../../support/arbitraries.js';

const CLICKS = '"Clicks" of "Brand" in `data/*.csv`';
const watchOf = (text) => parseWatch(text).watch;

test('both languages give the same watch, in any case, quotes and wrapping', () => {
  const watch = watchOf(
    '"Conv. rate" of "/a/", "Brand" in `data/*.csv` is below 2 times "Total" and "Clicks" is at least 30 for 2 months in a row from 2027-02-01.',
  );
  const source = { rows: ['/a/', 'Brand'], files: 'data/*.csv' };
  expect(watch).toEqual({
    tests: [
      { column: 'Conv. rate', ...source, comparison: 'below', against: { row: 'Total', times: 2 } },
      { column: 'Clicks', ...source, comparison: 'atLeast', against: { value: 30, percent: false, bound: null } },
    ],
    join: 'and',
    needed: 2,
    unit: 'month',
    from: '2027-02-01',
  });
  expect(
    watchOf(
      '“Conv. rate” UNTUK “/a/”,"Brand"\n  dalam `data/*.csv` Di Bawah 2 kali "Total" dan "Clicks" minimal 30 selama 2 bulan berturut-turut mulai 1 Februari 2027',
    ),
  ).toEqual(watch);
});

test('a later test keeps the row only with the files', () => {
  const { tests } = watchOf(`${CLICKS} > 1 or a/b#1 is merged or "Cost" of "All" > 1 or "Cost" in \`b.csv\` > 1`);
  expect(tests.map(({ rows, files }) => [rows, files])).toEqual([
    [['Brand'], 'data/*.csv'],
    [undefined, undefined],
    [['All'], 'data/*.csv'],
    [[], 'b.csv'],
  ]);
});

test.each([
  ['12,85%', 12.85],
  ['12.85 %.', 12.85],
  ['12 persen', 12],
  ['0.025', 0.025],
  ['-3', -3],
  ['1,234.5', 1234.5],
  ['1.234.567', 1234567],
  ['Rp 1.500', 1500],
  ['rp1.500,50', 1500.5],
  ['$1,500', 1500],
  ['USD 40', 40],
])('the number %s is %d', (text, value) => {
  expect(watchOf(`${CLICKS} is above ${text}`).tests[0].against.value).toBe(value);
});

test.each([
  ['nodejs/node#51979 is closed', { event: 'closed', repository: 'nodejs/node', number: 51979 }],
  [
    'https://github.com/a/b.js/pull/7#issuecomment-1 sudah digabung',
    { event: 'merged', repository: 'a/b.js', number: 7 },
  ],
  [
    'microsoft/TypeScript has released v7.1.',
    { event: 'released', repository: 'microsoft/TypeScript', version: '7.1' },
  ],
])('upstream: %s', (text, wanted) => expect(watchOf(text).tests).toEqual([wanted]));

test.each([
  [`${CLICKS} is above 5,295`, 'Write 5295 with no separator. If you mean the fraction 5.295'],
  [`${CLICKS} is above $1.500`, 'add a zero: 1.5000'],
  [`${CLICKS} is above 1,2,3`, 'not a number'],
  [`${CLICKS} is above 5k`, 'where it says: k'],
  [`${CLICKS} is belwo 5`, 'where it says: is belwo 5'],
  [`${CLICKS} is above`, 'ends too early'],
  [`${CLICKS} > 1 and "A" > 1 or "B" > 1`, 'not with both'],
  [`${CLICKS} > 1 for 0 months`, 'a count of periods'],
  [`${CLICKS} > 1 for 2 years`, 'a count of periods'],
  [`${CLICKS} > 1 from 2027-02-30`, 'not a real date'],
  [`${CLICKS} > 1 unless it rains`, 'where it says: unless'],
  ['"Clicks" is above 5', 'the word "in"'],
  ['a/..#1 is closed', 'a column'],
  [`"${'x'.repeat(3000)}"`, 'at most 2000'],
])('a faulty condition is refused (%#)', (text, said) => expect(english(parseWatch(text).fault)).toContain(said));

test('only a quoted name with a path is a near miss', () => {
  expect(nearMiss(`${CLICKS} drops under 5`)).not.toBeNull();
  for (const text of [`${CLICKS} < 5`, '"Slow" is what `users` say.', 'The `data/a.csv` is empty.'])
    expect(nearMiss(text)).toBeNull();
});

test('any sequence of its words gives a watch or a fault', () => {
  const word = fc.constantFrom(
    ...`${CLICKS} is above < 5 1.500 % and or for months from a/b#1 closed , . times "`.split(' '),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), (words) => {
      const { watch, fault } = parseWatch(words.join(' '));
      expect(watch ? watch.tests.length : english(fault).length).toBeGreaterThan(0);
    }),
    seeded(100),
  );
});
