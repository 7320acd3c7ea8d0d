import { expect, test } from 'vitest';
import { tinjauJson, tinjauProcess } from '../support/cli.js';
import { makeRepo } from '../support/repos.js';
import { addArguments, LOG, log } from '../support/samples.js';

test('eight processes adding 25 entries each leave 200 entries with 200 ids', { timeout: 400_000 }, async () => {
  const dir = makeRepo([{ files: { [LOG]: log() } }]);
  const writer = async (_, process) => {
    const printed = [];
    for (let n = 0; n < 25; n += 1)
      printed.push((await tinjauProcess(dir, addArguments('ads', { title: `Entry ${process}.${n}` }))).stdout.trim());
    return printed;
  };
  const printed = (await Promise.all(Array.from({ length: 8 }, writer))).flat();
  const { entries } = await tinjauJson(dir, ['list']);
  expect(new Set(entries.map(({ title }) => title)).size).toBe(200);
  expect(new Set(printed).size).toBe(200);
  expect(entries.map(({ id }) => id).sort()).toEqual(printed.sort());
});
