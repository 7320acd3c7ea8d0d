import { join } from 'node:path';
import { expect, test } from 'vitest';
import { english } from '../../src/core/messages/say.ts';
import { reportsIn } from '../../src/operations/exports/data.ts';
import { tinjau, tinjauJson } from '../support/cli.js';
import { makeRepo } from '../support/repos.js';
import { lines, treeOf } from '../support/series.js';
import { workbook } from '../support/workbook.js';

const CAMPAIGNS = 'Campaign,Cost\nBrand,9\nTotal,9\n';
const DEVICES = 'Device,Cost\nPhone,9\n';
const reports = async (files) => (await reportsIn(treeOf(files), ['**'])).tables;

test.each([
  [{ 'ads/2026-10.csv': CAMPAIGNS, 'ads/2026-11.csv': CAMPAIGNS }, ['ads/*.csv']],
  [{ 'Campaigns Okt 2026.csv': CAMPAIGNS, 'Devices Okt 2026.csv': DEVICES }, ['Campaigns*.csv', 'Devices*.csv']],
  [{ 'ads a 2026-10.csv': CAMPAIGNS, 'ads b 2026-10.csv': CAMPAIGNS }, ['ads a *.csv', 'ads b *.csv']],
  [{ 'c1/2026-10.csv': CAMPAIGNS, 'c2/2026-10.csv': CAMPAIGNS }, ['c1/*.csv', 'c2/*.csv']],
  [{ 'seo/2026-10/Pages.csv': CAMPAIGNS, 'seo/2026-11/Pages.csv': CAMPAIGNS }, ['seo/*/Pages.csv']],
  [{ 'a.csv': 'Month,Cost\n2026-10,1\n', 'b.csv': 'Month,Orders\n2026-11,1\n' }, ['a*.csv', 'b*.csv']],
  [{ 'report.csv': CAMPAIGNS, 'report (1).csv': DEVICES }, ['report ?[0-9]?.csv', 'report.csv']],
  [
    {
      'a.xlsx': workbook({
        Pages: [
          ['Page', 'Cost'],
          ['/a/', 1],
        ],
        Words: [
          ['Word', 'Cost'],
          ['mug', 1],
        ],
      }),
    },
    ['a*.xlsx/Pages', 'a*.xlsx/Words'],
  ],
])('each kind of report has a pattern (%#)', async (files, patterns) =>
  expect((await reports(files)).map(({ files: pattern }) => pattern)).toEqual(patterns),
);

test('where months are the columns, the measures are listed as columns', async () =>
  expect(await reports({ 'a.csv': lines('Metric,Oct 2026,Nov 2026', 'Leads,1,2') })).toMatchObject([
    { columns: ['Leads'], rows: [], periods: ['2026-10', '2026-11'], problems: [] },
  ]));

test('a report says what cannot be read', async () => {
  const [{ problems }] = await reports({ '2026-10.csv': '"open', '2026-11.csv': 'Name,Cost\nA,1.234\n' });
  expect(problems.map((problem) => english(problem))).toEqual([
    expect.stringContaining('2026-10.csv:1'),
    expect.stringContaining('1.234'),
  ]);
});

const dir = makeRepo([
  { files: { 'ads/2026-10.csv': CAMPAIGNS, 'ads/2026-11.csv': CAMPAIGNS, 'size.json': '{"kb":4}', 'bad.xlsx': '' } },
]);

test.concurrent('data lists the usual exports, and JSON where it is named', async () => {
  expect(await tinjauJson(dir, ['data'])).toMatchObject({
    tables: [
      {
        files: 'ads/*.csv',
        columns: ['Campaign', 'Cost'],
        figures: ['Cost'],
        rows: ['Brand', 'Total'],
        periods: ['2026-10', '2026-11'],
      },
    ],
    problems: [expect.stringContaining('bad.xlsx')],
  });
  expect((await tinjauJson(dir, ['data', 'size.json'])).tables).toMatchObject([
    { files: 'size.json', figures: ['kb'] },
  ]);
});

test.concurrent('it speaks to people, and takes a path from where they stand', async () => {
  expect((await tinjau(join(dir, 'ads'), ['data', '.'])).stdout).toBe(
    lines(
      'ads/*.csv (2 files)',
      '  Figures: "Cost"',
      '  Rows: "Brand", "Total"',
      '  Periods: 2, from October 2026 to November 2026',
      '',
      'A condition reads like this: "Cost" of "Brand" in `ads/*.csv` is below 100',
    ),
  );
  expect(await tinjau(dir, ['data', 'shop'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No file matches shop'),
  });
});
