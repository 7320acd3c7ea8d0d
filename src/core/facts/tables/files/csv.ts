import Papa from 'papaparse';
import { message } from '../../../messages/message.ts';
import { layout } from '../layout.ts';
import { isFilled, type Part } from '../table.ts';
import { MOST_CELLS, textFile } from './kind.ts';

/**
 * The separator under which most neighbouring lines have the same number of cells.
 * Papa's own guess averages over ten lines, which titles and `#` lines throw off.
 */
function separatorOf(text: string): string {
  const start = text.slice(0, 100_000).split('\n', 200).join('\n');
  const present = ['\t', ';', ',', '|'].filter((delimiter) => delimiter === ',' || start.includes(delimiter));
  if (present.length === 1) return ',';
  const scored = present.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, comments: '# ', preview: 60 });
    const widths = data.filter((cells) => cells.some(isFilled)).map(({ length }) => length);
    const alike = widths.filter((width, n) => width > 1 && width === widths[n - 1]).length;
    // Campaigns' names often have bars in them.
    return { delimiter, score: (delimiter === '|' ? alike / 2 : alike) + Math.max(0, ...widths) / 1000 };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** Papa holds all the rows of one piece at once, and few rows are cheap to let go. */
const PIECE = 1 << 14;
const LONGEST_ROW = 1 << 20;

function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

function parse(path: string, text: string, separator: string, fastMode: boolean): Part {
  const sheet = layout(separator);
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode });
  let [line, widest] = [1, 1];
  for (let read = 0, given = 0; given < text.length;) {
    given += PIECE;
    const isCut = given < text.length;
    const { data, errors, meta } = parser.parse(text.slice(read, given), read, isCut) as Papa.ParseResult<string[]>;
    const hasTallCells = lineEndsIn(text, read, meta.cursor) + Number(!isCut) !== data.length;
    // The last row of a piece is cut off, and comes again with the next.
    const error = errors.find(({ row = 0 }) => row < data.length);
    for (const cells of error ? data.slice(0, error.row) : data) {
      sheet.add(cells, line);
      line += hasTallCells ? cells.join('').split('\n').length : 1;
      widest = Math.max(widest, cells.length);
    }
    read = meta.cursor;
    // Many programs write tabs with no quoting, and then a quotation mark is part of its cell.
    if (error?.code === 'InvalidQuotes' && separator === '\t') return parse(path, text, separator, true);
    if (error || given - read > LONGEST_ROW) return { name: '', fault: message('export.openQuote', { path, line }) };
    if (line * widest > MOST_CELLS) return { name: '', fault: message('export.tooManyCells', { path }) };
  }
  return { name: '', separator, tables: sheet.close() };
}

export const csv = textFile(['csv', 'tsv'], (path, stored) => {
  const lines = stored.includes('\r') ? stored.replace(/\r\n?/g, '\n') : stored;
  if (lines.includes('<<<<<<< ') && /^<{7} /m.test(lines))
    return { name: '', fault: message('export.inConflict', { path }) };
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  return parse(path, text, declared ?? separatorOf(text), false);
});
