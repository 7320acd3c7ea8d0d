// A string for each cell would take ten times the file's size. So cells are kept joined, some hundreds at a time.

const BITS = 8;
export const ROWS_IN_BLOCK = 1 << BITS;

interface Block {
  text: string;
  size: number;
  /** Where each cell starts, and where one more would. Null where every cell is the whole text. */
  starts: Uint32Array | null;
}

/** A block is absent where none of its rows reaches the column. */
export type Column = (Block | undefined)[];

/** One column of some rows. */
export function blockOf(rows: string[][], column: number): Block {
  const size = rows.length;
  const first = rows[0]?.[column] ?? '';
  let same = 1;
  while (same < size && (rows[same]?.[column] ?? '') === first) same += 1;
  // A piece of a string holds on to the whole file, and a joined one does not.
  if (same === size) return { text: [first, ''].join('\n').slice(0, -1), size, starts: null };

  const cells = new Array<string>(size);
  const starts = new Uint32Array(size + 1);
  for (let n = 0, start = 0; n < size; n += 1) {
    const cell = (cells[n] = (rows[n] as string[])[column] ?? '');
    starts[n + 1] = start += cell.length + 1;
  }
  return { text: cells.join('\n'), size, starts };
}

const cellIn = ({ text, starts }: Block, n: number) =>
  starts ? text.slice(starts[n], (starts[n + 1] ?? 1) - 1) : text;

export function cellAt(column: Column | undefined, row: number): string {
  const block = column?.[row >> BITS];
  return block ? cellIn(block, row & (ROWS_IN_BLOCK - 1)) : '';
}

/** Calls `visit` for each run of rows with the same cell, from `start` up to `end`. */
export function eachRun(column: Column, visit: (cell: string, start: number, end: number) => void): void {
  column.forEach((block, index) => {
    const first = index << BITS;
    if (!block) return;
    if (!block.starts) visit(block.text, first, first + block.size);
    else for (let n = 0; n < block.size; n += 1) visit(cellIn(block, n), first + n, first + n + 1);
  });
}

/** The cells that match, with their rows. In the pattern, `^` and `$` need the flag `m`. */
export function* cellsMatching(column: Column | undefined, pattern: RegExp): Generator<[cell: string, row: number]> {
  for (const [index, block] of (column ?? []).entries()) {
    if (!block || !pattern.test(block.text)) continue;
    for (let n = 0; n < block.size; n += 1) {
      const cell = cellIn(block, n);
      if (pattern.test(cell)) yield [cell, (index << BITS) + n];
    }
  }
}

export const hasCell = (column: Column | undefined, pattern: RegExp): boolean =>
  (column ?? []).some((block) => block !== undefined && pattern.test(block.text));

export function rowNumbers(count: number): number[] {
  const rows = [];
  for (let row = 0; row < count; row += 1) rows.push(row);
  return rows;
}
