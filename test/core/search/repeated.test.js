import { expect, test } from 'vitest';
import { judge } from '../../support/judge.js';
import { entry, LOG, log } from '../../support/samples.js';

const repeats = (before, after) =>
  judge(log(...before), log(...before, ...after)).flatMap(({ rule, id }) => (rule === 'decision-repeated' ? id : []));

test.each([
  ['Pause the spring landing page', 'Suspend landing pages for spring', true],
  ['Hentikan iklan di tablet', 'Menghentikan iklan pada tablet', true],
  ['Cache exchange rates in Redis', 'Use Redis caching for the exchange rate', true],
  ['Pause the spring landing page', 'Resume the spring landing page', false],
  ['Pause the spring landing page', 'Pause the autumn landing page', false],
  [
    'Jeda landing page /meja-rapat/ di campaign Generic Jakarta',
    'Jeda landing page /kursi/ di campaign Generic Jakarta',
    false,
  ],
  ['Translate the spring landing page', 'Compress the spring landing page', false],
  ['Pause the spring landing page', 'Translate the spring landing page into French', false],
  ['Raise the daily budget of the brand campaign', 'Lower the daily budget of the brand campaign', false],
  ['Cap the daily budget of the brand campaign at $40', 'Cap the daily budget of the brand campaign at $60', false],
  ['Show brand ads on tablets', 'Do not show brand ads on tablets', false],
])('after %j, %j is a repeat: %s', (old, title, wanted) =>
  expect(repeats([entry(1, { title: old })], [entry(2, { title })])).toEqual(wanted ? ['ads-002'] : []),
);

test('of two new entries the later repeats the earlier, and one among thousands of like titles is found', () => {
  const many = Array.from({ length: 3000 }, (_, n) => entry(n + 6));
  const fresh = [
    entry(4001, { title: 'Close campaign 17' }),
    entry(4002, { title: 'Buy radio spots' }),
    entry(4003, { title: 'Buy radio spots' }),
  ];
  expect(repeats(many, fresh)).toEqual(['ads-4001', 'ads-4003']);
});

test("another client's decision is no repeat", () => {
  const [own, other] = [log(entry(1)), log(entry(1, { id: 'kln-001' }))];
  const found = judge({ [LOG]: own }, { [LOG]: own, 'decisions/kiln.md': other });
  expect(found.map(({ rule }) => rule)).not.toContain('decision-repeated');
});
