import { expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { watchSummary } from '../../../src/render/watches.ts';
import { lines, note, verdictOn } from '../../support/watches.js';

/** `months` has a sign for each from January: `x` holds, `.` does not, `?` is blank, and `_` has no export yet. */
function verdict(months, run, reviewed) {
  const cost = { x: 9, '.': 1, '?': '' };
  const files = [...months].flatMap((sign, n) =>
    sign === '_' ? [] : [[`ads/2026-0${n + 1}.csv`, lines('Name,Cost,Clicks', `Brand,${cost[sign]},1`)]],
  );
  const notes = reviewed ? [note('2026-08-05', { review: '2026-12', answers: reviewed.answers })] : [];
  const options = { date: '2026-01-05', today: '2026-08-10', notes };
  return verdictOn(`"Cost" of "Brand" in \`ads/*.csv\` > 5 ${run}`, Object.fromEntries(files), options);
}

test.each([
  ['.._..x.', '..x..x.', '', ['03']],
  ['_....x.', 'x....x.', '', ['01']],
  ['..?..x.', '..x..x.', '', ['03']],
  ['.._..x.', '.....x.', '', []],
  ['x._..x.', 'x....x.', '', []],
  ['.....x.', '..x..x.', '', []],
  ['.._..x.', '..x..x.', 'except 2026-03', []],
  ['.x_..xx', '.xx..xx', 'for 2 months', ['02', '03']],
  ['.._..xx', '..x..xx', 'for 2 months', []],
  ['...._xx', '....xxx', 'for 2 months', []],
  ['xx._.xx', 'xx.x.xx', 'for 2 months', []],
  ['x._..xx', 'x.x..xx', 'in 2 of 3 months', ['01', '03']],
])('after a review of %s, the exports %s meet the watch %s in %j', async (seen, later, run, months) => {
  const first = await verdict(seen, run);
  expect([first.state, (await verdict(seen, run, first)).state]).toEqual(['met', 'not-met']);
  const again = await verdict(later, run, first);
  expect(again.state === 'met' ? again.run.map(({ period }) => period.slice(5)) : []).toEqual(months);
  if (months.length > 0) expect((await verdict(later, run, again)).state).toBe('not-met');
});

test('the answer to one late export leaves room for another', async () => {
  const second = await verdict('._.x.x.', '', await verdict('._._.x.', ''));
  expect(second.answers).toEqual(['2026-04', '2026-06', 'except 2026-02']);
  expect((await verdict('.x.x.x.', '', second)).run).toMatchObject([{ period: '2026-02' }]);
});

test('a watch that is not met names the months that it has not seen', async () => {
  expect(english(watchSummary(await verdict('..x_...', 'for 2 months')))).toBe(
    'Not met. Newest: 1 for July 2026. There are no figures for April 2026.',
  );
  expect((await verdict('..x_...', 'for 2 months except 2026-04')).gaps).toEqual([]);
});
