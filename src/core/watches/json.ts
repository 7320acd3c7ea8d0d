import { visit, type JSONPath } from 'jsonc-parser/lib/esm/main.js';
import { message } from '../messages/message.ts';
import type { Row, Table, Tables } from './tables.ts';

/** An array's first items can be named by number too, as in `results.0.mean`. */
const NUMBERED_ITEMS = 20;
/** An array of objects that share no keys would otherwise fill the memory. */
const MOST_COLUMNS = 500;
const DEEPEST = 50;

/** With an exponent, a fraction cannot be taken for thousands. */
const cellOf = (value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? value.toExponential() : String(value);

/** The file's own object is a table of one row, and each array of objects is another. Columns are dotted paths. */
export function jsonTables(path: string, text: string): Tables {
  const found = new Map<string | null, { table: Table; columns: Map<string, number>; item: string }>();

  function add(keys: JSONPath, from: number, cell: string, line: number): void {
    const [outer, inner] = [keys.slice(0, from), keys.slice(from)];
    if (inner.some((key) => typeof key === 'number' && key >= NUMBERED_ITEMS)) return;
    const within = from === 0 ? null : outer.filter((key) => typeof key === 'string').join('.');
    let open = found.get(within);
    if (!open)
      found.set(
        within,
        (open = { table: { header: [], rows: [], range: null, within }, columns: new Map(), item: '-' }),
      );
    const { header, rows } = open.table;
    const [item, name] = [outer.join('.'), inner.join('.')];
    if (item !== open.item) rows.push({ cells: [], line, lines: [] });
    open.item = item;

    const row = rows.at(-1) as Required<Row>;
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
    return { fault: message('watch.badJson', { path, line: faultLine }) };
  }
  const tables = [...found.values()].map(({ table }) => table);
  for (const { header, rows } of tables) for (const row of rows) row.cells = header.map((_, n) => row.cells[n] ?? '');
  return { tables };
}
