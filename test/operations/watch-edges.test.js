import { expect, test } from 'vitest';
import { tinjauJson } from '../support/cli.js';
import { makeRepo } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

async function stateOf(condition, rows, today) {
  const files = {
    [LOG]: log(entry(1, { 'cancel if': `"Share" of "Brand" in \`data/*.csv\` ${condition}` })),
    'data/2026-11.csv': ['Name,Share', ...rows.map((cell) => `Brand,${cell}`), ''].join('\n'),
  };
  const { watches } = await tinjauJson(makeRepo([{ files }]), ['watch', 'ads-001', '--today', today]);
  return watches[0].state;
}

test.concurrent.each([
  ['2026-11-29', false],
  ['2026-11-30', false],
  ['2026-12-01', true],
])("November's figure meets a watch on %s: %s", async (today, met) => {
  expect((await stateOf('is below 15%', ['10%'], today)) === 'met').toBe(met);
});

test.concurrent.each([
  [['10%', '10%'], 'met'],
  [['10%', '11%'], 'unknown'],
  [['10%', '10'], 'unknown'],
  [['10%', '< 10%'], 'unknown'],
])('two rows of one name with %j leave a watch %s', async (cells, state) => {
  expect(await stateOf('is below 15%', cells, '2026-12-10')).toBe(state);
});
