import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, isNearMiss } from '../../../src/core/conditions/compile.ts';
import { parse } from '../../../src/core/conditions/syntax/parse.ts';
import { print } from '../../support/conditions/print.js';
import { english, sayIn } from '../../../src/core/messages/say.ts';
import { seeded } from '../../support/arbitraries.js';

const CLICKS = '"Clicks" of "Brand" in `data/*.csv`';
const withoutPlaces = (tree) => JSON.parse(JSON.stringify(tree, (key, value) => (key === 'at' ? undefined : value)));
const treeOf = (text) => withoutPlaces(compile(text).condition);
const refusal = (text) => english(compile(text).fault);

test.each([
  [
    '"Conv. rate" of "/a/", "Brand" in `data/*.csv` is below 2 times "Total" and "Clicks" is at least 30 for 2 months in a row from 2027-02-01.',
    '“Conv. rate” UNTUK “/a/”,"Brand"\n  dalam `data/*.csv` Di Bawah 2 kali "Total" dan "Clicks" minimal 30 selama dua bulan berturut-turut mulai 1 Februari 2027',
  ],
  ['sum of "A" in `a` per quarter is above IDR 30000000', 'jumlah "A" dalam `a` per kuartal lebih dari Rp 30 juta'],
  ['"A" in `a` falls by 30% from last month', '"A" dalam `a` turun 30% dari bulan lalu'],
  [
    'count of rows in `a` is 0 in 2 of 3 weeks by March 2027',
    'banyak baris dalam `a` = 0 paling lambat 2027-03-31 dalam 2 dari 3 minggu',
  ],
  ['"A" in `a` * 2 < 5', '"A" in `a` \\* 2 \\< 5'],
  ['"A" in `a` / 40% of "B" + 1 > 5', '(("A" in `a` / (40% * "B")) + 1 > (5))'],
  ['a/b.js#7 is merged', 'https://github.com/a/b.js/pull/7#issuecomment-1 sudah digabung'],
  [
    'sum of "Cost" in `a.csv` per month is above 5 for 2 months',
    'sum of "Cost" each month in `a.csv` is greater than 5 for two consecutive months',
  ],
  [
    'highest "Cost" in `a.csv` over 3 months is below 5 in 2 of 3 months',
    '"Cost" tertinggi dalam `a.csv` sepanjang 3 bulan terakhir lebih rendah dari 5 dalam 2 dari 3 bulan terakhir',
  ],
  ['37signals/once has released 7.1', '37signals/once sudah merilis v7.1.'],
])('%s is the same as %s', (first, second) => expect(treeOf(second)).toEqual(treeOf(first)));

test.each([
  ['12,85%', 12.85],
  ['12.85 %.', 12.85],
  ['12 persen', 12],
  ['0.025', 0.025],
  ['-3', -3],
  ['1,234.5', 1234.5],
  ['1.234.567', 1234567],
  ['Rp 1.500', 1500, 'IDR'],
  ['rp1.500,50', 1500.5, 'IDR'],
  ['$1,500', 1500, '$'],
  ['USD 40', 40, 'USD'],
  ['40 EUR', 40, 'EUR'],
  ['400k', 400_000],
  ['$1.1 million', 1_100_000, '$'],
  ['400rb', 400_000],
  ['Rp 1,5 juta', 1_500_000, 'IDR'],
  ['2jt rupiah', 2_000_000, 'IDR'],
  ['0,07 miliar', 70_000_000],
  ['dua belas', 12],
])('the number %s is %d', (text, value, currency = null) => {
  expect(treeOf(`${CLICKS} is above ${text}`).logic.right).toMatchObject({ value, currency });
});

describe('a refusal', () => {
  test.each([
    ['is above ▶5,295', 'Write 5295 with no separator. If you mean the fraction 5.295'],
    ['is above ▶$1.500', 'add a zero: 1.5000'],
    ['is above ▶Rp 1.250 juta', 'thousands or a fraction'],
    ['is above ▶2m', '2 million or 2 billion'],
    ['is above ▶1,2,3', 'not a number'],
    ['is ▶belwo 5', 'a number'],
    ['▶sinks under 5', '"is above", "is below"'],
    ['is above ▶', 'a number'],
    ['> 1 and "A" > 1 ▶or "B" > 1', 'needs parentheses'],
    ['> 1 for ▶0 months', 'a count'],
    ['> 1 for 2 ▶decades', '"month"'],
    ['> 1 ▶in 4 of 3 months', '4 of 3'],
    ['> 1 from ▶2027-02-30', 'not a real date'],
    ['> 1 from ▶03/04/2027', 'one meaning'],
    ['> 1 ▶unless it rains', 'nothing more'],
    ['> 1 for 2 months ▶or after 2027-01-01', 'nothing more'],
    ['> 1 from 2027-02-01 by ▶2027-01-01', 'before'],
    ['> 1 for 2 months on ▶2027-01-01', 'one period only'],
    ['> 1 for 2 months except ▶2027-01-05', 'a part of one'],
    ['/ ▶0 > 1', 'divided by 0'],
    ['- $5 > ▶Rp 500', 'no currencies'],
    ['> 1 and ▶5 > 3', 'needs a figure'],
    ['> 1 and ▶"A" per month > 3', '"sum of"'],
    ['> 1 and ▶sum of "A" per week > 3 for 2 months', 'by week and by month'],
    ['> 1 and sum of "A" in `a` so far / ▶"B" > 3', '"sum of"'],
    ['falls by 30% ▶', '"from"'],
    ['falls by ▶-3 from last month', 'more than 0'],
    ['falls from last month ▶for 2 weeks', 'by month and by week'],
    ['> 1 and ("A" > 1 ▶', '")"'],
  ])('marks the place in: %s', (marked, said) => {
    const sentence = refusal(`${CLICKS} ${marked.replace('▶', '')}`);
    expect(sentence).toContain(said);
    expect(sentence.slice(-marked.length)).toBe(marked);
  });

  test.each([
    ['"Clicks" is above 5', 'the word "in"'],
    ['"Clicks" in data/a.csv is above 5', 'backticks'],
    ['a/..#1 is closed', 'an issue such as'],
    ['"A" of any row in `a` > 1 and ("B" > 1 or "C" of any row > 1)', 'mixed up'],
    [`"${'x'.repeat(3000)}"`, 'at most 2000'],
    [`${'('.repeat(51)}${CLICKS}${')'.repeat(51)} > 1`, 'at most 50 levels'],
    [`${'('.repeat(51)}${CLICKS} > 1${')'.repeat(51)}`, 'at most 50 levels'],
  ])('says what is wrong (%#)', (text, said) => expect(refusal(text)).toContain(said));

  test('does not come at 50 levels', () => {
    expect(treeOf(`${'('.repeat(50)}${CLICKS} > 1${')'.repeat(50)}`)).toEqual(treeOf(`${CLICKS} > 1`));
  });

  test("offers the reader's own words", async () => {
    expect((await sayIn('id'))(compile(`${CLICKS} anjlok`).fault)).toContain('"di atas", "di bawah"');
  });
});

test.each([
  [`${CLICKS} drops under 5`, true],
  [`${CLICKS} is above`, true],
  ['"Clicks" of "Brand" in data/*.csv is below 5', true],
  ['sum of Cost in `ads/*.xlsx` is above 5', true],
  ['jumlah "Biaya" dalam `iklan/*.csv` tembus 5 juta', true],
  [`${CLICKS} < 5`, false],
  ['"Slow" is what `users` say.', false],
  ['"zod" in `package.json` is removed.', false],
  ['The total in `data/a.csv` looks wrong for 2 months.', false],
  ['"CTR" falls below 5%.', false],
  ['nodejs/node#1 is closed, or we give up.', false],
])('%s is a near miss: %s', (text, wanted) => expect(isNearMiss(text, compile(text))).toBe(wanted));

test('any sequence of its words gives a condition or a fault', () => {
  const word = fc.constantFrom(
    CLICKS,
    ...'( ) "A" sum of any row per over so far is above < 5 1.500 % / and or for months from by except 2027-01 a/b#1 closed falls last , . times "'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), (words) => {
      const { condition, fault } = compile(words.join(' '));
      expect(condition ? condition.logic.kind : english(fault)).toMatch(condition ? /^\w+$/ : '▶');
    }),
    seeded(300),
  );
});

test.each([
  ['is aboveUSD 9', 'is above USD 9'],
  ['minimalRp1.500', 'minimal Rp 1.500'],
  ['> 5 percentand"B" > 1', '> 5% and "B" > 1'],
  ['di bawah 5 persenselama2 bulan', 'di bawah 5% selama 2 bulan'],
])('words may run together: %s', (typed, spaced) => {
  const treeOf = (end) => withoutPlaces(parse(`"A" in \`a\` ${end}`));
  expect(treeOf(typed)).toEqual(treeOf(spaced));
});

describe('printing a tree and parsing it gives the same tree', () => {
  const { constant, constantFrom: pick, record, oneof } = fc;
  const maybe = (value) => fc.option(value, { freq: 2 });
  const node = (kind, fields) => record({ kind: constant(kind), ...fields });
  const name = fc
    .array(pick(...'aZ é"“”\\`*_,(1日'), { minLength: 1, maxLength: 6 })
    .map((all) => `${all.join('')}x`.replace(/ +/g, ' ').trim());
  const unit = pick('day', 'week', 'month', 'quarter', 'year');
  const count = fc.integer({ min: 1, max: 400 });
  const day = pick('2026-01-31', '2027-02-01', '2028-02-29');
  const amount = fc
    .tuple(fc.integer({ min: -1e9, max: 1e9 }), pick(1, 10, 1000, 1e7), pick(null, null, '%', '$', 'IDR', 'EUR'))
    .map(([digits, divisor, sign]) => ({
      kind: 'amount',
      value: digits / divisor,
      percent: sign === '%',
      currency: sign === '%' ? null : sign,
    }));
  const rows = oneof(
    record({ names: fc.array(name, { minLength: 1, maxLength: 3 }), scope: constant(null), containing: maybe(name) }),
    record({ names: constant([]), scope: pick('all', 'any'), containing: maybe(name) }),
    record({ names: constant([]), scope: constant('any'), by: name, containing: maybe(name) }),
    record({ names: constant([]), scope: constant(null), containing: name }),
  );
  const where = {
    rows: maybe(rows),
    files: maybe(pick('a.csv', 'my ads/**/*.{csv,tsv}')),
    over: maybe(oneof(record({ per: unit, reach: maybe(count) }), constant({ per: null, reach: 'soFar' }))),
  };
  const figure = oneof(
    node('table', { column: name, aggregate: pick(null, 'sum', 'average', 'median', 'highest', 'lowest'), ...where }),
    node('table', { column: constant(null), aggregate: constant(null), ...where }),
  );
  const repository = pick('a/b.js', '37signals/once');
  const { logic } = fc.letrec((tie) => ({
    expression: oneof(
      { maxDepth: 3 },
      figure,
      amount,
      node('arithmetic', { operator: pick(...'+-*/'), left: tie('expression'), right: tie('expression') }),
    ),
    logic: oneof(
      { maxDepth: 2 },
      node('compare', {
        comparison: pick('above', 'below', 'atLeast', 'atMost', 'equal'),
        left: tie('expression'),
        right: tie('expression'),
      }),
      node('change', {
        direction: pick('falls', 'rises'),
        left: tie('expression'),
        by: maybe(amount),
        baseline: pick('period', 'week', 'month', 'quarter', 'year', 'start'),
      }),
      node('after', { day }),
      node('github', { event: pick('closed', 'merged'), repository, number: count }),
      node('github', { event: constant('released'), repository, version: pick('7', '1.10.2') }),
      node('join', { join: pick('and', 'or'), operands: fc.array(tie('logic'), { minLength: 2, maxLength: 3 }) }),
    ),
  }));
  const condition = record({
    logic,
    run: maybe(
      oneof(
        record({ needed: count, among: count, unit: maybe(unit) }),
        count.map((needed) => ({ needed, among: needed, unit: 'month' })),
      ),
    ),
    ...Object.fromEntries(['from', 'by', 'on'].map((key) => [key, maybe(record({ day }))])),
    except: fc.array(pick({ start: '2027-02-01', end: '2027-02-28' }, { start: '2027-03-04', end: '2027-03-04' }), {
      maxLength: 2,
    }),
  });

  test.each(['en', 'id'])('in %s', (language) => {
    fc.assert(
      fc.property(condition, (tree) => {
        expect(withoutPlaces(parse(print(tree, language)))).toEqual(withoutPlaces(tree));
      }),
      seeded(300),
    );
  });
});
