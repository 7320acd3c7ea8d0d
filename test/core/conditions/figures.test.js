import { describe, expect, test } from 'vitest';
import { script } from '../../support/conditions/script.js';
import { verdictOn } from '../../support/watches.js';

describe('a column of per cent with no sign', () => {
  script`
    load ads.csv
      Month,Campaign,Clicks,Impr,CTR (%)
      2026-11,Brand,30,1000,2.5
    when "Clicks" / "Impr" of "Brand" in 'ads.csv' is below "CTR (%)" of "Brand"
      unknown: Multiply the division by 100
    when "Clicks" / "Impr" of "Brand" in 'ads.csv' is below 2 times "CTR (%)" of "Brand"
      unknown: Multiply the division by 100
    when "Clicks" / "Impr" of "Brand" in 'ads.csv' * 100 is above "CTR (%)" of "Brand"
      met
    when "CTR (%)" of "Brand" in 'ads.csv' is below 3
      met
  `;
});

describe('over rows', () => {
  script`
    load ads.csv
      Month,Campaign,Cost,Conv,Rate,Budget
      2026-10,Brand,400,20,5%,500
      2026-10,Blue mugs,500,5,1%,450
      2026-10,Red mugs,100,4,3%,200
      2026-10,Total,1000,29,3%,1150
      2026-11,Brand,900,18,4%,800
      2026-11,Blue mugs,700,0,0%,900
      2026-11,Total,1600,18,2%,1700
    when sum of "Cost" in 'ads.csv' is above 1500
      met
      values 1000 1600
      means the sum of "Cost" of all rows in ads.csv is above 1,500 in a single month
    when sum of "Cost" in 'ads.csv' is above 80% of 2000
      not-met
    when "Rate" of "Brand" in 'ads.csv' is above 2% * 2
      met
      holds y n
    when sum of "Cost" of "Brand", "Blue mugs" in 'ads.csv' is above 5
      unknown: One row must have all of these names
      means the sum of "Cost" of the rows with "Brand" as well as "Blue mugs" in ads.csv is above 5
    when median of "Cost" in 'ads.csv' is 400
      met
      values 400 800
    when sum of "Cost" of "Total" in 'ads.csv' over 2 months is 2600
      met
    when sum of "Cost" containing "teapot" in 'ads.csv' is above 0
      not-met
      values 0 0
    when highest "Cost" containing "teapot" in 'ads.csv' is below 5
      unknown: No row matches
    when count of rows of "Red mugs" in 'ads.csv' is 0
      met
      values 1 0
    when count of rows of "Red mug" in 'ads.csv' is 0
      unknown: Red mugs
    # A campaign that is gone may have been renamed.
    when sum of "Cost" of "Red mugs" in 'ads.csv' is below 50
      unknown
    when sum of "Rate" in 'ads.csv' is above 1%
      unknown: Divide two sums
    when average of "Rate" in 'ads.csv' is at most 2%
      met
      values 3 2

    when "Cost" of any row in 'ads.csv' is above 600 and "Conv" is 0
      met
      row Blue mugs
      means "Cost" of any one row in ads.csv is above 600 and "Conv" of that row is 0, in a single month
    when "Cost" of any row in 'ads.csv' is above 800 and "Conv" is 0
      not-met
    when "Cost" of any row in 'ads.csv' is above 800 and "Conv" of any row is 0
      met
    when "Cost" of any row in 'ads.csv' is above 1000
      not-met
      values 500 900
    when "Cost" of any row in 'ads.csv' is above 112% of "Budget"
      met
      holds n y
      row Brand
    when "Cost" of any row in 'ads.csv' is above 55% of sum of "Cost" of all rows
      met
      holds n y
    when "Cost" of any row containing "mugs" in 'ads.csv' rises by 40% from last month
      met
      row Blue mugs
    when "Cost" of any row containing "teapot" in 'ads.csv' is above 0
      not-met

    load budget.csv
      Campaign,Limit
      Brand,1000
    when "Cost" of any row in 'ads.csv' is above "Limit" of any row in 'budget.csv'
      unknown: budget.csv has no row "Blue mugs"

    # What a figure leaves out.
    when "Cost" of "Brand" in 'ads.csv' > 1 and "Cost" of "Blue mugs" > 1 and "Conv" is 0
      met
    when "Cost" of "Brand" in 'ads.csv' / "Cost" of "Total" > 50% and "Conv" is 18 and "Budget" is 800
      met
      values 40 56.25
    when "Cost" / "Conv" of "Brand" in 'ads.csv' > 900 or "Cost" / "Conv" of "Blue mugs" is 100
      met
      by "Cost" of "Blue mugs" in ads.csv divided by "Conv" of "Blue mugs" is 100
    when "Conv" of "Brand" in 'ads.csv' > 1 and "Cost" / "Cost" of "Total" is 40%
      met
    when "Cost" / "Conv" of "Brand" in 'ads.csv' is below 0.6 times "Total"
      met
      holds y y
    when "Cost" of "Brand" in 'ads.csv' is above "Budgte"
      unknown: no row "Budgte"
  `;
});

describe('arithmetic and units', () => {
  script`
    load a.csv
      Month,Name,Cost,Conv,Clicks,CTR,Share,Fee
      2026-11,Brand,$100.10,0,50,2%,< 10%,Rp 5.000.000
      2026-11,Idle,$0.00,0,0,0%,< 10%,Rp 0
    when "Cost" / "Conv" of "Brand" in 'a.csv' is above 1 billion
      met
      values infinite (divided by 0)
    when "Cost" / "Conv" of "Brand" in 'a.csv' is below 20
      not-met
    when "Cost" / "Conv" of "Idle" in 'a.csv' is below 20
      unknown: 0 by 0
    when "Cost" / "Conv" of "Idle" in 'a.csv' is below 20 and "Cost" is above 0
      not-met
    when "Cost" of "Brand" in 'a.csv' - 100 is 0.1
      met
      values 0.1
    when 1 - 1 / "Clicks" of "Brand" in 'a.csv' is below 99%
      met
      values 98
    when 100 * (1 / "Clicks" of "Brand" in 'a.csv') is below 3%
      unknown: no % sign
    when "CTR" * "Clicks" of "Brand" in 'a.csv' is 1
      met
    when "CTR" of "Idle" in 'a.csv' is 0
      met
    when "CTR" of "Brand" in 'a.csv' + 1 is above 2%
      unknown: Add %
    when "Share" of "Brand" in 'a.csv' is below 5 times "CTR"
      met
      values < 10%
    when "Share" of "Brand" in 'a.csv' is 10%
      not-met
    when "Share" of "Brand" in 'a.csv' is 4%
      unknown: only a bound
    when "Share" + "CTR" of "Brand" in 'a.csv' is below 50%
      unknown: cannot be calculated with
    when highest "Share" in 'a.csv' is below 50%
      unknown: a.csv:2
    when "Cost" of "Brand" in 'a.csv' is above USD 100
      met
    when "Cost" of "Brand" in 'a.csv' is below Rp 500 ribu
      unknown: no currencies
    when "Cost" + "Fee" of "Brand" in 'a.csv' is above 5
      unknown: no currencies
    when "Fee" / "Cost" of "Brand" in 'a.csv' is above 5
      unknown: no currencies
    when "Cost" / "Clicks" of "Brand" in 'a.csv' is below €5
      unknown: no currencies

    load b/2026-10.csv
      Name,Cost
      Brand,$5.00
    load b/2026-11.csv
      Name,Cost
      Brand,Rp 80.000.000
    when sum of "Cost" in 'b/*.csv' over 2 months is above 5
      unknown: no currencies
    when "Cost" of "Brand" in 'b/*.csv' rises from last month
      unknown: no currencies
  `;
});

describe('over time', () => {
  script`
    load days.csv
      Day,Cost
      2026-09-01..2026-09-30,10
      2026-10-01..2026-10-31,20
      2026-11-01..2026-12-05,30
    load shop.csv
      Month,Orders
      2026-09,30
      2026-10,31
      2026-11,30
    when "Cost" in 'days.csv' is above 500
      not-met
      means "Cost" in days.csv is above 500 in a single day
    when "Cost" in 'days.csv' is above 500 for 2 months
      unknown: put "sum of" before the column
    when sum of "Cost" in 'days.csv' is above 500 for 2 months
      met
      values 300 620 900
    when sum of "Cost" in 'days.csv' per week is 190 by 2026-11-08
      not-met
      values 70 70 70 110 140 140 140 150 210
    when sum of "Cost" in 'days.csv' over 7 days is 190
      met
      run 2026-11-05
    when sum of "Cost" in 'days.csv' rises by 100% from last month
      met
      holds ? y n
    # December has days, and no orders yet.
    when sum of "Cost" in 'days.csv' per month / "Orders" in 'shop.csv' is above 30
      not-met
      values 10 20 30
    when "Cost" in 'days.csv' / "Orders" in 'shop.csv' is above 30
      unknown: never meet
    when "Cost" in 'days.csv' is above 50 or "Orders" in 'shop.csv' is below 5
      not-met
    when "Cost" in 'days.csv' is above 50 or "Orders" in 'shop.csv' is 31
      met
      run 2026-10
    when sum of "Orders" in 'shop.csv' per week is below 5
      unknown: cannot be split
    when sum of "Orders" in 'shop.csv' over 3 months is 91
      met
      values ? ? 91
      means the sum of "Orders" of all rows in shop.csv over the last 3 months is 91 (worked out at the end of each month)
    since 2026-09-21
    when sum of "Cost" in 'days.csv' so far is above 700 for 1 month
      met
      values 720 1620
    when sum of "Orders" in 'shop.csv' so far is above 90
      not-met
      values 31 61
    since 2026-07-01
    when sum of "Cost" in 'days.csv' per quarter is above 1
      unknown: only part of
    when sum of "Orders" in 'shop.csv' so far is below 100 on 2026-11-30
      unknown: do not cover all of

    since 2026-09-01
    load shop.csv
      Month,Orders
      2026-08,30
      2026-09,30
      2026-11,30
    when sum of "Orders" in 'shop.csv' so far is below 70 on 2026-11-30
      unknown: do not cover all of
    when sum of "Orders" in 'shop.csv' per month is below 5
      not-met
      periods 2026-09 2026-11

    load weeks.csv
      Week,Cost
      2026-10-25,1
      2026-11-01,2
      2026-11-08,3
      2026-11-15,4
      2026-11-22,5
      2026-11-29,6
    when sum of "Cost" in 'weeks.csv' per month is below 100
      unknown: cannot be split
    when sum of "Cost" in 'weeks.csv' over 2 weeks is 11
      met
      run 2026-11-29/2026-12-05

    load leads.csv
      Date,Name,Status
      2026-08-30,A,Junk
      2026-09-04,B,Good
      2026-09-04,C,Good
      2026-11-02,F,Good
      2026-12-03,G,Junk
    when count of rows of "Good" in 'leads.csv' per month is 0
      met
      values 2 0 1
    when count of rows in 'leads.csv' is 0 for 58 days
      met

    load by/2026-10.csv
      Day,Campaign,Cost
      2026-10-01..2026-10-31,Brand,5
    load by/2026-11.csv
      Day,Campaign,Cost
      2026-11-01..2026-11-30,Brand new,5
    when sum of "Cost" of "Brand" in 'by/*.csv' per month is below 50
      unknown: no row
  `;
});

describe('change', () => {
  script`
    load a.csv
      Month,Sales,Profit,Refunds,CTR
      2025-11,200,1,0,1%
      2026-08,100,-100,0,1%
      2026-09,90,-100,0,1%
      2026-10,63,-150,0,10%
      2026-11,60,-20,3,7%
    when "Sales" in 'a.csv' falls by 30% from last month
      met
      holds n y n
      means "Sales" in a.csv falls by 30% or more from the month before
    when "Sales" in 'a.csv' falls by 28 from last period
      not-met
    when "Sales" in 'a.csv' falls by 70% from last year
      met
      holds ? ? y
    when "Sales" in 'a.csv' falls by 40% from the start
      met
      holds n n y
    when "Sales" in 'a.csv' falls from last week
      unknown: counts by week
    when "Profit" in 'a.csv' falls by 50% from last month
      met
      holds n y n
    when "Refunds" in 'a.csv' rises by 500% from last month
      met
      holds n n y
    when "CTR" in 'a.csv' falls by 30% from last month
      met
      holds n n y
    when "CTR" in 'a.csv' falls by 3 from last month
      unknown: Add %
    # That the first month has none before it does not leave the watch unknown for ever.
    since 2026-08-01
    when "Sales" in 'a.csv' rises from last month
      not-met
  `;
});

describe('a plan for the year', () => {
  script`
    load plan-2026.csv
      Pos,Sep,Okt,Nov,Des
      Iklan,3,4,5,
    # December is running, so its blank is no fault.
    when "Iklan" dalam 'plan-2026.csv' di atas 9
      not-met
      values 3 4 5
    when "Iklan" tertinggi dalam 'plan-2026.csv' sepanjang 2 bulan di atas 4
      met
  `;
});

describe('exports as people keep them', () => {
  script`
    load pivot/2026-11.csv
      Campaign,Group,Cost
      A,x,1
      B,x,3
      ,z,9
    load pivot/~$2026-11.xlsx
      A lock
    when sum of "Cost" of "B" in 'pivot/*' is above 5
      unknown: may belong to the row above
    when sum of "Cost" of "A" in 'pivot/*' is above 5
      not-met
    when "Cost" of "x", "B" in 'pivot/*' is 3
      met
    load report-2025.csv
      Campaign,Cost
      A,9
    when "Cost" in 'report-2025.csv' is above 5
      unknown: a time before the watch began
    load moved.csv
      Month,Currency,Cost
      2026-10,USD,9
      2026-11,IDR,90000
    when "Cost" in 'moved.csv' is above 100
      unknown: USD and another in IDR
    when "Cost" in 'moved.csv' is above 100 from 2026-11-01
      met
    load paused.csv
      Month,Cost,Conversions,Cost / conv.
      2026-10,0,0,0
      2026-11,90,1,90
    when "Cost / conv." in 'paused.csv' is below 50
      not-met
      holds ? n
  `;
});

describe('any row of a list', () => {
  script`
    load hours.csv
      Date,Project,Person,Hours
      2026-10-01,Shop,Ani,30
      2026-10-08,Shop,Budi,5
      2026-10-20,Blog,Ani,30
      2026-10-31,Blog,,70
    when sum of "Hours" of any row in 'hours.csv' per month is above 80
      unknown: any "Project" or any "Person"
    when sum of "Hours" of any row in 'hours.csv' per month is above 200
      not-met
    when sum of "Hours" of any row in 'hours.csv' per month is above 25
      met
    when sum of "Hours" of any "person" in 'hours.csv' per month is above 50
      met
      values 60
      row Ani
      means the sum of "Hours" of any one "person" in hours.csv is above 50 in a single month
    when jumlah "Hours" untuk "Person" mana pun dalam 'hours.csv' per bulan di atas 50 dan banyak baris di atas 2
      not-met
    when count of rows of any "Team" in 'hours.csv' per month is above 1
      unknown: It has "Project", "Person"
    load gone.csv
      Month,Campaign,Conv
      2026-10,A,100
      2026-10,B,50
      2026-11,A,100
    when "Conv" of any row in 'gone.csv' falls by 30% from last month from 2026-11-01
      unknown: "B" is no longer listed
    when "Conv" of any row in 'gone.csv' rises by 30% from last month from 2026-11-01
      not-met
    # The rows of a report are what its first column names.
    load ads.csv
      Month,Keyword,Match type,Cost
      2026-10,mugs,Exact,40
      2026-10,cups,Exact,40
      2026-11,mugs,Exact,40
      2026-11,cups,Exact,40
    when sum of "Cost" of any row in 'ads.csv' over 2 months is above 100 from 2026-11-01
      not-met
  `;
});

describe('a list with older dates in a file that is named for a month', () => {
  script`
    load a/2026-11.csv
      Order,Customer,Created at,Amount
      A1,Ani,2026-09-01,500
      A2,Budi,2026-10-14,400
      A3,Cici,2026-11-30,30
    when sum of "Amount" in 'a/*.csv' per month is above 600
      not-met
      values 500 400 30
    load b/2026-11.csv
      Name,Created,Amount
      Ani,2026-09-01,500
      Cici,2026-11-30,300
    when sum of "Amount" in 'b/*.csv' per month is above 600
      unknown: its column "Created" has dates of others too
    when "Amount" of "Ani" in 'b/*.csv' is above 400
      met
      periods 2026-11
    load c/2026-11.csv
      Campaign,Start date,Cost
      Brand,2026-03-01,500
      Sale,2026-11-11,300
    when sum of "Cost" in 'c/*.csv' per month is 800
      met
  `;
});

describe('a month in a name with no full year', () => {
  const load = (path) => verdictOn('"Cost" in `**` is above 1', { [path]: 'Cost\n5\n' }, { date: '2026-01-01' });

  test.each([
    ['mei26.csv', '2026-05'],
    ['iklanMei26.csv', '2026-05'],
    ["Ads May '26 (1).csv", '2026-05'],
    ['okt_26/ads.csv', '2026-10'],
    ['2026/mei26.csv', '2026-05'],
    ['31mei26.csv', '2026-05-31'],
    ['ads-q3-26.csv', '2026-07-01/2026-09-30'],
    ['ads 31.05.26.csv', '2026-05-31'],
    ['2026-5.csv', '2026-05'],
    ['bulan5_2026.csv', '2026-05'],
    ['laporanmei2026.csv', '2026-05'],
    ['052026.csv', '2026-05'],
    ['ads-05-26.csv', '2026-05'],
    ['20260531120000.csv', '2026-05-31'],
    ['week-20-2026.csv', '2026-05-11/2026-05-17'],
    ['plan-v2-2026.csv', null],
    ['account-123-456-7890.csv', null],
    ['top-10-20.csv', null],
    ['mugs26.csv', null],
    ['2026/ads-nov-25.csv', null],
  ])('%s is from %s', async (path, period) => {
    expect((await load(path)).latest.period).toBe(period);
  });

  test.each([
    ['mei.csv', 'unknown'],
    ['Mei/ads.csv', 'unknown'],
    ['Q2.csv', 'unknown'],
    ['FY2025/ads/report.csv', 'unknown'],
    ['dec-27.csv', 'unknown'],
    ['november.csv', 'met'],
  ])('%s, saved in December, leaves a watch of September %s', async (path, state) => {
    expect((await verdictOn('"Cost" in `**` is above 1', { [path]: 'Cost\n5\n' })).state).toBe(state);
  });
});

describe('two accounts with the same days', () => {
  script`
    load a/north.csv
      Date,Product,Amount
      2026-11-01,Mug,100
      2026-11-15,Cup,100
      2026-11-30,Mug,100
    load a/south.csv
      Date,Product,Amount
      2026-11-01,Cup,50
      2026-11-16,Cup,70
      2026-12-02,Mug,50
    when sum of "Amount" in 'a/*.csv' per month is above 400
      met
      values 420
    load b/north.csv
      Month,Sales
      2026-10,100
      2026-11,100
    load b/south.csv
      Month,Sales
      2026-10,300
    when sum of "Sales" in 'b/*.csv' is above 250
      unknown: b/south.csv
    load c/north.csv
      Date,Campaign,Cost
      2026-11-01..2026-11-30,A,10
    load c/south.csv
      Date,Campaign,Cost
      2026-11-01..2026-11-10,B,100
    when sum of "Cost" in 'c/*.csv' per month is below 2000
      unknown: November 2026
    when sum of "Cost" of "B" in 'c/*.csv' per month is below 2000
      unknown: November 2026
    load e/google.csv
      Month,Campaign,Cost
      2026-09,G,100
      2026-10,G,100
      2026-11,G,100
    load e/meta.csv
      Month,Campaign,Cost
      2026-09,M,300
      2026-10,M,300
    when sum of "Cost" in 'e/*.csv' is below 200
      not-met
      values 400 400
    load f/partial.csv
      2026-11-01 - 2026-11-15
      Name,Cost
      A,10
    load f/final.csv
      2026-11-01 - 2026-11-30
      Name,Cost
      A,30
    when sum of "Cost" in 'f/*.csv' is 30
      met
    load d/2026-11.csv
      Name,Cost
      A,10
    load d/extra.csv
      Name,Cost
      B,900
    when sum of "Cost" in 'd/*.csv' is below 500
      unknown: d/extra.csv
    when sum of "Cost" in 'd/*.csv' is above 5
      met
  `;
});

describe('what a header or a title says of a figure', () => {
  script`
    load 2026-11.csv
      Currency: USD
      Name,Cost,Fee IDR,Conversions,costPerConversion,CTR (%)
      A,100,2,0,0,1.5
      Account total,100,2,0,0,1.5
    when "Cost" of "A" in '*.csv' is below Rp 500000
      unknown: USD
    when "Cost" of "A" in '*.csv' is above "Fee IDR"
      unknown: IDR
    when "costPerConversion" of "A" in '*.csv' is below 20
      not-met
    when sum of "CTR (%)" in '*.csv' is above 1
      unknown: percentage
    when sum of "Cost" in '*.csv' is 100
      met
    load a/days.csv
      From,2026-05-01
      To,2026-05-31
      Name,Clicks,Cost
      A,1,900
    load b/days.csv
      Periode: 01/05/26 - 31/05/26
      Name,Cost
      A,900
    load c/days.csv
      Name,When,Cost
      A,202604,900
      A,202605,900
    when "Cost" of "A" in 'a/*' is above 5
      unknown: May 2026
    when "Cost" of "A" in 'b/*' is above 5
      unknown: May 2026
    when "Cost" of "A" in 'c/*' is above 5
      unknown: May 2026
    load f/report.csv
      Laporan bulan Mei
      Name,Cost
      A,900
    when "Cost" of "A" in 'f/*' is above 5
      unknown: a time before the watch began
    load d/days.csv
      Month,Cost
      2026-09,
      2026-10,50
    when "Cost" in 'd/*' is above 10
      met
    load e/orders.csv
      Date,Customer,Amount
      2026-11-01,1001,50
      2026-11-30,1002,60
    when sum of "Amount" of any row in 'e/*' per month is above 100
      unknown: no column of names
  `;
});

describe('a currency on some cells only', () => {
  script`
    load a.csv
      Month,Name,Cost
      2026-11,A,0
      2026-11,B,$5
      2026-11,C,USD 7
    when sum of "Cost" in 'a.csv' is 12
      met
  `;
});
