import { describe, expect, test } from 'vitest';
import { currenciesDiffer } from '../../../../src/core/facts/tables/currencies.ts';
import { ask, lines } from '../../../support/series.js';

const each = async (rows, asked) => {
  const { figures, fault } = await ask({ '2026-11.csv': lines(...rows) }, { rows: 'each', ...asked });
  return figures['2026-11'] ?? fault;
};

describe('totals are no rows', () => {
  test('a product that is called so is one, though it equals the rest of an order', async () => {
    const orders = [
      '#1,Mug,3',
      '#1,Total Care,3',
      '#2,Mug,4',
      '#2,Cup,1',
      '#2,Total Care,5',
      '#3,Total Care,2',
      '#4,Mug,9',
    ];
    expect(await each(['Order,Item,Cost', ...orders])).toEqual([3, 3, 4, 1, 5, 2, 9]);
  });

  test('nor is the only other item of an order, or a grade', async () => {
    expect(await each(['Order,Item,Cost', '#1,Mug,3', '#1,Total Care,3'])).toEqual([3, 3]);
    expect(await each(['Grade,Cost', 'Good,3', 'Poor,4', 'Average,9'])).toEqual([3, 4, 9]);
  });

  test("last month's total below this month's is one", async () => {
    expect(await each(['Name,Cost', 'A,100', 'B,200', 'Total Nov,300', 'Total Okt,250'])).toEqual([100, 200]);
    expect(await each(['Name,Cost', 'A,100', 'B,200', 'Total Care,50', 'Total,350'])).toEqual([100, 200, 50]);
  });

  test('a last row with no date is one if it is the sum of the days', async () => {
    const read = (last) => ask({ 'a.csv': lines('Day,Cost', '2026-11-01,3', '2026-11-02,4', last) }, { rows: 'each' });
    expect((await read(',7')).fault).toBeUndefined();
    expect((await read(',5')).fault).toBe('export.date.missing');
  });

  test.each([
    ['Google Ads', ['Status,Name,Cost', 'On,A,3', 'On,B,4', 'Total: Campaigns, --,7', 'Total: Account,,9']],
    ['TikTok', ['Name,Cost', 'A,3', 'B,4', 'Total of 2 results,7']],
    ['GA4', ['Name,Cost', ',6,Grand total', 'A,3', 'B,4']],
    ['a row with no name', ['Name,Cost', ',7', 'A,3', 'B,4']],
    ['one that counts people once', ['Name,Cost', 'A,3', 'B,4', ',6']],
    ['Indonesian', ['Nama,Cost', 'A,3', 'B,4', 'JUMLAH,7']],
    ['a label of its own', ['Name,Cost', 'All campaigns,7', 'A,3', 'B,4']],
    ['more than the rows shown', ['Name,Cost', 'A,3', 'B,4', 'Total semua kampanye,90']],
    ["a spreadsheet's subtotals", ['Group,Name,Cost', 'X,A,3', 'X Total,,3', 'Y,B,4', 'Y Total,,4', 'Grand Total,,7']],
    ['a pivot table', ['Name,Device,Cost', 'X,All,7', 'X,Phone,3', 'X,Tablet,4']],
    ['one with blanks', ['Name,Device,Cost', 'X,Phone,3', 'X,Tablet,4', 'X,,7']],
    ['a label among numbers', ['No,Name,Cost', '1,A,3', '2,B,4', 'Total,,7']],
    ['an average', ['Name,Cost', 'A,3', 'B,4', 'Total,7', 'Rata-rata,3.5']],
    ['German', ['Name;Cost', 'A;3', 'B;4', 'Gesamt: Kampagnen;7', 'Gesamt: Konto;9']],
    ['Dutch', ['Name;Cost', 'A;3', 'B;4', 'Totaal;7']],
    ['Russian', ['Name;Cost', 'Итого;7', 'A;3', 'B;4']],
    ['a repeated header', ['Name,Cost', 'A,3', 'Name,Cost', 'B,4']],
  ])('%s', async (_, rows) => expect(await each(rows)).toEqual([3, 4]));

  test.each([
    [
      ['Name,Cost', 'total war,9', 'A,3', 'B,4'],
      [9, 3, 4],
    ],
    [
      ['Name,Cost', 'A,3', 'all terrain,3', 'B,4'],
      [3, 3, 4],
    ],
    [
      ['Name,Cost', 'A,9', ',2', 'B,1'],
      [9, 2, 1],
    ],
    [
      ['Name,Label,Cost', 'A,New,3', 'A,,3', 'B,,4'],
      [3, 3, 4],
    ],
    [
      ['Cost', '3', '4', '7'],
      [3, 4, 7],
    ],
  ])('but all of %j are rows', async (rows, wanted) => expect(await each(rows)).toEqual(wanted));

  test('the home page is a row', async () => expect(await each(['Page,Cost', '/,9', '/a/,3'])).toEqual([9, 3]));

  test('unless one is asked for by name', async () => {
    const rows = ['Name,Cost', 'A,3', 'Total: Account,9'];
    expect(await each(rows, { of: 'Total: Account' })).toEqual([9]);
    expect(await each(rows, { containing: 'a' })).toEqual([3]);
  });
});

describe('which rows', () => {
  const WORDS = ['Keyword,Cost', '[blue mugs],4', '"""red mugs""",8', 'teapot,1'];
  test.each([
    [{ of: 'blue mugs' }, [4]],
    [{ of: '[blue mugs]' }, [4]],
    [{ of: 'Red Mugs' }, [8]],
    [{ containing: 'MUGS' }, [4, 8]],
    [{ containing: 'kiln' }, []],
    [{ of: 'blue mug' }, 'export.no.row'],
    [{ column: null }, [1, 1, 1]],
  ])('%j', async (asked, wanted) => expect(await each(WORDS, asked)).toEqual(wanted));

  test('a list of words is one table, whatever stands above it', async () => {
    const rows = ['Leads', 'Account,Acme', 'Name,City,Status', 'Ani,Solo,Junk', 'Budi,Bogor,Junk', 'Cici,Solo,Won'];
    expect(await each(rows, { column: null })).toEqual([1, 1, 1]);
    expect(await each(rows, { column: null, of: 'Junk' })).toEqual([1, 1]);
  });

  test.each([
    [['Name,Cost', 'A mug,3', 'B,4', 'C,none yet', 'D mug,5'], { containing: 'mug' }, 4],
    [['Name,Status', 'Ani,Won', 'Budi,Junk', '', 'Cici,Won'], { column: null, of: 'Won' }, 5],
  ])('a row that may be a header hides no rows in silence: %j', async (rows, asked, line) =>
    expect((await ask({ 'a.csv': lines(...rows) }, { rows: 'each', ...asked })).why).toContain(
      `a.csv:${line} has only words`,
    ),
  );

  test('labels as wide as the table are not its header', async () =>
    expect(await each(['Account,Acme', 'Name,Cost', 'A,3', 'B,4'])).toEqual([3, 4]));

  test('a name that an earlier export had is lacking, and no typo', async () => {
    const files = { '2026-10.csv': 'Name,Cost\nA,1\n', '2026-11.csv': 'Name,Cost\nB,1\n' };
    expect(await ask(files, { column: null, of: 'A', rows: 'each' })).toMatchObject({
      lacks: null,
      slices: [{ lacks: null }, { lacks: { what: 'row' } }],
    });
  });

  test('a row with no date is not left out of a sum in silence', async () => {
    const files = { 'a.csv': lines('Date,Name,Cost', '2026-11-02,A,3', ',B,4', '2026-11-03,A,1', 'Total,,8') };
    expect((await ask(files, { rows: 'each' })).why).toContain('a.csv:3 has no date');
    expect((await ask(files, { rows: 'each', of: 'A' })).unread).toEqual([]);
  });
});

describe('exports that overlap', () => {
  const both = async (first, second, asked) => {
    const files = { 'a.csv': lines(...first), 'b.csv': lines(...second) };
    return (await ask(files, { rows: 'each', ...asked })).figures['2026-10'].toSorted();
  };
  const october = (...rows) => ['Month,Name,Cost', ...rows.map((row) => `2026-10,${row}`)];
  test('a row that both hold counts once, and the others too', async () =>
    expect(await both(october('A,1', 'B,2'), october('B,2', 'C,3'))).toEqual([1, 2, 3]));
  test('a row on which they differ is unknown', async () =>
    expect(await both(october('A,1', 'B,2'), october('B,5'))).toEqual([1, 'export.disagree.files']));
  test('a later download has the last word, also on a name', async () =>
    expect(await both(october('A,1', 'B,2', 'Old,3'), [...october('A,1', 'B,4', 'New,3'), '2026-11,A,1'])).toEqual([
      1, 3, 4,
    ]));
  test("another account's is added, however far it reaches", async () =>
    expect(await both(october('A,1'), [...october('B,2'), '2026-11,B,1'])).toEqual([1, 2]));
  test('so does a row whose label changed', async () => {
    const labelled = (label) => ['Month,Name,Label,Cost', `2026-10,A,${label},1`, '2026-10,B,Mugs,2'];
    expect(await both(labelled('Old'), labelled('New'))).toEqual([1, 2]);
  });
  test('two accounts may each have a row of one name', async () => {
    const of = (account) => ['Month,Name,Account,Cost', `2026-10,A,${account},1`, `2026-10,B,${account},2`];
    expect(await both(of('Kiln'), of('Ferry'))).toEqual([1, 1, 2, 2]);
  });
  test('a lead whose status changed is one lead', async () => {
    const [before, after] = ['Open', 'Won'].map((status) => ['Month,Name,Status', `2026-10,Ani,${status}`]);
    const files = { 'a.csv': lines(...before), 'b.csv': lines(...after, '2026-11,Budi,Open') };
    expect((await ask(files, { column: null, of: 'Open', rows: 'each' })).slices[0].cells.values).toHaveLength(0);
    expect(await both(before, after, { column: null })).toEqual([1]);
  });
});

describe('kinds of report', () => {
  const CAMPAIGNS = { 'ads/2026-10.csv': lines('Campaign,Cost', 'Brand,9', 'Mugs,7') };
  test.each([
    ['a figure', ['Campaign,Clicks,Cost', 'Brand,1,5']],
    ['a label', ['Campaign,Type,Cost', 'Brand,Search,5', 'Mugs,Search,1']],
    ['a label in front', ['Account,Campaign,Cost', 'Kiln,Brand,5']],
    ['a status', ['Status,Campaign,Cost', 'Paused,Brand,5']],
  ])('%s is no new kind', async (_, rows) =>
    expect((await ask({ ...CAMPAIGNS, 'ads/2026-11.csv': lines(...rows) }, { of: 'Brand' })).figures).toEqual({
      '2026-10': 9,
      '2026-11': 5,
    }),
  );

  test.each([
    [['Campaign,Device,Cost', 'Brand,Phone,5', 'Brand,Tablet,5']],
    [['Keyword,Cost', 'brand,5']],
    [['Device report', 'Device,Campaign,Cost', 'Phone,Brand,5']],
  ])('%j is one, and the reason has a pattern for each', async (rows) => {
    const { why, slices } = await ask({ ...CAMPAIGNS, 'ads/other 2026-11.csv': lines(...rows) }, { of: 'Brand' });
    expect([slices, why]).toEqual([[], expect.stringContaining('`ads/20*.csv` or `ads/other*.csv`')]);
  });

  test('one that lacks the row does not matter', async () =>
    expect(
      (await ask({ ...CAMPAIGNS, 'ads/b 2026-10.csv': 'Keyword,Cost\nmug,5\n' }, { of: 'Brand' })).figures,
    ).toEqual({ '2026-10': 9 }));

  test('two tables of one file are not added up', async () =>
    expect(await each(['Campaign,Cost', 'A,3', '', 'Device,Cost', 'Phone,3'])).toBe('export.twoTables'));
});

describe('a month that cannot be read', () => {
  const NOVEMBER = { '2026-11.csv': 'Name,Cost\nBrand,5\n' };
  test('has its period', async () =>
    expect((await ask({ ...NOVEMBER, '2026-10.csv': '"open' })).unread).toMatchObject([
      { period: { start: '2026-10-01' } },
    ]));
  test('or has no rows', async () =>
    expect((await ask({ ...NOVEMBER, '2026-10.csv': 'Name,Cost\n' })).figures['2026-10']).toBe('export.noFigures'));
  test('or lacks the column', async () =>
    expect((await ask({ ...NOVEMBER, '2026-10.csv': 'Name,Spend\nBrand,5\n' })).figures).toEqual({
      '2026-10': 'export.no.column',
      '2026-11': 5,
    }));
});

describe('money', () => {
  const figureIn = async (rows, column) => (await ask({ 'a.csv': lines(...rows) }, { column })).cell.figure;
  test.each([
    [['Cost', 'Rp 40'], 'Cost', 'IDR'],
    [['Cost', '40 €'], 'Cost', 'EUR'],
    [['Currency code,Cost', 'USD,40'], 'Cost', 'USD'],
    [['Currency code,Clicks', 'USD,40'], 'Clicks', null],
    [['Amount spent (IDR)', '40'], 'Amount spent (IDR)', 'IDR'],
    [['CTR (ALL)', '40'], 'CTR (ALL)', null],
  ])('%j has its %s in %s', async (rows, column, currency) =>
    expect((await figureIn(rows, column)).currency).toBe(currency),
  );

  test('a second currency is kept out of the values that can be added', async () => {
    const { slices } = await ask({ 'a.csv': lines('Name,Cost', 'A,$4', 'B,Rp 5') }, { rows: 'each' });
    expect([...slices[0].cells.values]).toEqual([4, NaN]);
  });

  test.each([
    ['$', 'USD', false],
    ['$', 'IDR', true],
    ['USD', 'AUD', true],
    [null, 'IDR', false],
  ])('%s and %s differ: %s', (a, b, differ) => expect(currenciesDiffer(a, b)).toBe(differ));

  test.each([
    ['Cost,Conversions,Cost / conv.', '70,0,0', Infinity],
    ['Biaya,Konversi,Biaya / konv.', '70,0,0', Infinity],
    ['Spend,Clicks,Avg. CPC', '70,0,0', Infinity],
    ['Amount spent (IDR),Results,Cost per result', '0,3,0', 0],
    ['Cost,Conversions,Cost / conv.', '0,0,0', 'export.cell.idle'],
    ['Name,Clicks,CPA', 'A,4,0', 'export.cell.noResults'],
    ['Cost,Clicks,Max. CPC', '70,0,0', 0],
    ['Cost,Conversions,Conv. value / cost', '70,0,0', 0],
  ])('the last 0 of %s with %s is %s', async (header, row, wanted) =>
    expect((await ask({ 'a.csv': lines(header, row) }, { column: header.split(',')[2] })).value).toBe(wanted),
  );
});
