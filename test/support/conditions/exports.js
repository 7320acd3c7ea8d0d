import { lines } from '../watches.js';

export const CAMPAIGNS = ['Brand', 'Blue mugs', 'Red mugs', 'Teapots'];
export const TODAY = '2026-12-10';

const day = (year, month, date) => new Date(Date.UTC(year, month - 1, date)).toISOString().slice(0, 10);
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Every period that is over, as [first day, last day]. The exports end with November, inside the last week. */
export const CALENDAR = {
  day: times(183, (n) => [day(2026, 6, 1 + n), day(2026, 6, 1 + n)]),
  week: times(27, (n) => [day(2026, 6, 1 + 7 * n), day(2026, 6, 7 + 7 * n)]),
  month: times(23, (n) => [day(2025, 1 + n, 1), day(2025, 2 + n, 0)]),
  quarter: times(7, (n) => [day(2025, 1 + 3 * n, 1), day(2025, 4 + 3 * n, 0)]),
};

/** Chance from a seed (mulberry32). */
export function dice(seed) {
  let state = seed;
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const upTo = (most) => Math.floor(next() * (most + 1));
  return { upTo, chance: (share) => next() < share, pick: (...all) => all[upTo(all.length - 1)] };
}

/**
 * Three reports, as files and as the rows that they were made from: a file for each month with a total, a list by
 * day that leaves out idle campaigns, and a shop's months. Some cells are blank, and some rows and months are missing.
 */
export function randomExports({ upTo, chance }) {
  const flaws = chance(0.5) ? 0.04 : 0;
  const figures = () => ({
    Cost: chance(flaws) ? null : chance(0.08) ? 0 : upTo(400) / 10,
    Clicks: chance(0.15) ? 0 : upTo(12),
    Rate: upTo(40) / 2,
  });
  const cells = ({ name, Cost, Clicks, Rate }) => `${name},${Cost?.toFixed(2) ?? '--'},${Clicks},${Rate.toFixed(2)}%`;
  const [files, rows, covered] = [{}, [], []];

  for (const [start, end] of CALENDAR.month) {
    const isKept = start === '2025-01-01';
    if (!isKept && start !== '2026-11-01' && chance(flaws)) continue;
    const own = CAMPAIGNS.filter((name) => isKept || name === 'Brand' || !chance(3 * flaws)).map((name) => ({
      ...{ report: 'ads', start, end, name },
      ...figures(),
    }));
    const total = (column) => own.reduce((sum, row) => sum + (row[column] ?? 0), 0);
    files[`ads/${start.slice(0, 7)}.csv`] = lines(
      'Campaign report',
      `${start} - ${end}`,
      'Campaign,Cost,Clicks,Rate',
      ...[...own, { name: 'Total: Account', Cost: total('Cost'), Clicks: total('Clicks'), Rate: 5 }].map(cells),
    );
    rows.push(...own);
    covered.push(['ads', start, end]);
  }

  const daily = CALENDAR.day.flatMap(([start], n) =>
    CAMPAIGNS.filter(() => n < 3 || n === CALENDAR.day.length - 1 || chance(0.35)).map((name) => ({
      ...{ report: 'days', start, end: start, name },
      ...figures(),
      ...(!chance(0.05) && { Cost: upTo(50) / 10 }),
    })),
  );
  files['days.csv'] = lines('Day,Campaign,Cost,Clicks,Rate', ...daily.map((row) => `${row.start},${cells(row)}`));
  covered.push(['days', '2026-06-01', '2026-11-30']);

  const shop = CALENDAR.month.map(([start, end]) => ({ report: 'shop', start, end, name: '', Orders: upTo(30) }));
  files['shop.csv'] = lines('Month,Orders', ...shop.map(({ start, Orders }) => `${start.slice(0, 7)},${Orders}`));
  covered.push(['shop', '2025-01-01', '2026-11-30']);
  return { files, rows: [...rows, ...daily, ...shop], covered };
}
