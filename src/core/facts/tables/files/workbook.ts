import { isCurrencyCode } from '../currencies.ts';
import { message } from '../../../messages/message.ts';
import { layout } from '../layout.ts';
import { exactText } from '../numbers.ts';
import type { Part } from '../table.ts';
import { MOST_CELLS, type FileKind } from './kind.ts';
import { unpack } from './unpack.ts';

// The library reads values and dates, but does not say how a number is shown. So a cell's unit is written beside its value first.

/** The formats that a workbook need not spell out. Those for money follow the reader's country, so they name none. */
const PERCENT_FORMATS = ['9', '10'];

const attribute = (tag: string, name: string) => new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1];

/** `%`, a currency, or nothing. */
function unitOfFormat(code: string): string {
  const [shown = ''] = code.replaceAll('&quot;', '"').split(';');
  // A percent sign in quotes is only text, and does not scale the number.
  if (shown.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, '').includes('%')) return '%';
  const text = shown.replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1').replace(/\[[^\]]*\]|[_*].|["\\]/g, '');
  if (text.includes('%')) return 'literal%';
  // Other capitals are a date's, as in MMM YYYY, or a unit such as PCS.
  return /[A-Z]{0,2}\p{Sc}|\bRp|\bRM\b/u.exec(text)?.[0] ?? text.match(/\b[A-Z]{3}\b/g)?.find(isCurrencyCode) ?? '';
}

/** By a style's number. */
function unitsOfStyles(styles: string): string[] {
  const tags = (xml: string, name: string) => xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, 'g')) ?? [];
  const units = new Map(PERCENT_FORMATS.map((id): [string | undefined, string] => [id, '%']));
  const section = (name: string) => styles.split(name)[1] ?? '';
  for (const tag of tags(section('numFmts'), 'numFmt'))
    units.set(attribute(tag, 'numFmtId'), unitOfFormat(attribute(tag, 'formatCode') ?? ''));
  return tags(section('cellXfs'), 'xf').map((tag) => units.get(attribute(tag, 'numFmtId')) ?? '');
}

const CELL_WITH_VALUE =
  /<(?:\w+:)?c(\s[^<>]*[^/<>])>\s*(?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<[^<>]*>)\s*)?<(?:\w+:)?v>(?=[^<])/g;

const withUnits = (sheet: string, units: string[]) =>
  sheet.replace(CELL_WITH_VALUE, (whole, attributes: string) => {
    const unit = (attribute(attributes, 't') ?? 'n') === 'n' && units[Number(attribute(attributes, 's'))];
    return unit ? `${whole}${unit} ` : whole;
  });

function numberAsText(stored: string): string {
  const [digits = '', unit = ''] = stored.trim().split(' ').reverse();
  const value = Number((Number(digits) * (unit === '%' ? 100 : 1)).toPrecision(15));
  return unit.endsWith('%') ? `${exactText(value)}%` : `${unit} ${exactText(value)}`.trim();
}

function cellAsText(value: unknown): string {
  if (!(value instanceof Date))
    return typeof value === 'string' ? value : value === true ? 'TRUE' : value === false ? 'FALSE' : '';
  const [day = '', time = ''] = value.toJSON().split(/[T.]/);
  // A time with no day is stored as one of 1899 or 1904.
  return day < '1905' ? time : time === '00:00:00' ? day : `${day} ${time}`;
}

/** The library fills every gap, so one cell far out would take all the memory. */
function cellsSpanned(sheet: string): number {
  let [rows, letters] = [0, 'A'];
  for (const [, row] of sheet.matchAll(/\sr=["'][A-Z]*(\d+)/g)) rows = Math.max(rows, Number(row));
  for (const [, column = ''] of sheet.matchAll(/\sr=["']([^"'\d<>]+)\d[^<>]*[^/<>]>/g))
    if (column.length > letters.length || (column.length === letters.length && column > letters)) letters = column;
  return rows * Array.from(letters).reduce((sum, letter) => sum * 26 + Math.abs(letter.charCodeAt(0) - 64), 0);
}

async function sheetsOf(path: string, entries: Map<string, Uint8Array>): Promise<Part[]> {
  const [{ strFromU8, strToU8, zipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  const units = unitsOfStyles(strFromU8(entries.get('xl/styles.xml') ?? new Uint8Array()));
  let cells = 0;
  for (const [name, bytes] of entries) {
    const xml = strFromU8(bytes);
    if (!xml.includes('sheetData')) continue;
    cells += cellsSpanned(xml);
    // The library would take a date that is stored as text for local time, and so move it to the day before.
    const marked = (units.some(Boolean) ? withUnits(xml, units) : xml).replace(
      /(?<=<(?:\w+:)?c\s[^<>]{0,99}t=["'])d(?=["'])/g,
      'str',
    );
    if (marked !== xml) entries.set(name, strToU8(marked));
  }
  if (cells > MOST_CELLS) return [{ name: '', fault: message('export.tooManyCells', { path }) }];
  const packed = zipSync(Object.fromEntries(entries), { level: 0 });
  entries.clear();
  const sheets = await readWorkbook(packed.buffer, { parseNumber: numberAsText });
  return sheets.map(({ sheet: name, data }) => {
    const sheet = layout();
    data.forEach((row, n) => sheet.add(row.map(cellAsText), n + 1));
    return { name, tables: sheet.close() };
  });
}

export const workbook: FileKind = {
  endings: ['xlsx'],
  hasParts: true,
  async read(path, bytes) {
    const { entries, fault } = await unpack(path, bytes, (name) => /^xl\/.*\.xml(?:\.rels)?$/.test(name));
    if (!entries) return [{ name: '', fault }];
    return sheetsOf(path, entries).catch(() => [{ name: '', fault: message('export.brokenArchive', { path }) }]);
  },
};
