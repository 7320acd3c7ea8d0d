import { expect, test } from 'vitest';
import { matchQuery } from '../../../src/core/recall/story-query.ts';

const ITEMS = [
  ['Pause ads for /spring-sale/', 'No orders came.'],
  ['Move /old/spring-sale/ and /spring-sale/shoes/', 'They are slow.'],
  ['Link to https://shop.example/café', 'Guests ask for it.'],
  ['Stop ads on tablets', 'They took a fifth of the budget.'],
  ['Write a monthly report', 'The client asked: why did we stop showing ads on tablets? See ads-9.'],
];
const found = (query) =>
  matchQuery(query, ITEMS, ([title, text]) => ({ title, text })).map((item) => ITEMS.indexOf(item));

test.each([
  ['https://shop.example.com/spring-sale/', [0]],
  ['www.shop.example.com/Spring-Sale?utm_source=x#top', [0]],
  ['shop.example.com/spring-sale/shoes', [1]],
  ['/spring-sale/', [0]],
  ['/spring', [0, 1]],
  ['https://other.example/caf%C3%A9/', [2]],
  ['https://shop.example/', [2]],
  ['https://shop.example/winter/%', []],
  ['ADS-009', [4]],
])('%s is looked for whole', (query, places) => expect(found(query)).toEqual(places));

test('a question finds its answer before what only quotes it', () => {
  expect(found('Why did we stop showing ads on tablets?')).toEqual([3, 4]);
  expect(found('why no ads for https://shop.example/spring-sale/?')[0]).toBe(0);
});
