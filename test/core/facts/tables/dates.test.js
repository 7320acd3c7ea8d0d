import { describe, expect, test } from 'vitest';
import { ask, lines } from '../../../support/series.js';

const FILE = 'data/2026-11.csv';
const read = (text, asked = { of: 'Brand' }, path = FILE) => ask({ [path]: text }, asked);

describe('periods', () => {
  const periodOf = async (above, path = 'data/report.csv') => {
    const { period, fault } = await read(lines(...above, 'Name,Cost', 'Brand,5'), undefined, path);
    return fault ?? period;
  };
  test.each([
    [['1 November 2026 - 30 November 2026'], '2026-11'],
    [['"March 27, 2026 - April 23, 2026"'], '2026-03-27/2026-04-23'],
    [['March 27, 2026 - April 23, 2026'], '2026-03-27/2026-04-23'],
    [['Periode: 1 Agu 2026 s/d 31 Agu 2026,'], '2026-08'],
    [['"Nov 1 – 30, 2026"'], '2026-11'],
    [['28 Des - 3 Jan 2026'], '2025-12-28/2026-01-03'],
    [['01/11/2026 - 30/11/2026'], '2026-11'],
    [['# 20260101-20260604', ''], '2026-01-01/2026-06-04'],
    [['# Start date: 20261101', '# End date: 20261107'], '2026-11-01/2026-11-07'],
    [['Oktober 2026'], '2026-10'],
    [['1. März 2026 - 31. März 2026'], '2026-03'],
    [['1 de mayo de 2026 - 15 de mayo de 2026'], '2026-05-01/2026-05-15'],
    [['1er août 2026 - 31 août 2026'], '2026-08'],
    [['Periode: Oktober 2026'], '2026-10'],
    [['Toko,4711', 'Periode,01/11/2026 - 30/11/2026'], '2026-11'],
    [['Last 28 days: 2026-11-01 to 2026-11-28'], '2026-11-01/2026-11-28'],
    [['"Report Start: November 1, 2026, 12:00 AM"', '"Report End: November 30, 2026, 11:59 PM"'], '2026-11'],
    [['1 Oct 2026 - 31 Oct 2026,', 'Name,Cost', 'Other,3', '1 Nov 2026 - 30 Nov 2026,'], '2026-11'],
    [['Exported 2026-12-01'], '2026-12-01'],
    [['Laporan iklan Mei 2026'], '2026-05'],
    [['All time'], 'undated'],
    [['01/02/2026 - 03/04/2026'], 'export.unclearRange'],
    [['1 marca 2026 - 31 marca 2026'], 'export.unclearRange'],
  ])('%j above the header is %s', async (above, period) => expect(await periodOf(above)).toBe(period));

  test.each([
    ['pages_2026_11', '2026-11'],
    ['Iklan Oktober 2026', '2026-10'],
    ['ads-202611', '2026-11'],
    ['2026-11-03 (1)', '2026-11-03'],
    ['Shop-Campaigns-Nov-1-2026-Nov-30-2026', '2026-11'],
    ['Cards(2026.11.02-2026.11.08)', '2026-11-02/2026-11-08'],
    ['2026-Q4', '2026-10-01/2026-12-31'],
    ['2026-05/Pages', '2026-05'],
    ['2026/05/Pages', '2026-05'],
    ['2026/Mei', '2026-05'],
    ['2026-05/downloaded 2026-06-02', '2026-05'],
    ['2026-05/2026-05-14', '2026-05-14'],
    ['account-4711202611', 'undated'],
    ['03-04-2026', 'export.unclearRange'],
    ['sep-nov-2026', '2026-09-01/2026-11-30'],
    ['2026-11 exported 2026-12-03', 'export.unclearRange'],
  ])('the name %s is %s', async (name, period) => expect(await periodOf([], `data/${name}.csv`)).toBe(period));

  test('the day of the export does not stand in for a range that cannot be read', async () =>
    expect(await periodOf(['1 marca 2026 - 31 marca 2026'], 'data/2026-12-03.csv')).toBe('export.unclearRange'));

  const META = 'Reporting starts,Reporting ends,Name,Cost';
  test.each([
    ['a.csv', [META, '2026-10-01,2026-10-31,Brand,400', '2026-11-01,2026-11-03,Brand,40'], { '2026-10': 400 }],
    ['a.csv', [META, '2026-09-28,2026-09-30,Brand,40', '2026-10-01,2026-10-31,Brand,400'], { '2026-10': 400 }],
    [
      'a.csv',
      [META, '2026-11-02,2026-11-08,Brand,400', '2026-11-09,2026-11-10,Brand,40'],
      { '2026-11-02/2026-11-08': 400 },
    ],
    [
      'a.csv',
      [`Month,${META}`, '2026-10,2026-10-01,2026-11-03,Brand,400', '2026-11,2026-10-01,2026-11-03,Brand,40'],
      { '2026-10': 400 },
    ],
    ['2026-11-03.csv', ['Month,Name,Cost', '2026-10,Brand,400', '2026-11,Brand,40'], { '2026-10': 400 }],
    ['2026-11-01.csv', ['Month,Name,Cost', '2026-11,Brand,400'], { '2026-11': 400 }],
  ])('only whole periods count in %s with %j', async (name, rows, figures) => {
    expect((await read(lines(...rows), undefined, `data/${name}`)).figures).toEqual(figures);
  });

  const across = (...exports) =>
    ask(Object.fromEntries(exports.map(([range, row], n) => [`${n}.csv`, lines(range, 'Name,Cost', row)])), {
      of: 'Brand',
    });

  test('the month so far gives way to the whole month', async () => {
    const series = await across(['1 - 3 Nov 2026', 'Brand,40'], ['1 - 30 Nov 2026', 'Brand,400']);
    expect(series.slices).toHaveLength(1);
    expect(series.figures).toEqual({ '2026-11': 400 });
  });

  test('a newer export without the row is unknown, though it overlaps the last', async () => {
    const series = await across(['5 Oct - 3 Nov 2026', 'Brand,400'], ['1 - 29 Nov 2026', 'Other,4']);
    expect(series.fault).toBe('export.no.row');
  });

  test('undated files that differ are told to take dates', async () =>
    expect((await across(['Pages', 'Brand,400'], ['Pages', 'Brand,4'])).fault).toBe('export.disagree.undated'));

  test('"All time" is no month, whatever the file is called', async () =>
    expect(await periodOf(['All time'], FILE)).toBe('undated'));

  test.each([
    [
      'Date',
      ['20261105', '2026-11-06T10:00:00Z', 'Sat, Nov 7, 2026', '8-Nov-26'],
      ['2026-11-05', '2026-11-06', '2026-11-07', '2026-11-08'],
    ],
    ['Tanggal', ['03/04/2026', '28/04/2026'], ['2026-04-03', '2026-04-28']],
    ['Date', ['3/4/26 12:00:00 AM', '4/28/26 12:00:00 AM'], ['2026-03-04', '2026-04-28']],
    ['Week', ['2026-11-02', '2026-11-09 - 2026-11-15'], ['2026-11-02/2026-11-08', '2026-11-09/2026-11-15']],
    ['Bulan', ['Jan-26', 'Agu 2026', '2026-09', 'Total'], ['2026-01', '2026-08', '2026-09']],
    ['Month', ['01/10/2026', '01/11/2026'], ['2026-10', '2026-11']],
    ['Date', ['03/04/2026', '05/04/2026'], 'export.date.unclear'],
    ['Date', ['46327'], 'export.date.unreadable'],
    ['Date', ['Nov-26'], 'export.date.unreadable'],
    ['Week', ['2026-11'], 'export.date.unreadable'],
    ['Month', ['November'], 'export.date.unreadable'],
  ])('%s with %j is %j', async (column, cells, wanted) => {
    const { figures, fault } = await read(
      lines(`${column};Cost`, ...cells.map((cell) => `${cell};5`)),
      {},
      'data/a.csv',
    );
    expect(fault ?? Object.keys(figures)).toEqual(wanted);
  });
});

test.each([
  ['Periode', 'Agu 2026', '2026-08'],
  ['Period', '2026-08-03', '2026-08-03'],
  ['Bln', 'Agu 2026', '2026-08'],
  ['Tgl', '28/08/2026', '2026-08-28'],
  ['Period', 'After', '2026-11'],
])('under %s, a row with %s is of %s', async (name, cell, period) => {
  expect((await read(lines(`${name};Name;Cost`, `${cell};Brand;7`))).figures).toEqual({ [period]: 7 });
});

const periodsOf = async (rows, { path = 'a.csv', files, ...asked } = {}) => {
  const { figures, fault } = await ask({ [path]: lines(...rows), ...files }, { files: path, ...asked });
  return fault ?? Object.keys(figures);
};
const under = (header, ...cells) => [`${header};Cost`, ...cells.map((cell) => `${cell};5`)];

describe('dates by their values', () => {
  test.each([
    ['Service', ['Service total', '2026-12-04', '2026-12-05'], ['2026-12-04', '2026-12-05']],
    ['Zeitraum', ['2026-10', '2026-11'], ['2026-10', '2026-11']],
    ['When', ['May 01, 2026 - May 31, 2026'], ['2026-05']],
    ['Date', ['2026-09-01', '2026-11-01'], ['2026-09', '2026-11']],
    ['Date', ['2026-09-30', '2026-10-31'], ['2026-09', '2026-10']],
    [
      'Date',
      ['2026-01-01', '2026-04-01', '2026-07-01'],
      ['2026-01-01/2026-03-31', '2026-04-01/2026-06-30', '2026-07-01/2026-09-30'],
    ],
    ['Date', ['2026-11-02', '2026-11-09'], ['2026-11-02/2026-11-08', '2026-11-09/2026-11-15']],
    ['Day', ['2026-11-02', '2026-11-09'], ['2026-11-02', '2026-11-09']],
    ['Week starting', ['2026-01-05'], ['2026-01-05/2026-01-11']],
    ['Week ending', ['2026-01-11'], ['2026-01-05/2026-01-11']],
    ['Week', ['2026-W02'], ['2026-01-05/2026-01-11']],
    ['From;To', ['2026-11-01;2026-11-30'], ['2026-11']],
    ['Tahun;Bulan', ['2026;Oktober', '2026;November'], ['2026-10', '2026-11']],
    ['Year;Month', ['2026;9', '2026;10'], ['2026-09', '2026-10']],
    ['When', ['46296', '46327'], 'export.date.unreadable'],
    ['Created at', ['2026-11-02 10:15:00 +0700'], ['2026-11-02']],
  ])('%s with %j is %j', async (header, cells, wanted) =>
    expect(await periodsOf(under(header, ...cells))).toEqual(wanted),
  );

  test('leads that came a week apart are no weeks', async () =>
    expect(await periodsOf(under('Date;Name', '2026-11-02;Ani', '2026-11-09;Budi'))).toEqual([
      '2026-11-02',
      '2026-11-09',
    ]));

  test.each([
    [['Name,Start date,Cost', 'Brand,2024-03-01,5', 'Other,2026-11-04,6']],
    [['Name,Start date,End date,Cost', 'Brand,2024-03-01,2027-01-31,5']],
    [['Name,Budget,Cost', 'Brand,20261105,5']],
    [['Name,Cost', 'Sale 1 Oct 2026,4', 'Brand,5']],
  ])("a campaign's own dates are not those of its figures: %j", async (rows) =>
    expect(await periodsOf(['1 - 30 Nov 2026', ...rows], { of: 'Brand' })).toEqual(['2026-11']),
  );

  test("GA4's days are counted from its start", async () => {
    const rows = ['# Start date: 20261201', '# End date: 20261202', 'Nth day,Cost', '0000,31', '0001,14'];
    expect(await periodsOf(rows)).toEqual(['2026-12-01', '2026-12-02']);
  });

  test('a month above its days is read beside them', async () => {
    const rows = ['Tanggal,Cost', '01-11-2026-30-11-2026,9', '', 'Tanggal,Cost', '01-11-2026,4', '02-11-2026,5'];
    expect(await periodsOf(rows)).toEqual(['2026-11-01', '2026-11-02', '2026-11']);
  });
});

describe('day or month first', () => {
  const DAYS = under('Date', '01/12/2026', '02/12/2026');
  const DECEMBER = ['2026-12-01', '2026-12-02'];
  const setTo = (order) => ({ files: { '.tinjau/config.yml': `dates: ${order}\n` } });
  test.each([
    ['nothing', DAYS, {}, 'export.date.unclear'],
    ["the file's name", DAYS, { path: 'shop-20261201-20261202.csv' }, DECEMBER],
    ['its folder', DAYS, { path: '2026-12/shop.csv' }, DECEMBER],
    ['a title', ['Printed 28/12/2026', ...DAYS], {}, DECEMBER],
    ['another column', under('Date;Due', '01/12/2026;15/12/2026', '02/12/2026;16/12/2026'), {}, DECEMBER],
    ['the config', DAYS, setTo('day-first'), DECEMBER],
    ['the config, the other way', DAYS, setTo('month-first'), ['2026-01-12', '2026-02-12']],
    [
      'the column before the config',
      under('Date', '01/12/2026', '13/12/2026'),
      setTo('month-first'),
      ['2026-12-01', '2026-12-13'],
    ],
    ['the end of a range', ['Report Start: 11/1/2026', 'Report End: 11/30/2026', 'Cost', '5'], {}, ['2026-11']],
  ])('is settled by %s', async (_, rows, options, wanted) => expect(await periodsOf(rows, options)).toEqual(wanted));
});

describe('a file of filters', () => {
  const filters = (range) => ({ 'Filters.csv': lines('Filter,Value', 'Search type,Web', `Date,"${range}"`) });
  const pages = (files) => periodsOf(['Page,Cost', '/a/,3'], { files, of: '/a/' });
  test('gives the range', async () => expect(await pages(filters('May 1, 2026-May 31, 2026'))).toEqual(['2026-05']));
  test('leaves "Last 7 days" to the chart', async () => {
    const chart = lines('Date,Clicks', '2026-05-04,1', '2026-05-05,1', '2026-05-10,1');
    expect(await pages({ ...filters('Last 7 days'), 'Chart.csv': chart })).toEqual(['2026-05-04/2026-05-10']);
  });
});

describe('months as columns', () => {
  const KPI = { 'a.csv': lines('Client,Metric,Oct 2026,Nov 2026,Total', 'Kiln,Leads,92,88,180', 'Ferry,Leads,7,,7') };
  test('a row is a measure', async () => {
    expect(await ask(KPI, { column: 'leads', of: 'Kiln' })).toMatchObject({
      figures: { '2026-10': 92, '2026-11': 88 },
      cell: { line: 2 },
    });
    expect((await ask(KPI, { column: 'Leads', rows: 'each' })).figures).toEqual({
      '2026-10': [92, 7],
      '2026-11': [88, 'export.cell.blank'],
    });
  });
  test('a month is still a column', async () =>
    expect((await ask(KPI, { column: 'Oct 2026', of: 'Kiln' })).value).toBe(92));
  test('the nearest measure is named', async () =>
    expect((await ask(KPI, { column: 'Lead' })).why).toContain('nearest is "Leads"'));
  test.each([
    ['kpi-2026.csv', ['Metric,Okt,Nov', 'Cost,1,2']],
    ['a.csv', ['Metric,Oct-26,Nov-26', 'Cost,1,2']],
    ['a.csv', [',2026-10-01,2026-11-01', 'Cost,1,2']],
    ['a.csv', ['Bulan,Okt 2026,Nov 2026', 'Cost,1,2']],
  ])('in %s with %j', async (path, rows) => expect(await periodsOf(rows, { path })).toEqual(['2026-10', '2026-11']));
});

describe('what the files cover', () => {
  const covered = async (path, ...rows) => (await ask({ [path]: lines(...rows) }, { rows: 'each' })).covered;
  const november = (end) => [{ start: '2026-11-01', end: `2026-11-${end}` }];
  test('is the stated range, the month in the name, or the days that it has', async () => {
    const leads = under('Date', '2026-11-04', '2026-11-21');
    expect(await covered('a.csv', '1 - 30 Nov 2026', ...leads)).toEqual(november(30));
    expect(await covered('2026-11.csv', ...leads)).toEqual(november(30));
    expect(await covered('a.csv', ...leads)).toEqual([{ start: '2026-11-04', end: '2026-11-21' }]);
    expect(await covered('2026-11.csv', ...under('Date', '2026-11-01', '2026-11-02'))).toEqual(november('02'));
  });
});

describe('a period in parts', () => {
  const weekly = (range, row) => lines(range, 'Week,Name,Cost,Avg. CPC', `2026-09-28,${row}`);
  const WEEK = '2026-09-28/2026-10-04';
  const files = { 'a.csv': weekly('1 - 30 Sep 2026', 'Brand,30,2'), 'b.csv': weekly('1 - 31 Oct 2026', 'Brand,40,3') };
  test("a week that a month's end cuts is one, where it can be added", async () => {
    expect((await ask(files, { of: 'Brand' })).figures).toEqual({ [WEEK]: 70 });
    expect((await ask(files, { column: null, rows: 'each' })).figures).toEqual({ [WEEK]: [1] });
    expect((await ask(files, { column: 'Avg. CPC' })).figures).toEqual({ [WEEK]: 'export.cannotJoin' });
    expect((await ask({ 'a.csv': files['a.csv'] })).figures).toEqual({});
  });

  test('three days among months are a part of their month', async () => {
    const exports = {
      'a.csv': lines('1 - 31 Oct 2026', 'Cost', '480'),
      'b.csv': lines('1 - 3 Nov 2026', 'Cost', '41'),
    };
    expect(await ask(exports)).toMatchObject({ period: '2026-11', slices: [{ cutShort: false }, { cutShort: true }] });
  });
});

describe('dates that are not written in full', () => {
  test.each([
    ['omzet-2026.csv', ['Bulan,Cost', 'Oktober,3', 'November,4', 'Total,7'], { '2026-10': 3, '2026-11': 4 }],
    ['a.csv', ['Budget 2026', 'Month,Cost', 'Oct,3', 'Nov,4'], { '2026-10': 3, '2026-11': 4 }],
    ['a.csv', ['Year,Cost', '2024,3', '2025,4'], { '2024-01-01/2024-12-31': 3, '2025-01-01/2025-12-31': 4 }],
    ['2026-11.csv', ['Year,Cost', '2019,3'], { '2026-11': 3 }],
    ['a.csv', ['timestamp,Cost', '1778000000,3', '1778086400000,4'], { '2026-05-05': 3, '2026-05-06': 4 }],
    ['a.csv', ['Mois,Cost', 'mai 2026,3', 'juin 2026,4'], { '2026-05': 3, '2026-06': 4 }],
    ['ads-2026/Oktober.csv', ['Cost', '3'], { '2026-10': 3 }],
    ['a.csv', ['Revenue,Cost', '1778000000,3'], { undated: 3 }],
  ])('%s with %j', async (path, rows, figures) =>
    expect((await read(lines(...rows), {}, path)).figures).toEqual(figures),
  );

  test('months that run into another year take none from the name', async () => {
    const { fault } = await read(lines('Month,Cost', 'Dec,3', 'Jan,4'), {}, 'plan-2026.csv');
    expect(fault).toBe('export.date.unreadable');
  });
});
