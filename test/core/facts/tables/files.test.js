import { describe, expect, test } from 'vitest';
import { ask, lines } from '../../../support/series.js';
import { workbook, zip } from '../../../support/workbook.js';

describe('a workbook', () => {
  test.each([
    [1.234, { value: 1.234, percent: false, currency: null }, '1.234'],
    [[0.0725, 10], { value: 7.25, percent: true }, '7.25%'],
    [[0.07, '0.0%;[Red]-0.0%'], { value: 7, percent: true }, '7%'],
    [[7.25, '0.00"%"'], { value: 7.25, percent: true }, '7.25%'],
    [[1500.5, '[$Rp-421]#,##0'], { value: 1500.5, currency: 'IDR' }, 'Rp 1500.5'],
    [[-3, '_("$"* #,##0.00_)'], { value: -3, currency: '$' }, '$ -3'],
    [[12, '0 "PCS"'], { value: 12, currency: null }, '12'],
    [[12, '[$-409]#,##0'], { value: 12, currency: null }, '12'],
  ])('has %j as it is shown', async (value, figure, text) => {
    const file = workbook({ Report: [[], [null, 'Title'], [null, 'Name', 'Cost'], [null, 'Brand', value]] });
    expect((await ask({ 'a.xlsx': file }, { of: 'Brand' })).cell).toMatchObject({
      figure,
      text,
      path: 'a.xlsx',
      part: 'Report',
      line: 4,
    });
  });

  test("has dates in its cells, or in its sheets' names", async () => {
    const dated = workbook({
      A: [
        ['When', 'Cost'],
        [[46296, 14], 4],
        [[46327, 'MMM YYYY'], 5],
      ],
    });
    const named = workbook({ 'Okt 2026': [['Cost'], [4]], 'Nov 2026': [['Cost'], [5]] });
    for (const file of [dated, named])
      expect((await ask({ 'a.xlsx': file })).figures).toEqual({ '2026-10': 4, '2026-11': 5 });
  });

  test('has a date that is stored as text on its own day, in any time zone', async () => {
    const cells = '<c r="A2" t="d"><v>2026-11-01T00:00:00+07:00</v></c><c r="B2"><v>4</v></c>';
    const head = '<c r="A1" t="str"><v>Date</v></c><c r="B1" t="str"><v>Cost</v></c>';
    const sheet = `<worksheet><sheetData><row r="1">${head}</row><row r="2">${cells}</row></sheetData></worksheet>`;
    const file = workbook({ A: [] }, { 'xl/worksheets/0.xml': sheet });
    expect((await ask({ 'a.xlsx': file })).figures).toEqual({ '2026-11-01': 4 });
  });
});

describe('a download of several tables', () => {
  const TABLES = {
    'Chart.csv': lines('Date,Cost', '2026-11-01,2', '2026-11-02,5'),
    'Pages.csv': lines('Page,Cost', '/a/,3', '/b/,4'),
    'Filters.csv': lines('Filter,Value', 'Date,"Nov 1, 2026-Nov 30, 2026"'),
  };
  const files = { 'seo/a.zip': zip({ ...TABLES, '__MACOSX/._Pages.csv': '\0' }) };
  test('gives each figure from the table that has it', async () => {
    expect(await ask(files, { of: '/a/' })).toMatchObject({ figures: { '2026-11': 3 }, unread: [] });
    expect((await ask(files)).figures).toEqual({ '2026-11-01': 2, '2026-11-02': 5 });
  });

  test('offers a pattern for each table, where all rows are asked for', async () => {
    expect((await ask(files, { rows: 'each' })).why).toContain('`seo/a*.zip/Chart.csv` or `seo/a*.zip/Pages.csv`');
    expect((await ask(files, { rows: 'each', files: 'seo/*.zip/Pages.csv' })).figures).toEqual({ '2026-11': [3, 4] });
    expect((await ask(files, { files: 'seo/*.zip/Page.csv' })).fault).toBe('export.noFile');
  });
});

const ONE = zip({ 'a.csv': lines('Cost', ...Array.from({ length: 30_000 }, (_, n) => n * n)) });
/** With another size in the archive's index. */
function declaring(size) {
  const bytes = Buffer.from(ONE);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}
const FAR = '<worksheet><sheetData><row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData></worksheet>';

test.each([
  ['a.zip', 'is cut off', ONE.subarray(0, 60), 'export.brokenArchive'],
  ['a.zip', 'is too large', declaring(51 << 20), 'export.unpacksTooLarge'],
  ['a.zip', 'is larger than it says', declaring(10), 'export.brokenArchive'],
  ['a.zip', 'has no table', zip({ 'a.pdf': '' }), 'export.noCsvInZip'],
  ['a.xlsx', 'is text', 'Cost\n5\n', 'export.brokenArchive'],
  ['a.xlsx', 'is another archive', ONE, 'export.brokenArchive'],
  ['a.xlsx', 'has a cell far out', workbook({ A: [] }, { 'xl/worksheets/0.xml': FAR }), 'export.tooManyCells'],
  ['a.xls', 'is not read', '', 'export.notAnExport'],
])('%s that %s is unknown by name', async (path, _, bytes, fault) =>
  expect(await ask({ [path]: bytes })).toMatchObject({ fault, why: expect.stringContaining(path) }),
);
