import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lines, verdictOn } from '../../support/watches.js';

const page = readFileSync(new URL('../../../docs/watches.md', import.meta.url), 'utf8');
const recipes = [...page.split('\n## ')[1].matchAll(/^\| (.+\?) +\| (`+)(.+)\2 +\|$/gm)].map(([, question, , text]) => [
  question,
  text,
]);

const MONTHS = ['2027-01', '2027-02', '2027-03'];
const DAYS = Array.from({ length: 90 }, (_, n) => new Date(Date.UTC(2027, 0, n + 1)).toISOString().slice(0, 10));

/** A quarter that goes well, or one that goes wrong in every way from February on. */
function exportsOf(goesWrong) {
  const isBad = (date) => goesWrong && date >= '2027-02';
  const campaigns = (month) =>
    isBad(month)
      ? ['Brand,2000000,200,4%,20', 'Generic,12000000,900,2%,10', 'Free trial,600000,50,1%,0']
      : ['Brand,2000000,400,12%,50', 'Generic,2500000,500,3%,25', 'Free trial,100000,20,1%,0'];
  return {
    ...Object.fromEntries(
      MONTHS.map((month) => [`ads/${month}.csv`, lines('Campaign,Cost,Clicks,CTR,Conversions', ...campaigns(month))]),
    ),
    'leads.csv': lines('Created,Stage', ...DAYS.map((day) => `${day},${isBad(day) ? 'Lost' : 'Qualified'}`)),
    'latency.csv': lines('Day,p95', ...DAYS.map((day, n) => `${day},${n % (isBad(day) ? 2 : 5) ? 250 : 480}`)),
    'coverage.json': JSON.stringify({ total: { lines: { pct: goesWrong ? 74.5 : 86.1 } } }),
  };
}

const stateOf = async (text, goesWrong) => {
  const closed = { happened: true, time: '2027-02-03T00:00:00Z', url: null, text: null };
  const lookUp = async () => (goesWrong ? closed : { happened: false });
  const { state, why } = await verdictOn(text, exportsOf(goesWrong), {
    date: '2027-01-01',
    today: '2027-04-05',
    lookUp,
  });
  return why ?? state;
};

test('the manual opens with recipes', () => expect(recipes.length).toBeGreaterThan(9));

test.each(recipes)('%s', async (_, text) => {
  expect([await stateOf(text, false), await stateOf(text, true)]).toEqual(['not-met', 'met']);
});
