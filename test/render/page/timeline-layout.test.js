import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/text/dates.ts';
import { english } from '../../../src/core/messages/say.ts';
import { layOut } from '../../../src/render/page/timeline-layout.ts';
import { seeded } from '../../support/arbitraries.js';

const TODAY = '2026-12-25';

const item = (date, more) => ({ entry: { date }, predecessors: [], ...more });
const layOutDates = (...dates) => layOut([{ items: dates.map((date) => item(date)) }], TODAY, english);
const labels = ({ ticks }) => ticks.map(({ label }) => label);

test('every dated entry has a place of its own inside its lane, or is counted as left out', () => {
  const day = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -9000, max: 400 }));
  const domains = fc.array(fc.array(day, { minLength: 1, maxLength: 60, size: 'max' }), { minLength: 1, maxLength: 3 });
  const property = fc.property(domains, (days) => {
    const { lanes, points } = layOut(
      days.map((some) => ({ items: some.map((n) => item(addDays(TODAY, n))) })),
      TODAY,
      english,
    );
    expect(new Set([...points.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(points.size);
    expect(lanes).toHaveLength(days.length);
    for (const { domain, top, height, overflows } of lanes) {
      const inside = domain.items
        .flatMap((one) => points.get(one) ?? [])
        .filter(({ x, y }) => x > 0 && x < 1 && y > top && y < top + height);
      expect(overflows.reduce((sum, { count }) => sum + count, inside.length)).toBe(domain.items.length);
    }
  });
  fc.assert(property, seeded(100));
});

test('a stack that is cut short keeps what is overdue', () => {
  const overdue = item(TODAY, { state: { overdue: true } });
  const { points, lanes } = layOut(
    [{ items: [...Array.from({ length: 19 }, () => item(TODAY)), overdue] }],
    TODAY,
    english,
  );
  expect(points.has(overdue)).toBe(true);
  expect(lanes[0].overflows).toMatchObject([{ count: 13 }]);
});

test('the axis runs to today', () => {
  const layout = layOutDates('2026-02-10', '2026-09-01');
  expect(labels(layout)).toEqual(['Mar 2026', 'May', 'Jul', 'Sep', 'Nov']);
  expect(layout.todayX).toBeCloseTo(0.98);
});

test('the axis of a log that has long been still ends at its last entry', () => {
  const layout = layOutDates('2020-10-10', '2021-01-13');
  expect(labels(layout)).toEqual(['Oct 2020', 'Nov', 'Dec', '2021']);
  expect(layout.todayX).toBeNull();
});
