import { expect, test } from 'vitest';
import { formerPaths, movesBetween } from '../../src/core/conditions/moves.ts';
import { tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { commitAll, makeRepo, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const month = (number, leads) => `Month,Leads\n2026-${number},${leads}\n`;
const leads = (folder, test) => `"Leads" in \`${folder}/*.csv\` ${test} from 2026-09-01`;
const run = (dir, ...args) => tinjau(dir, [...args, '--today', TODAY]);
const review = (dir) => tinjauJson(dir, ['review', '--today', TODAY]);
const RENAMED = { 'kiln/meta.csv': null, 'New Kiln/meta.csv': month(11, 20) };

const overwritten = () =>
  makeRepo([
    { files: { [LOG]: log(entry(1, { review: '2026-11' })), 'kiln/meta.csv': month('09', 5) } },
    { files: { 'kiln/meta.csv': month(10, 30) } },
  ]);

test('only a change of paths is a move, and moves add up', () => {
  expect(movesBetween(leads('a', '> 1'), leads('b', '> 2'))).toEqual([]);
  const moves = [...movesBetween('`a/x.csv`', '`b c/y.csv`'), ...movesBetween('`b c/*.csv`', '`d/e/*.csv`')];
  expect(formerPaths('d/e/y.csv', moves)).toEqual(['b c/y.csv', 'a/x.csv']);
  expect(formerPaths('other/y.csv', moves)).toEqual([]);
});

test('a watch keeps the past of a file that was overwritten as its folder was renamed', async () => {
  const dir = overwritten();
  await run(dir, 'watch', 'ads-001', leads('kiln', '< 10'));
  writeFiles(dir, RENAMED);
  await run(dir, 'watch', 'ads-001', leads('New Kiln', '< 10'));
  const met = [{ state: 'met', readings: [{ value: 5 }, { value: 30 }, { value: 20 }] }];
  expect((await review(dir)).watches).toMatchObject(met);
  commitAll(dir, 'Rename the client');
  await run(dir, 'add', '--supersedes', 'ads-001', '--why', 'It was 40.', '--review', '2027-03');
  expect((await review(dir)).watches).toMatchObject(met);
});

test('what was answered stays so, and an expectation keeps its deadline', async () => {
  const dir = overwritten();
  await run(dir, 'watch', 'ads-001', leads('kiln', '< 10'));
  await run(dir, 'watch', 'ads-001', '--expect', leads('kiln', '> 40'));
  await run(dir, 'note', 'ads-001', 'The form was broken.', '--review', '+3m');
  writeFiles(dir, RENAMED);
  await run(dir, 'watch', 'ads-001', leads('New Kiln', '< 10'));
  await run(dir, 'watch', 'ads-001', '--expect', leads('New Kiln', '> 40'));
  expect(await review(dir)).toMatchObject({
    watches: [{ state: 'not-met' }],
    expectations: [{ state: 'missed', deadline: '2026-11-30' }],
  });
});

test("a watch that is turned to another client's files takes nothing along", async () => {
  const dir = overwritten();
  await run(dir, 'watch', 'ads-001', leads('kiln', '< 10'));
  await run(dir, 'note', 'ads-001', 'This is the wrong folder.', '--review', '+3m');
  writeFiles(dir, { 'ferry/meta.csv': month('09', 2) });
  await run(dir, 'watch', 'ads-001', leads('ferry', '< 10'));
  expect((await review(dir)).watches).toMatchObject([{ state: 'met', readings: [{ value: 2 }] }]);
});

test('an expectation that has its outcome does not ask for files that have gone', async () => {
  const dir = overwritten();
  await run(dir, 'watch', 'ads-001', '--expect', leads('kiln', '> 20'));
  await run(dir, 'promote', 'ads-001', '--rule', 'Always bid on the brand.');
  expect((await review(dir)).expectations).toMatchObject([{ state: 'met', answered: true }]);
  writeFiles(dir, RENAMED);
  expect((await review(dir)).expectations).toEqual([]);
});
