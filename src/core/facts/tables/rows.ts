import { escapeRegExp } from '../../text/strings.ts';
import { eachRun } from './column.ts';
import { keysOf, nameKey } from './names.ts';
import { isWord } from './roles.ts';
import type { Request } from './series.ts';
import type { Table } from './table.ts';

// Finds the rows of all requests in one pass over a table.

/** What is looked for: a whole name, or a part of one. */
export const wholeName = (name: string): string => `=${nameKey(name)}`;
export const partOfName = (text: string): string => `~${nameKey(text)}`;

/** By what is looked for, the columns that have it, each with its rows in order. */
export type RowIndex = Map<string, Map<number, number[]>>;

const NOTHING: string[] = [];
/** Exports repeat their names from month to month, so this many are remembered. */
const MOST_KNOWN = 50_000;

/** `names` are the columns that have names. A name such as 404 or 2026-11 may stand in any other. */
export function rowFinder(requests: Request[]): (table: Table, names: number[]) => RowIndex {
  const allNames = requests.flatMap(({ names }) => names);
  const wholes = new Set(allNames.map(nameKey));
  const texts = new Set(requests.flatMap(({ containing }) => (containing === null ? [] : nameKey(containing))));
  const parts = [...texts].map((part) => ({ part, wanted: `~${part}` }));
  const anyPart = parts.length > 0 ? new RegExp([...texts].map(escapeRegExp).join('|')) : null;
  const anywhere = !allNames.every(isWord);
  const known = new Map<string, string[]>();

  function answersTo(cell: string): string[] {
    const found: string[] = [];
    for (const key of keysOf(cell)) {
      if (wholes.has(key)) found.push(`=${key}`);
      if (anyPart?.test(key)) for (const { part, wanted } of parts) if (key.includes(part)) found.push(wanted);
    }
    const answers = found.length > 1 ? [...new Set(found)] : found.length > 0 ? found : NOTHING;
    if (known.size < MOST_KNOWN) known.set(cell, answers);
    return answers;
  }

  return ({ columns, header, within }, names) => {
    const index: RowIndex = new Map();
    if (wholes.size + parts.length === 0) return index;
    for (const [n, column] of columns.entries()) {
      const hasNames = names.includes(n) || n === 0;
      // In JSON, what names an item of an array does not name the object around it.
      if (!(hasNames || anywhere) || (within !== undefined && /\.\d+\./.test(header[n] ?? ''))) continue;
      const byKey = new Map<string, number[]>();
      eachRun(column, (cell, start, end) => {
        const keys = known.get(cell) ?? answersTo(cell);
        if (keys === NOTHING) return;
        for (const key of keys) {
          let rows = byKey.get(key);
          if (!rows) byKey.set(key, (rows = []));
          for (let row = start; row < end; row += 1) rows.push(row);
        }
      });
      for (const [key, rows] of byKey)
        if (hasNames || key.startsWith('='))
          index.set(key, (index.get(key) ?? new Map<number, number[]>()).set(n, rows));
    }
    return index;
  };
}
