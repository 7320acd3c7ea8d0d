import { makeRepo } from './repos.js';
import { entry, LOG, log } from './samples.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const HEADER =
  'Keyword status,Keyword,Match type,Campaign,Currency code,Clicks,Impr.,CTR,Avg. CPC,Cost,Conversions,Conv. rate';

/** A repository with monthly Google Ads exports up to November 2026, and a watch for each decision: half are sums or ratios. */
export function watchedExports({ watches = 200, months = 36, rows = 5000 } = {}) {
  const files = times(months, (back) => {
    const [first, last] = [1, 0].map((day) =>
      new Date(Date.UTC(2026, 11 - back - day, day)).toISOString().slice(0, 10),
    );
    const row = (n) => {
      const clicks = (n * 7 + back * 13) % 900;
      const rate = (((n + back * 31) % 2000) / 100).toFixed(2);
      return `Enabled,blue mug ${n},Exact match,Mugs ${n % 40},USD,${clicks},"1,${100 + clicks}",${rate}%,0.42,${clicks}.50,3.00,${rate}%`;
    };
    return [
      `data/ads/${first.slice(0, 7)}.csv`,
      ['Keyword report', `${first} - ${last}`, HEADER, ...times(rows, row), ''].join('\n'),
    ];
  });
  const IN = 'in `data/ads/*.csv`';
  const keyword = (n) => `"blue mug ${(n * 23) % rows}"`;
  const plain = (n) => `"Conv. rate" of ${keyword(n)} ${IN} is below 5% and "Impr." is at least 1200 for 2 months`;
  const worked = [
    (n) => `"Cost" / "Conversions" of ${keyword(n)} ${IN} is above 200 for 2 months`,
    (n) => `sum of "Cost" of "Mugs ${n % 40}" ${IN} per quarter is above ${n}k`,
    (n) => `sum of "Clicks" containing "mug ${n}" ${IN} is above 5000`,
    (n) => `"Cost" of ${keyword(n)} ${IN} is above 1% of sum of "Cost" of all rows`,
    (n) => `sum of "Clicks" / sum of "Impr." of "Mugs ${n % 40}" ${IN} is below 30%`,
  ];
  const condition = (n) => (n % 2 === 0 ? plain : worked[(n >> 1) % worked.length])(n);
  const entries = times(watches, (n) => entry(n + 1, { date: '2023-12-01', 'cancel if': condition(n) }));
  return makeRepo([{ files: { ...Object.fromEntries(files), [LOG]: log(...entries) } }]);
}
