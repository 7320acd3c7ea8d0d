import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lines, verdictOn } from '../../support/watches.js';
import { seeded } from '../../support/arbitraries.js';

const FILE = 'data/2026-11.csv';
const read = (text, what = '"Cost" of "Brand"', path = FILE) =>
  verdictOn(`${what} in \`data/*\` is above 0`, { [path]: text }, { date: '2026-01-01' });
const cellOf = (cell, other = '') => read(lines('Name;Cost;Other', `Brand;${cell};${other}`));

describe('numbers', () => {
  test.each([
    ['1.234', '2,5', 1234],
    ['1.234', '2.5', 1.234],
    ['1,234', '1,000,000', 1234],
    ['0.025', '2,5', 0.025],
    ['Rp1.234,50', '', 1234.5],
    ['Rp 1.500.000,-', '', 1500000],
    ['1\u00a0234,5 €', '', 1234.5],
    ["CHF 1'234.50", '', 1234.5],
    ['₹12,34,567', '', 1234567],
    ['-$5.50', '', -5.5],
    ['($5.50)', '', -5.5],
    ['−7', '', -7],
    ['1.25E+05', '', 125000],
    [' 12 ', '', 12],
  ])('%s beside "%s" is %d', async (cell, other, value) => {
    expect((await cellOf(cell, other)).figures).toEqual({ '2026-11': value });
  });

  test.each([
    ...['', ' --', '-', '—', 'N/A', '#DIV/0!'].map((cell) => [cell, 'blank']),
    ...['12K', '1,2 jt', '1.2.3', '12,34,5', '10 - 20', '01:30', '0x10', 'NOV 26', '1e999', 'error'].map((cell) => [
      cell,
      'notANumber',
    ]),
    ['1.234', 'twoReadings'],
  ])('"%s" is unknown', async (cell, cause) => {
    expect(await cellOf(cell, 'x')).toMatchObject({ state: 'unknown', reason: { id: `watch.cell.${cause}` } });
  });

  test('cells that disagree on the decimal mark settle nothing', async () => {
    expect((await read(lines('Name;Cost', 'Brand;1.234', 'A;2,5', 'B;2.5'))).state).toBe('unknown');
  });

  test.each([
    ['Name;Cost;Version', 'Brand;1.234;2.1'],
    ['Name;Cost;Opens', 'Brand;1.234;08.30'],
    ['Name;Cost;Jam tayang', 'Brand;1.234;19.30'],
    ['Name;Cost;Rating', 'Brand;Rp150.000;4.5'],
  ])('%s does not make a fraction of %s', async (...rows) => {
    expect((await read(lines(...rows))).reason.id).toBe('watch.cell.twoReadings');
  });

  test('a number in any locale is read as it was meant, or is unknown', async () => {
    const locale = fc.constantFrom('en', 'id', 'de', 'fr', 'de-CH', 'en-IN');
    const property = fc.asyncProperty(
      locale,
      fc.integer({ min: -2e9, max: 2e9 }),
      fc.nat(4),
      async (name, digits, places) => {
        const value = digits / 10 ** places;
        const { latest, reason } = await cellOf(value.toLocaleString(name, { maximumFractionDigits: 4 }));
        if (reason) expect(reason.id).toBe('watch.cell.twoReadings');
        else expect(latest.value).toBe(value);
      },
    );
    await fc.assert(property, seeded(100));
  });
});

describe('a file as people save it', () => {
  const CLEAN = ['Name,Cost,Rate', 'Other,3,1.5%', 'Brand,12.5,2.5%'];
  test.each([
    ['CRLF and a byte order mark', `\ufeff${CLEAN.join('\r\n')}`, 3],
    ['CR', CLEAN.join('\r'), 3],
    ['UTF-16 and tabs', Buffer.from(`\ufeff${lines(...CLEAN).replaceAll(',', '\t')}`, 'utf16le'), 3],
    ['big-endian UTF-16', Buffer.from(`\ufeff${lines(...CLEAN)}`, 'utf16le').swap16(), 3],
    ['semicolons and decimal commas', lines('Report, November', 'Name;Cost', 'Other;3,5', 'Brand;12,5'), 4],
    ['a sep line', lines('sep=|', 'Name|Cost', 'Brand|12.5'), 3],
    ['padded titles', lines('Report,,', 'Account,4711,', ',,', ...CLEAN), 6],
    ['many comments', lines(...Array(20).fill('# Note: a, b'), ...CLEAN), 23],
    ['empty rows', CLEAN.join('\n\n'), 5],
    ['a footer', lines(...CLEAN, '', 'Exported on 2026-12-01'), 3],
    ['a separator after each row', lines(CLEAN[0], ...CLEAN.slice(1).map((row) => `${row},`)), 3],
    ['spaces', lines('Name , COST ', ' brand , 12.5'), 2],
    ['a cell of two lines', lines('Name,Cost', '"Two\nlines",3', 'Brand,12.5'), 4],
    ['a repeated header', lines(CLEAN[0], CLEAN[1], CLEAN[0], CLEAN[2]), 4],
    ['a row called like the column', lines('Name,Cost', 'Cost,3', 'Brand,12.5'), 3],
    ['a range in the header', lines('Name,Cost,A,B,Trend (02-2024 - 01-2026)', 'Brand,12.5,1,2,3'), 2],
    ['a short number above', lines('Name,Cost', 'Other,1.2K', 'Brand,12.5'), 3],
    ['a campaign named for its days', lines('Name,Cost', 'Sale 1 - 3 Oct 2026,', 'Brand,12.5'), 3],
    ['a table on its left', lines('Page,Cost,,Name,Cost', 'A,3,,Brand,12.5', 'B,4,,,'), 2],
    ['an empty column', lines('Name,,Cost', 'Brand,,12.5'), 2],
    ['tabs with no quoting', lines('Name\tCost', '"blue" mugs\t3', 'Brand\t12.5'), 3],
    ['years as columns', lines('Report', 'Name,2025,Cost', 'Brand,1,12.5'), 3],
  ])('%s', async (_, text, line) => {
    expect((await read(text)).readings).toMatchObject([{ period: '2026-11', value: 12.5, line }]);
  });

  test.each([
    ['an unquoted comma', lines('Name,Cost,Note', 'Other,3,', 'Brand,1,234,'), 'watch.cell.shifted'],
    ['a lost cell', lines('Name,Clicks,Cost,Views', 'Other,1,2,3', 'Brand,2,3'), 'watch.cell.shifted'],
    ['an open quote', lines('Name,Cost', '"Other,3', 'Brand,5'), 'watch.openQuote'],
    ['a row of the next table', lines('Name,Cost', 'Other,3', '', 'Name,Views', 'Brand,5'), 'watch.rowElsewhere'],
    ['the same with no gap', lines('Name,Cost', 'Other,3', 'Name,Views', 'Brand,5'), 'watch.rowElsewhere'],
    ['the same under years', lines('Name,Cost', 'Other,3', '', 'Page,2026', 'Brand,5'), 'watch.rowElsewhere'],
    ['the same under months', lines('Name,Cost', 'Other,3', '', 'Page,Oct 2026', 'Brand,5'), 'watch.rowElsewhere'],
    ['the same, padded', lines('Name,Cost,X', 'Other,3,4', 'Page,Views,', 'Brand,5,'), 'watch.rowElsewhere'],
    ['a row of the table beside it', lines('Name,Cost,,Page,Views', 'Other,3,,Brand,5'), 'watch.rowElsewhere'],
    ['a conflict', lines('Name,Cost', '<<<<<<< a', 'Brand,5', '=======', 'B,1', '>>>>>>> b'), 'watch.inConflict'],
    ['two columns of one name', lines('Name,Cost,Cost', 'Brand,5,6'), 'watch.disagree'],
    ['a blank beside a figure', lines('Name,Cost', 'Brand,5', 'Brand,--'), 'watch.cell.blank'],
    ['only a header', lines('Name,Cost'), 'watch.noFigures'],
    ['nothing', '', 'watch.noFigures'],
    ['a workbook', Buffer.from('PK\u0003\u0004\u0000\u0000'), 'watch.notText'],
    ['Latin-1', Buffer.from('Name,Coût\nBrand,5\n', 'latin1'), 'watch.notText'],
    ['a pointer of Git LFS', 'version https://git-lfs.github.com/spec/v1\n', 'watch.inLfs'],
  ])('%s is unknown', async (_, text, id) => {
    expect(await read(text)).toMatchObject({ state: 'unknown', reason: { id } });
  });
});

describe('names', () => {
  const PAGES = lines(
    'Page,Cost / conv.',
    'https://a.example/caf%C3%A9/?x=1,4',
    'https://a.example/old/café/,9',
    'https://a.example,2',
    ',15',
  );
  test.each([
    ['/café/', 4],
    ['/', 2],
    ['Total', 15],
  ])('%s', async (row, value) => expect((await read(PAGES, `"cost/conv." of "${row}"`)).latest.value).toBe(value));

  test('the nearest is named', async () => {
    expect((await read(PAGES, '"Cost conv" of "/"')).why).toContain('nearest is "Cost / conv."');
    expect((await read(PAGES, '"Cost / conv." of "/old/café"')).why).toContain(
      'nearest is "https://a.example/old/café/"',
    );
  });

  test.each(['404', 'None'])('a row called %s is no total', async (name) => {
    expect((await read(lines('Page,Cost', `${name},5`, '/a/,7'), '"Cost" of "Total"')).reason.id).toBe('watch.no.row');
  });

  test("GA4's numbered days are no totals", async () => {
    const text = lines('Users,Cost', '4,12', '', 'Nth day,Cost', '0000,5', '0001,7');
    expect((await read(text, '"Cost" of "Total"')).latest.value).toBe(12);
  });

  test("a landing page ends at Google Ads' {ignore}", async () => {
    const text = lines('Page,Cost', 'https://a.example/a/{ignore}?k={keyword},5');
    expect((await read(text, '"Cost" of "/a/"')).latest.value).toBe(5);
  });

  test("Meta's total row has no name, though it has other words", async () => {
    const text = lines(
      'Awal pelaporan,Akhir pelaporan,Nama kampanye,Atribusi,Cost',
      '2026-11-01,2026-11-30,,Klik 7 hari,9',
      '2026-11-01,2026-11-30,Brand,Klik 7 hari,4',
    );
    expect((await read(text, '"Cost" of "Total"')).figures).toEqual({ '2026-11': 9 });
  });
});

describe('periods', () => {
  const periodOf = async (above, path = 'data/report.csv') => {
    const { latest, reason } = await read(lines(...above, 'Name,Cost', 'Brand,5'), undefined, path);
    return latest ? latest.period : reason.id;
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
    [['Periode: Oktober 2026'], '2026-10'],
    [['Toko,4711', 'Periode,01/11/2026 - 30/11/2026'], '2026-11'],
    [['Last 28 days: 2026-11-01 to 2026-11-28'], '2026-11-01/2026-11-28'],
    [['"Report Start: November 1, 2026, 12:00 AM"', '"Report End: November 30, 2026, 11:59 PM"'], '2026-11'],
    [['1 Oct 2026 - 31 Oct 2026,', 'Name,Cost', 'Other,3', '1 Nov 2026 - 30 Nov 2026,'], '2026-11'],
    [['Exported 2026-12-01'], null],
    [['All time'], null],
    [['01/02/2026 - 03/04/2026'], 'watch.unclearRange'],
    [['1 mars 2026 - 31 mars 2026'], 'watch.unclearRange'],
  ])('%j above the header is %s', async (above, period) => expect(await periodOf(above)).toBe(period));

  test.each([
    ['pages_2026_11', '2026-11'],
    ['Iklan Oktober 2026', '2026-10'],
    ['ads-202611', '2026-11'],
    ['2026-11-03 (1)', '2026-11-03'],
    ['Shop-Campaigns-Nov-1-2026-Nov-30-2026', '2026-11'],
    ['Cards(2026.11.02-2026.11.08)', '2026-11-02/2026-11-08'],
    ['2026-Q4', null],
    ['account-4711202611', null],
    ['03-04-2026', 'watch.unclearRange'],
    ['sep-nov-2026', 'watch.unclearRange'],
    ['2026-11 exported 2026-12-03', 'watch.unclearRange'],
  ])('the name %s is %s', async (name, period) => expect(await periodOf([], `data/${name}.csv`)).toBe(period));

  test('the day of the export does not stand in for a range that cannot be read', async () =>
    expect(await periodOf(['1 mars 2026 - 31 mars 2026'], 'data/2026-12-03.csv')).toBe('watch.unclearRange'));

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
    verdictOn(
      '"Cost" of "Brand" in `*.csv` is below 100',
      Object.fromEntries(exports.map(([range, row], n) => [`${n}.csv`, lines(range, 'Name,Cost', row)])),
    );

  test('the month so far gives way to the whole month', async () => {
    const verdict = await across(['1 - 3 Nov 2026', 'Brand,40'], ['1 - 30 Nov 2026', 'Brand,400']);
    expect([verdict.state, verdict.figures]).toEqual(['not-met', { '2026-11': 400 }]);
  });

  test('a newer export without the row is unknown, though it overlaps the last', async () => {
    const verdict = await across(['5 Oct - 3 Nov 2026', 'Brand,400'], ['1 - 29 Nov 2026', 'Other,4']);
    expect(verdict.reason.id).toBe('watch.no.row');
  });

  test('undated files that differ are told to take dates', async () =>
    expect((await across(['Pages', 'Brand,400'], ['Pages', 'Brand,4'])).reason.id).toBe('watch.disagree.undated'));

  test('"All time" is no month, whatever the file is called', async () =>
    expect(await periodOf(['All time'], FILE)).toBeNull());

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
    ['Date', ['03/04/2026', '05/04/2026'], 'watch.date.unclear'],
    ['Date', ['46327'], 'watch.date.unreadable'],
    ['Date', ['Nov-26'], 'watch.date.unreadable'],
    ['Week', ['2026-11'], 'watch.date.unreadable'],
    ['Month', ['November'], 'watch.date.unreadable'],
  ])('%s with %j is %j', async (column, cells, wanted) => {
    const { figures, reason } = await read(
      lines(`${column};Cost`, ...cells.map((cell) => `${cell};5`)),
      '"Cost"',
      'data/a.csv',
    );
    expect(reason?.id ?? Object.keys(figures)).toEqual(wanted);
  });
});

describe('JSON', () => {
  const TEXT = JSON.stringify(
    { size: 1.234, 'a.js': { pct: '7,5' }, apps: [{ name: 'Brand', size: 9, gzip: { size: 3 } }, { name: 'B' }] },
    null,
    1,
  );
  test.each([
    ['"size"', 1.234, 2],
    ['"a.js.pct"', 7.5, 4],
    ['"size" of "Brand"', 9, 9],
    ['"apps.gzip.size" of "Brand"', 3, 11],
    ['"apps.0.size"', 9, 9],
    ['"size" of "B"', null, 15],
  ])('%s is %s', async (what, value, line) => {
    expect((await read(TEXT, what, 'data/a.json')).latest).toMatchObject({ value, line });
  });

  test.each([
    ['{"a": 1,\n"b": }', 'watch.badJson'],
    ['['.repeat(1e5), 'watch.badJson'],
    ['{"a": 1, "a": 2}', 'watch.disagree'],
    ['{"a": true}', 'watch.cell.notANumber'],
  ])('faulty JSON is unknown (%#)', async (text, id) =>
    expect((await read(text, '"a"', 'data/a.json')).reason.id).toBe(id),
  );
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
