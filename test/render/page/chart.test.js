import { expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { addMonths } from '../../../src/core/text/dates.ts';
import { periodsToDraw, pointsOf, testsToDraw } from '../../../src/render/page/chart-layout.ts';
import { charts } from '../../../src/render/page/chart.ts';
import { verdictOn } from '../../support/watches.js';

const FROM = '2023-01-01';

/** A watch on one row of `Cost,Leads` for each month from January 2023. A null row is a missing month. */
async function drawn(condition, rows, date = FROM) {
  const month = (n) => addMonths(FROM, n).slice(0, 7);
  const csv = ['Month,Cost,Leads', ...rows.flatMap((row, n) => (row ? `${month(n)},${row}` : []))].join('\n');
  const today = addMonths(FROM, rows.length);
  const verdict = await verdictOn(condition.replace('@', 'in `a.csv`'), { 'a.csv': csv }, { date, today });
  const all = testsToDraw(verdict).map((place) => pointsOf(verdict, periodsToDraw(verdict), place, english));
  return { all, points: all[0], html: charts(verdict, english)[0]?.html };
}

const met = (points) => points.filter(({ kind }) => kind === 'met').map(({ period, label }) => [period, label?.text]);
const times = (count, row) => Array(count).fill(row);

test('a watch that was met long ago shows those periods, labelled, and names the newest figure', async () => {
  const rows = [...times(5, '100,30'), '100,8', '100,9', ...times(33, '100,31')];
  const { points, html } = await drawn('"Leads" @ is below 10 for 2 months', rows);
  expect(met(points)).toEqual([
    ['2023-06', '8'],
    ['2023-07', '9'],
  ]);
  expect(points.filter(({ y, thresholdY }) => y > thresholdY)).toHaveLength(2);
  expect(html).toContain('Newest: 31 for April 2026');
});

test('a watch that its second test met shows that test, and one that needs both shows both', async () => {
  const rows = ['100,30', '120,4', '110,30'];
  const either = await drawn('"Cost" @ is above 500 or "Leads" is below 10', rows);
  expect(either.all.map(met)).toEqual([[['2023-02', '4']]]);
  expect(either.html).toMatch(/<figcaption>&quot;Leads&quot;/);
  const both = await drawn('"Cost" @ is above 115 and "Leads" is below 10', rows);
  expect(both.all.flatMap(met).map(([, label]) => label)).toEqual(['120', '4']);
});

test('a change has the threshold that each period had to reach, and none where nothing came before', async () => {
  const { points, html } = await drawn('"Leads" @ falls by 50% from last month', ['1,40', '1,100', '1,50']);
  expect(points.map(({ test }) => test.threshold)).toEqual([null, 20, 50]);
  expect(points[2].y).toBe(points[2].thresholdY);
  expect(html.match(/<line class="threshold"/g)).toHaveLength(2);
  expect(html).toContain('own threshold: 50 for March 2023');
  expect((await drawn('"Leads" @ falls from last month', ['1,40', '1,30'])).html).toContain('own threshold: 40');
});

test('spending with no result stands above every other point', async () => {
  const { points } = await drawn('"Cost" / "Leads" @ is above 40', ['100,10', '100,0', '300,10']);
  expect(met(points)).toEqual([['2023-02', '∞']]);
  expect(points[1].y).toBeLessThan(Math.min(points[0].y, points[2].y, points[1].thresholdY));
});

test('no line crosses a missing month or a blank, and a period before the decision is hollow', async () => {
  const rows = ['1,5', '1,30', null, '1,30', '1,', '1,30', '1,31'];
  const { points } = await drawn('"Leads" @ is below 10', rows, '2023-02-01');
  expect(points.map(({ follows }) => follows)).toEqual([false, true, false, false, false, true]);
  expect(points[2].x - points[1].x).toBeGreaterThan(1.9 * (points[1].x - points[0].x));
  expect([points[0].kind, points[3].y]).toEqual(['uncounted', null]);
});

test('the points of a run are each labelled, though they stand close', async () => {
  const rows = [...times(10, '1000000,1'), '2500000,1', '2510000,1', '2520000,1'];
  const { points } = await drawn('"Cost" @ is above 2 million for 3 months', rows);
  expect(met(points).map(([, label]) => label)).toEqual(['2,500,000', '2,510,000', '2,520,000']);
  expect(new Set(points.slice(-3).map(({ label }) => `${label.y} ${label.anchor}`)).size).toBe(3);
});
