import { visit, type JSONPath } from 'jsonc-parser/lib/esm/main.js';
import { message } from '../../../messages/message.ts';
import { exactText } from '../numbers.ts';
import { tableOf, type Part, type Table } from '../table.ts';
import { MOST_CELLS, textFile } from './kind.ts';

/** An array's first items can be named by number too, as in `results.0.mean`. */
const NUMBERED_ITEMS = 20;
/** An array of objects that share no keys would otherwise fill the memory. */
const MOST_COLUMNS = 500;
const DEEPEST = 50;

interface Found {
  header: string[];
  rows: { cells: string[]; line: number; lines: number[] }[];
  columns: Map<string, number>;
  /** The path of the object that the last row stands for. */
  item: string;
}

const cellOf = (value: unknown) => (typeof value === 'number' ? exactText(value) : String(value));

function tableFrom([within, { header, rows }]: [string | null, Found]): Table {
  const lines = rows.map((row) => row.lines);
  return {
    ...tableOf({ header, range: null, captions: [], within }, rows),
    lineOf: (row, column) => lines[row]?.[column] ?? lines[row]?.find(Boolean) ?? 1,
    isShifted: () => false,
  };
}

/** The file's own object is a table of one row, and each array of objects is another. Columns are dotted paths. */
function parse(path: string, text: string): Part {
  const found = new Map<string | null, Found>();

  function add(keys: JSONPath, from: number, cell: string, line: number): void {
    const [outer, inner] = [keys.slice(0, from), keys.slice(from)];
    if (inner.some((key) => typeof key === 'number' && key >= NUMBERED_ITEMS)) return;
    const within = from === 0 ? null : outer.filter((key) => typeof key === 'string').join('.');
    const open: Found = found.get(within) ?? { header: [], rows: [], columns: new Map(), item: '-' };
    found.set(within, open);
    const { header, rows } = open;
    const [item, name] = [outer.join('.'), inner.join('.')];
    if (item !== open.item) rows.push({ cells: [], line, lines: [] });
    open.item = item;

    const row = rows.at(-1) as Found['rows'][number];
    let column = open.columns.get(name);
    // A key that is given twice gets two columns, so that neither value is taken unseen.
    if (column === undefined || column in row.cells) {
      if (within !== null && header.length >= MOST_COLUMNS) return;
      open.columns.set(name, (column = header.push(name) - 1));
    }
    [row.cells[column], row.lines[column]] = [cell, line];
  }

  let [depth, faultLine] = [0, 0];
  const enter = (_offset: number, _length: number, line: number) => {
    if ((depth += 1) <= DEEPEST) return;
    faultLine ||= line + 1;
    throw new RangeError();
  };
  const leave = () => void (depth -= 1);
  try {
    visit(text, {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue(value, _offset, _length, line, _column, pathOf) {
        const keys = pathOf();
        keys.forEach((key, n) => {
          if (typeof key === 'string' && typeof keys[n - 1] !== 'string') add(keys, n, cellOf(value), line + 1);
        });
      },
      onError(_error, _offset, _length, line) {
        faultLine ||= line + 1;
        throw new SyntaxError();
      },
    });
  } catch (error) {
    if (!faultLine) throw error;
    return { name: '', fault: message('export.badJson', { path, line: faultLine }) };
  }
  if ([...found.values()].some(({ header, rows }) => header.length * rows.length > MOST_CELLS))
    return { name: '', fault: message('export.tooManyCells', { path }) };
  return { name: '', tables: [...found].map(tableFrom) };
}

export const json = textFile(['json'], parse);
