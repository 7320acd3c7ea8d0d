import { receipt } from './samples.js';

// The invented records of a web shop: what the browser test works on, and what docs/report.png shows.

// id | date | review | status | title | why | expect | cancel if
const DECISIONS = `
ads-001 | 2026-01-12 | 2026-04 | done | Bid on our own brand name | Two rivals outrank us for it. | Nine in ten brand searches end with us. | A brand click costs over $0.40.
ads-002 | 2026-02-09 | 2026-06 | superseded by ads-005 | Run one landing page per season | The general page converts 0.8%. | Each season's page converts 2%. | A page stays under 1% for a month.
ads-003 | 2026-04-20 | 2026-10 | active | Stop showing ads on tablets | 1,900 tablet clicks brought 2 orders. | A lead costs under $40 by September. | Tablets pass 10% of unpaid orders.
ads-004 | 2026-06-15 | 2027-02 | active | Cap the daily budget at $120 | Spend doubled in May while orders rose 8%. | Orders hold at 300 a month. | The cap is hit before noon on 10 days of a month.
ads-005 | 2026-09-01 | 2026-12 | active | Send ads to the product pages | The seasonal pages of ads-002 sold nothing in 5,200 views. | An order costs under $35 by November. | sum of "Cost" / sum of "Orders" in \`data/ads.csv\` is above $40 for 2 months
ads-006 | 2026-11-16 | 2027-04 | active | Pause video ads until spring | A video order cost $96, against $31 from search. | Total orders fall by under 3%. | Brand searches drop by a fifth.
checkout-001 | 2026-01-26 | 2026-05 | superseded by checkout-003 | Ask for an account before payment | Support cannot find guests' orders. | Half as many "where is my order" mails. | Over 30% leave at the sign-up step.
checkout-002 | 2026-03-09 | 2026-11 | active | Shorten checkout to one page | 41% leave between address and payment. | 70% of carts are paid by October. | Card errors pass 4% of attempts.
checkout-003 | 2026-05-25 | 2027-01 | active | Let guests pay without an account | 34% left at the step that checkout-001 added. | 60 more orders a month. | "Fraud rate" in \`data/orders.csv\` is above 0.5%
checkout-004 | 2026-07-27 | 2026-10 | cancelled | Offer payment in instalments | 12% of carts are over $200. | Large carts convert 5 points better. | Fees pass 4% of those orders.
checkout-005 | 2026-10-12 | 2027-03 | active | Show delivery dates in the cart | One support mail in five asks for the date. | Those mails halve by February. | "Late parcels" in \`data/orders.csv\` is above 5%
platform-001 | 2026-02-02 | 2027-02 | active | Keep orders in one Postgres database | Two stores disagreed on stock 14 times in January. | No order is oversold. | Writes pass 500 a second.
platform-002 | 2026-03-23 | 2026-09 | superseded by platform-005 | Rebuild the search index nightly | A rebuild takes 40 minutes. | Search is at most a day behind. | Sold-out items get 100 clicks a week.
platform-003 | 2026-03-24 | 2026-07 | done | Serve photos as AVIF | Photos are 82% of a page's weight. | Pages load in under 2 s on 4G. | Over 2% of browsers show no photo.
platform-004 | 2026-06-29 | 2027-06 | active | Deploy on every merge | Weekly releases took 3 hours to roll back. | A fix is live within 20 minutes. | Two deploys in a month lose orders.
platform-005 | 2026-10-26 | 2027-05 | active | Index products as they change | Under platform-002, sold-out items got 340 clicks a week. | Search is under a minute behind. | The queue lags 10 minutes twice in a week.
support-001 | 2026-03-02 | 2027-03 | active | Refund small orders without a return | A return costs $11 to handle. | Handling costs fall by $400 a month. | Refunds pass 3% of small orders.
support-002 | 2026-05-04 | 2026-08 | done | Answer mail within one working day | Slow answers led 9 of 20 bad reviews. | The rating reaches 4.5. | The queue passes 80 mails.
support-003 | 2026-07-13 | 2027-07 | active | Close the phone line on weekends | Weekends bring 4 calls on average. | No rise in complaints. | Five reviews in a month mention it.`;

const READS = {
  '02': 'ads-001 checkout-001',
  '03': 'ads-001 checkout-001 platform-001',
  '04': 'checkout-002 platform-001 support-001',
  '05': 'ads-003 checkout-002 support-001',
  '06': 'ads-003 checkout-002 checkout-003 platform-001',
  '07': 'ads-003 ads-004 checkout-003 platform-001 platform-004 support-001',
  '08': 'ads-004 platform-004',
  '09': 'ads-003 ads-004 checkout-002 checkout-003 platform-004',
  10: 'ads-003 ads-004 ads-005 checkout-003 platform-001 platform-004',
  11: 'ads-004 ads-005 checkout-002 checkout-003 checkout-005 platform-005',
  12: 'ads-003 ads-004 ads-005 ads-006 checkout-005 platform-004 platform-005',
};

const LEARNED = {
  'data/ads.csv': `Month,Campaign,Cost,Orders
2026-07,Mugs,$2080.00,66
2026-07,Bowls,$1344.00,41
2026-08,Mugs,$2150.00,71
2026-08,Bowls,$1390.00,47
2026-09,Mugs,$2210.00,62
2026-09,Bowls,$1390.00,38
2026-10,Mugs,$2260.00,51
2026-10,Bowls,$1352.00,33
2026-11,Mugs,$2240.00,46
2026-11,Bowls,$1360.00,29
`,
  'data/orders.csv': `Month,Fraud rate,Late parcels
2026-06,0.21%,6.1%
2026-07,0.18%,5.4%
2026-08,0.33%,4.2%
2026-09,0.27%,3.8%
2026-10,0.41%,3.1%
2026-11,0.3%,--
`,
  'RULES.md': '# Rules\n\n- Serve every photo as AVIF. (platform-003)\n',
  '.tinjau/notes/ads-001.md': `# ads-001: Bid on our own brand name (decisions/ads.md)

## [2026-04-20T09:00:00Z] ended | outcome met

93% of brand searches now end with us.
`,
  '.tinjau/notes/checkout-004.md': `# checkout-004: Offer payment in instalments (decisions/checkout.md)

## [2026-09-07T09:00:00Z] note

Only 14 buyers have chosen it so far.

## [2026-10-19T09:00:00Z] ended | outcome missed

Fees took 6% of those orders, and large carts converted no better.
`,
};

const WORKLOGS = {
  '.tinjau/worklog/import-ad-costs.md': `## [2026-12-21T08:30:00Z] start
Import the cost of each campaign, for the review of ads-005.

## [2026-12-22T10:05:00Z] error
The import stops at row 4,100: the export has two header rows.
`,
  '.tinjau/worklog/delivery-dates.md': `## [2026-11-02T09:00:00Z] start
Show the carrier's estimate in the cart.

## [2026-11-06T15:40:00Z] close
The cart shows a date for all three carriers, as checkout-005 asks.

## [2026-11-09T08:10:00Z] complete
`,
};

/** The shop's history, for `makeRepo`. */
export function showcase() {
  const logs = {};
  for (const row of DECISIONS.trim().split('\n')) {
    const [id, date, review, status, title, why, expect, cancelIf] = row.split(' | ');
    const path = `decisions/${id.split('-')[0]}${status === 'active' ? '' : '-archive'}.md`;
    logs[path] ??= `# Decisions\n`;
    logs[path] +=
      `\n## [${date}] decision | ${title}\nid: ${id}\nwhy: ${why}\nexpect: ${expect}\n` +
      `review: ${review}\ncancel if: ${cancelIf}\nstatus: ${status}\n`;
  }
  const months = Object.entries(READS)
    .map(([month, ids]) => ({ date: `2026-${month}-18`, files: receipt(`2026-${month}-18`, ...ids.split(' ')) }))
    .sort((a, b) => a.date.localeCompare(b.date));
  return [{ date: '2026-01-12', files: { ...logs, ...LEARNED, ...WORKLOGS } }, ...months];
}
