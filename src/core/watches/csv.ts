import Papa from 'papaparse';
import { message } from '../messages/message.ts';
import { splitIntoTables } from './layout.ts';
import { isFilled, type Tables } from './tables.ts';

/**
 * The separator under which most neighbouring lines have the same number of cells.
 * Papa's own guess averages over ten lines, which titles and `#` lines throw off.
 */
function separatorOf(text: string): string {
  const scored = ['\t', ';', ','].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, comments: '# ', preview: 60 });
    const widths = data.filter((cells) => cells.some(isFilled)).map(({ length }) => length);
    const alike = widths.filter((width, n) => width > 1 && width === widths[n - 1]).length;
    return { delimiter, score: alike + Math.max(0, ...widths) / 1000 };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

export function csvTables(path: string, stored: string): Tables {
  const lines = stored.replace(/\r\n?/g, '\n');
  if (lines.includes('<<<<<<< ') && /^<{7} /m.test(lines)) return { fault: message('watch.inConflict', { path }) };
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  const delimiter = declared ?? separatorOf(text);
  const parse = (fastMode?: true) => Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode });
  const quoted = parse();
  // Many programs write tabs with no quoting, and then a quotation mark is part of its cell.
  const { data, errors } = delimiter === '\t' && quoted.errors[0]?.code === 'InvalidQuotes' ? parse(true) : quoted;

  let line = 1;
  const rows = data.map((cells) => {
    const row = { cells, line };
    line += 1;
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return row;
  });
  const [error] = errors;
  if (error) return { fault: message('watch.openQuote', { path, line: rows[error.row ?? 0]?.line ?? 1 }) };
  return { tables: splitIntoTables(rows, delimiter) };
}
