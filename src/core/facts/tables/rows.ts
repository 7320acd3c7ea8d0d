import { remembering } from '../../text/remember.ts';
import { cellAt } from './column.ts';
import { keysOf, nameKey } from './names.ts';
import { isWord } from './roles.ts';
import type { Request } from './series.ts';
import type { Table } from './table.ts';

// Finds the rows of all requests in one pass over a table.

/** What is looked for: a whole name, or a part of one. */
export const wholeName = (name: string): string => `=${nameKey(name)}`;
export const partOfName = (text: string): string => `~${nameKey(text)}`;

/** By what is looked for, the rows that have it, each with the columns in which it stands. */
export type RowIndex = Map<string, Map<number, number[]>>;

const NOTHING: string[] = [];

/** `names` are the columns that have names. A name such as 404 or 2026-11 may stand in any other. */
export function rowFinder(requests: Request[]): (table: Table, names: number[]) => RowIndex {
  const wanted = requests.flatMap(({ names }) => names);
  const wholes = new Set(wanted.map(wholeName));
  const parts = [...new Set(requests.flatMap(({ containing }) => (containing === null ? [] : partOfName(containing))))];
  const anywhere = !wanted.every(isWord);
  // Exports repeat their names from month to month.
  const known = remembering<string[]>(2_000_000);
  function answersTo(cell: string): string[] {
    const keys = keysOf(cell);
    const found = [
      ...keys.map((key) => `=${key}`).filter((key) => wholes.has(key)),
      ...parts.filter((part) => keys.some((key) => key.includes(part.slice(1)))),
    ];
    return found.length > 0 ? [...new Set(found)] : NOTHING;
  }

  return ({ columns, header, size, within }, names) => {
    const index: RowIndex = new Map();
    if (wholes.size + parts.length === 0) return index;
    for (const [n, column] of columns.entries()) {
      const isName = names.includes(n);
      // In JSON, what names an item of an array does not name the object around it.
      if (!(isName || anywhere || n === 0) || (within !== undefined && /\.\d+\./.test(header[n] ?? ''))) continue;
      let [last, found] = ['', NOTHING];
      for (let row = 0; row < size; row += 1) {
        const cell = cellAt(column, row);
        if (cell !== last) [last, found] = [cell, known(cell, () => answersTo(cell))];
        for (const key of found) {
          if (!isName && n > 0 && key.startsWith('~')) continue;
          const rows = index.get(key) ?? new Map<number, number[]>();
          if (rows.size === 0) index.set(key, rows);
          if (!rows.get(row)?.push(n)) rows.set(row, [n]);
        }
      }
    }
    return index;
  };
}
