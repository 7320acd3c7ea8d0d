import { makeRepo } from './repos.js';
import { entry, LOG, log } from './samples.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const HEADER =
  'Keyword status,Keyword,Match type,Campaign,Currency code,Clicks,Impr.,CTR,Avg. CPC,Cost,Conversions,Conv. rate';

/** A repository with monthly Google Ads exports up to November 2026, and a watch on a keyword for each decision. */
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
  const condition = (n) =>
    `"Conv. rate" of "blue mug ${(n * 23) % rows}" in \`data/ads/*.csv\` is below 5% and "Impr." is at least 1200 for 2 months`;
  const entries = times(watches, (n) => entry(n + 1, { date: '2023-12-01', 'cancel if': condition(n) }));
  return makeRepo([{ files: { ...Object.fromEntries(files), [LOG]: log(...entries) } }]);
}
