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
  const scored = ['\t', ';', ',', '|']
    .filter((delimiter) => delimiter === ',' || start.includes(delimiter))
    .map((delimiter) => {
      const { data } = Papa.parse<string[]>(start, { delimiter, comments: '# ', preview: 60 });
      const widths = data.filter((cells) => cells.some(isFilled)).map(({ length }) => length);
      const alike = widths.filter((width, n) => width > 1 && width === widths[n - 1]).length;
      // Campaigns' names often have bars in them.
      return { delimiter, score: (delimiter === '|' ? alike / 2 : alike) + Math.max(0, ...widths) / 1000 };
    });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** Papa holds all the rows of one piece at once. */
const PIECE = 1 << 16;
const LONGEST_ROW = 1 << 20;

function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

function parse(path: string, text: string, separator: string, fastMode: boolean): Part {
  const sheet = layout(separator);
  let [line, widest, read, given] = [1, 1, 0, 0];
  let fault = null as Papa.ParseError['code'] | 'TooManyCells' | null;
  const inPieces = {
    chunkSize: PIECE,
    chunk({ data, errors, meta }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
      const hasTallCells = lineEndsIn(text, read, meta.cursor) + Number(meta.cursor === text.length) !== data.length;
      // The last row of a piece is cut off, and comes again with the next.
      const error = errors.find(({ row = 0 }) => row < data.length);
      for (const cells of error ? data.slice(0, error.row) : data) {
        sheet.add(cells, line);
        line += hasTallCells ? cells.join('').split('\n').length : 1;
        widest = Math.max(widest, cells.length);
      }
      // Papa calls itself for each piece, and so holds on to them all.
      data.length = 0;
      [read, given] = [meta.cursor, given + PIECE];
      if (error) fault = error.code;
      else if (given - read > LONGEST_ROW) fault = 'MissingQuotes';
      else if (line * widest > MOST_CELLS) fault = 'TooManyCells';
      if (fault) parser.abort();
    },
  };
  Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', fastMode, ...inPieces });
  // Many programs write tabs with no quoting, and then a quotation mark is part of its cell.
  if (fault === 'InvalidQuotes' && separator === '\t') return parse(path, text, separator, true);
  if (fault === 'TooManyCells') return { name: '', fault: message('export.tooManyCells', { path }) };
  if (fault) return { name: '', fault: message('export.openQuote', { path, line }) };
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
