import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../src/core/messages/say.ts';
import { checkWatches } from '../../src/operations/watches/check.ts';
import { openRepo } from '../../src/repo/git.ts';
import { workTree } from '../../src/repo/tree.ts';
import { makeRepo } from '../support/repos.js';
import { lines } from '../support/series.js';

const page = readFileSync(new URL('../../docs/watches.md', import.meta.url), 'utf8');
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
    'package.json': JSON.stringify({ dependencies: { zod: goesWrong ? '^4.1.0' : '^3.24.0' } }),
    'src/legacy/cart.js': goesWrong ? null : 'export {};\n',
    'coverage.json': JSON.stringify({ total: { lines: { pct: goesWrong ? 74.5 : 86.1 } } }),
  };
}

const before = { date: '2026-12-20', files: { 'src/legacy/cart.js': 'export {};\n' } };
const repos = [false, true].map((goesWrong) => makeRepo([before, { date: '2027-04-02', files: exportsOf(goesWrong) }]));

async function stateOf(cancelIf, goesWrong) {
  const closed = { happened: true, time: '2027-02-03T00:00:00Z', url: null, text: null };
  const lookUp = async () => (goesWrong ? closed : { happened: false });
  const tree = workTree(await openRepo(repos[Number(goesWrong)]));
  const subject = { entry: { date: '2027-01-01', cancelIf }, notes: [] };
  const [{ state, reason }] = await checkWatches(tree, [subject], '2027-04-05', lookUp);
  return reason ? english(reason) : state;
}

test('the manual opens with recipes', () => expect(recipes.length).toBeGreaterThan(9));

test.each(recipes)('%s', async (_, text) => {
  expect([await stateOf(text, false), await stateOf(text, true)]).toEqual(['not-met', 'met']);
});
