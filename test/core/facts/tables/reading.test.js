import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../support/arbitraries.js';
import { ask, lines } from '../../../support/series.js';

const FILE = 'data/2026-11.csv';
const read = (text, asked = { of: 'Brand' }, path = FILE) => ask({ [path]: text }, asked);
const cellOf = (cell, other = '') => read(lines('Name;Cost;Other', `Brand;${cell};${other}`));

describe('numbers', () => {
  test.each([
    ['1.234', '2,5', 1234],
    ['1.234', '2.5%', 1.234],
    ['1,234', '1,000,000', 1234],
    ['0.025', '2,5', 0.025],
    ['Rp1.234,50', '', 1234.5],
    ['Rp150.000', '', 150000],
    ['Rp 1.500.000,-', '', 1500000],
    ['1\u00a0234,5 €', '', 1234.5],
    ["CHF 1'234.50", '', 1234.5],
    ['₹12,34,567', '', 1234567],
    ['-$5.50', '', -5.5],
    ['($5.50)', '', -5.5],
    ['−7', '', -7],
    ['1.25E+05', '', 125000],
    [' 12 ', '', 12],
    ['４０', '', 40],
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
    expect((await cellOf(cell, 'x')).fault).toBe(`export.cell.${cause}`);
  });

  test('cells that disagree on the decimal mark settle nothing', async () => {
    expect((await read(lines('Name;Cost', 'Brand;1.234', 'A;2,5', 'B;2.5'))).fault).toBe('export.cell.twoReadings');
  });

  test.each([
    ['Name;Cost;Version', 'Brand;1.234;2.1'],
    ['Name;Cost;OS', 'Brand;5.295;4.4'],
    ['Name;Cost;Opens', 'Brand;1.234;08.30'],
    ['Name;Cost;Jam tayang', 'Brand;1.234;19.30'],
    ['Name,Cost,Rating', 'Brand,Rp150.000,4.5'],
  ])('%s does not make a fraction of %s', async (...rows) => {
    expect((await read(lines(...rows))).fault).toBe('export.cell.twoReadings');
  });

  test('a number in any locale is read as it was meant, or is unknown', async () => {
    const locale = fc.constantFrom('en', 'id', 'de', 'fr', 'de-CH', 'en-IN');
    const property = fc.asyncProperty(
      locale,
      fc.integer({ min: -2e9, max: 2e9 }),
      fc.nat(4),
      async (name, digits, places) => {
        const value = digits / 10 ** places;
        const { cell, fault } = await cellOf(value.toLocaleString(name, { maximumFractionDigits: 4 }));
        if (fault) expect(fault).toBe('export.cell.twoReadings');
        else expect(cell.figure.value).toBe(value);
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
    ['a full stop', lines('Name,Cost', 'Brand.,12.5'), 2],
    ['wide letters', lines('Name,Cost', 'Ｂｒａｎｄ,12.5'), 2],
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
    expect(await read(text)).toMatchObject({ figures: { '2026-11': 12.5 }, cell: { line }, fault: undefined });
  });

  test.each([
    ['an unquoted comma', lines('Name,Cost,Note', 'Other,3,', 'Brand,1,234,'), 'export.cell.shifted'],
    ['a lost cell', lines('Name,Clicks,Cost,Views', 'Other,1,2,3', 'Brand,2,3'), 'export.cell.shifted'],
    ['an open quote', lines('Name,Cost', '"Other,3', 'Brand,5'), 'export.openQuote'],
    ['a row of the next table', lines('Name,Cost', 'Other,3', '', 'Name,Views', 'Brand,5'), 'export.rowElsewhere'],
    ['the same with no gap', lines('Name,Cost', 'Other,3', 'Name,Views', 'Brand,5'), 'export.rowElsewhere'],
    ['the same under years', lines('Name,Cost', 'Other,3', '', 'Page,2026', 'Brand,5'), 'export.rowElsewhere'],
    ['the same under months', lines('Name,Cost', 'Other,3', '', 'Page,Oct 2026', 'Brand,5'), 'export.rowElsewhere'],
    ['the same, padded', lines('Name,Cost,X', 'Other,3,4', 'Page,Views,', 'Brand,5,'), 'export.rowElsewhere'],
    ['a row of the table beside it', lines('Name,Cost,,Page,Views', 'Other,3,,Brand,5'), 'export.rowElsewhere'],
    ['a conflict', lines('Name,Cost', '<<<<<<< a', 'Brand,5', '=======', 'B,1', '>>>>>>> b'), 'export.inConflict'],
    ['two columns of one name', lines('Name,Cost,Cost', 'Brand,5,6'), 'export.disagree'],
    ['a blank beside a figure', lines('Name,Cost', 'Brand,5', 'Brand,--'), 'export.cell.blank'],
    ['only a header', lines('Name,Cost'), 'export.noFigures'],
    ['nothing', '', 'export.empty'],
    ['a workbook', Buffer.from('PK\u0003\u0004\u0000\u0000'), 'export.notText'],
    ['Latin-1', Buffer.from('Name,Coût\nBrand,5\n', 'latin1'), 'export.notText'],
    ['a pointer of Git LFS', 'version https://git-lfs.github.com/spec/v1\n', 'export.inLfs'],
  ])('%s is unknown', async (_, text, id) => {
    expect((await read(text)).fault).toBe(id);
  });
});

test('a long file is read whole, and its lines are counted', async () => {
  const rows = Array.from({ length: 9000 }, (_, n) => (n % 7 ? `"Mug, ${n}",1` : `"Mug\n${n}",1`));
  const { slices } = await read(lines('Name,Cost', ...rows, 'Brand,5'), { rows: 'each' });
  expect(slices[0].cells.values.reduce((sum, value) => sum + value)).toBe(9005);
  const { row, line } = slices[0].cells.at(9000);
  expect([row(), line]).toEqual(['Brand', 9002 + Math.ceil(9000 / 7)]);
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
  ])('%s', async (row, value) => expect((await read(PAGES, { column: 'cost/conv.', of: row })).value).toBe(value));

  test('the nearest is named', async () => {
    expect((await read(PAGES, { column: 'Cost conv', of: '/' })).why).toContain('nearest is "Cost / conv."');
    expect((await read(PAGES, { column: 'Cost / conv.', of: '/old/café' })).why).toContain(
      'nearest is "https://a.example/old/café/"',
    );
  });

  test.each(['404', 'None'])('a row called %s is no total', async (name) => {
    expect((await read(lines('Page,Cost', `${name},5`, '/a/,7'), { of: 'Total' })).fault).toBe('export.no.row');
  });

  test("GA4's numbered days are no totals", async () => {
    const text = lines('Users,Cost', '4,12', '', 'Nth day,Cost', '0000,5', '0001,7');
    expect((await read(text, { of: 'Total' })).value).toBe(12);
  });

  test("a landing page ends at Google Ads' {ignore}", async () => {
    const text = lines('Page,Cost', 'https://a.example/a/{ignore}?k={keyword},5');
    expect((await read(text, { of: '/a/' })).value).toBe(5);
  });

  test("Meta's total row has no name, though it has other words", async () => {
    const text = lines(
      'Awal pelaporan,Akhir pelaporan,Nama kampanye,Atribusi,Cost',
      '2026-11-01,2026-11-30,,Klik 7 hari,9',
      '2026-11-01,2026-11-30,Brand,Klik 7 hari,4',
    );
    expect((await read(text, { of: 'Total' })).figures).toEqual({ '2026-11': 9 });
  });
});

describe('JSON', () => {
  const TEXT = JSON.stringify(
    { size: 1.234, 'a.js': { pct: '7,5' }, apps: [{ name: 'Brand', size: 9, gzip: { size: 3 } }, { name: 'B' }] },
    null,
    1,
  );
  test.each([
    [{ column: 'size' }, 1.234, 2],
    [{ column: 'a.js.pct' }, 7.5, 4],
    [{ column: 'size', of: 'Brand' }, 9, 9],
    [{ column: 'apps.gzip.size', of: 'Brand' }, 3, 11],
    [{ column: 'apps.0.size' }, 9, 9],
    [{ column: 'size', of: 'B' }, 'export.cell.blank', 15],
  ])('%j is %s', async (what, value, line) => {
    expect(await read(TEXT, what, 'data/a.json')).toMatchObject({ value, cell: { line } });
  });

  test.each([
    ['{"a": 1,\n"b": }', 'export.badJson'],
    ['['.repeat(1e5), 'export.badJson'],
    ['{"a": 1, "a": 2}', 'export.disagree'],
    ['{"a": true}', 'export.cell.notANumber'],
  ])('faulty JSON is unknown (%#)', async (text, id) =>
    expect((await read(text, { column: 'a' }, 'data/a.json')).fault).toBe(id),
  );
});
