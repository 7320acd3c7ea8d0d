import { expect, test } from 'vitest';
import { firstReaching } from '../../../src/core/facts/releases.ts';

/** The tags are in the order of their making, a month apart. */
async function reaching(version, names) {
  const tags = names
    .split(' ')
    .flatMap((tag, n) => (tag ? { tag, date: new Date(Date.UTC(2018, n)).toISOString() } : []));
  const first = await firstReaching({ repository: 'acme/widget', version }, tags, async ({ date }) => date);
  return first?.tag ?? first;
}
const patches = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}.${n}`).join(' ');

test.each([
  ['v6.9.0 v7.0.0 v7.1.0 v10.0', 'v7.0.0'],
  ['v6.9.0 v7.0.0-rc.1 v7.0.0-beta8 2019 build-512', null],
  ['create-widget@7.0.0 v6.0.0 create-widget@8.0.0', null],
  ['widget@7.0.0 plugin@9.0.0', 'widget@7.0.0'],
  ['go6.9 go7.2', 'go7.2'],
  ['v7.0.0-rc1', null],
  ['', null],
  ['a@7.0.0 b@6.0.0', 'unclear'],
  ['latest', 'unclear'],
])('of the tags %j, version 7 is reached by %j', async (tags, wanted) => {
  expect(await reaching('7', tags)).toBe(wanted);
});

test.each([
  ['a move to a scope', '2', 'v1.2.0 @acme/widget@1.3.0 @acme/widget@2.0.0', '@acme/widget@2.0.0'],
  ['a move to other names', '2', 'v1.2.0 @acme/core@2.0.0 @acme/cli@2.0.0', 'unclear'],
  ['a name that outlives it', '2', `core@0.1.0 v1.2.0 ${patches('core@2.0', 14)}`, 'unclear'],
  ['years, then versions', '2', 'v18.11.0 v19.04.1 v1.0.0 v1.1.0', null],
  ['years, then versions that get there', '2', 'v18.11.0 v19.04.1 v1.0.0 v1.1.0 v2.0.0', 'v2.0.0'],
  ['versions, then years', '2', 'v1.0.0 v1.1.0 2026.1', '2026.1'],
  ['years between versions', '2', 'v0.9.0 2019.1 2020.1 v0.10.0', 'unclear'],
  ['a new start at 0', '11', 'v10.0.0 v11.0.0 v12.0.0 v0.17.0 v0.18.0', null],
  ['one low tag at the end', '2', 'v1.0.0 v2.0.0 v0.0.1', 'unclear'],
  ['a late fix to the line before', '20', 'v18.0.0 v19.0.0 v20.0.0 v18.0.1 v19.0.1', 'v20.0.0'],
  ['a late fix within the line', '1.5', 'v1.4.0 v1.6.0 v1.4.1', 'v1.6.0'],
  ['a late fix after a leap', '15', 'v0.14.0 v15.0.0 v0.14.1 v16.0.0', 'v15.0.0'],
])('%s: is %s among %s', async (_, version, tags, wanted) => {
  expect(await reaching(version, tags)).toBe(wanted);
});
