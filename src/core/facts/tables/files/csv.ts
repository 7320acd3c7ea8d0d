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

function parse(path: string, text: string, separator: string, fastMode: boolean): Part {
  const sheet = layout(separator);
  let [line, widest, lineEnd] = [1, 1, text.indexOf('\n')];
  let fault = null as Papa.ParseError['code'] | 'TooManyCells' | null;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    fastMode,
    step({ data: cells, errors, meta }, parser) {
      widest = Math.max(widest, cells.length);
      fault = errors[0]?.code ?? (line * widest > MOST_CELLS ? 'TooManyCells' : null);
      if (fault) return parser.abort();
      sheet.add(cells, line);
      for (; lineEnd >= 0 && lineEnd < meta.cursor; lineEnd = text.indexOf('\n', lineEnd + 1)) line += 1;
    },
  });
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
