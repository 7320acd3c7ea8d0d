import { strToU8, zipSync } from 'fflate';

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** Each sheet is a list of rows. A cell is a text, a number, null, or [number, format], where a format is a code or a built-in id. */
export function workbook(sheets, replaced = {}) {
  const formats = [
    0,
    ...new Set(
      Object.values(sheets)
        .flat(2)
        .filter(Array.isArray)
        .map(([, format]) => format),
    ),
  ];
  const cell = (value, place) => {
    if (typeof value === 'string') return `<c r="${place}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    const [number, format = 0] = [value].flat();
    return value === null ? '' : `<c r="${place}" s="${formats.indexOf(format)}"><f>1+1</f><v>${number}</v></c>`;
  };
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((one, x) => cell(one, 'ABCDEFGH'[x] + (y + 1))).join('')}</row>`;
  const each = (make) => Object.keys(sheets).map(make).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const codes = formats.map((code, n) =>
    code.length ? `<numFmt numFmtId="${164 + n}" formatCode="${escaped(code)}"/>` : '',
  );
  const styles = formats.map((code, n) => `<xf numFmtId="${code.length ? 164 + n : code}"/>`);
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, n) => [
        `xl/worksheets/${n}.xml`,
        `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...replaced,
  });
}
