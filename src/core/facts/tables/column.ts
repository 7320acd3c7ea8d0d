// A string for each cell would take ten times the file's size. So cells are kept joined, some hundreds at a time.

const BITS = 8;
export const ROWS_IN_BLOCK = 1 << BITS;

interface Block {
  text: string;
  /** Where each cell starts, and where one more would. */
  starts: Uint32Array;
}

/** A block is absent where none of its rows reaches the column. */
export type Column = (Block | undefined)[];

export function blockOf(cells: string[]): Block {
  const starts = new Uint32Array(cells.length + 1);
  let start = 0;
  for (let n = 0; n < cells.length; n += 1) starts[n + 1] = start += (cells[n] as string).length + 1;
  return { text: cells.join('\n'), starts };
}

export function cellAt(column: Column | undefined, row: number): string {
  const block = column?.[row >> BITS];
  const n = row & (ROWS_IN_BLOCK - 1);
  return block ? block.text.slice(block.starts[n], (block.starts[n + 1] ?? 1) - 1) : '';
}

/** The cells that match, with their rows. In the pattern, `^` and `$` need the flag `m`. */
export function* cellsMatching(column: Column | undefined, pattern: RegExp): Generator<[cell: string, row: number]> {
  for (const [n, block] of (column ?? []).entries()) {
    if (!block || !pattern.test(block.text)) continue;
    for (let row = n << BITS; row < (n << BITS) + block.starts.length - 1; row += 1) {
      const cell = cellAt(column, row);
      if (pattern.test(cell)) yield [cell, row];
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
