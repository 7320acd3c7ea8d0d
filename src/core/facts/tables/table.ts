import type { Message } from '../../messages/message.ts';
import { blockOf, cellAt, ROWS_IN_BLOCK, type Column } from './column.ts';
import type { Stated } from './dates/stated.ts';

/** What stands above a table's rows. */
export interface Head {
  header: string[];
  /** The header's line. JSON has none. */
  line?: number;
  /** What the nearest line above the header says of the period. */
  range: Stated | null;
  /** The titles and comments above it, the nearest last. */
  captions: string[];
  /** In JSON, the dotted path to the array of objects, or null for the file's own object. Absent in other files. */
  within?: string | null;
  /** The line that ended it, if that may as well be a row of words as the next table's header. */
  mayGoOnAt?: number;
}

export interface Table extends Head {
  size: number;
  columns: Column[];
  lineOf: (row: number, column: number) => number;
  /** A lost or an extra separator has moved the row's cells from under the header's. */
  isShifted: (row: number) => boolean;
  /** By row, what stands past the header's last name. GA4 writes "Grand total" there. */
  overhang: Map<number, string>;
}

/** A text file, a workbook's sheet, or a file in an archive. */
export type Part = {
  /** Empty where the file is all one part. */
  name: string;
  /** Semicolons part cells where the comma is the decimal mark. */
  separator?: string;
} & ({ tables: Table[]; fault?: never } | { tables?: never; fault: Message });

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export const cellsOfRow = ({ columns }: Table, row: number): string[] => columns.map((column) => cellAt(column, row));

/** This stands apart from the writer, so that whoever keeps these functions does not keep the cells. */
const placesOf = (lines: number[], shifted: Set<number>): Pick<Table, 'lineOf' | 'isShifted'> => ({
  lineOf: (row) => lines[row] ?? 1,
  isShifted: (row) => shifted.size > 0 && shifted.has(row),
});

export interface TableWriter {
  head: Head;
  size: () => number;
  add: (cells: string[], line: number) => void;
  close: () => Table;
}

export function tableWriter(head: Head): TableWriter {
  const columns = head.header.map((): Column => []);
  const named = head.header.findLastIndex(isFilled) + 1;
  const [lines, widths, overhang] = [[] as number[], [] as number[], new Map<number, string>()];
  let waiting: string[][] = [];
  let blocks = 0;

  function pack(): void {
    const widest = waiting.reduce((most, { length }) => Math.max(most, length), 0);
    for (const [n, column] of columns.slice(0, widest).entries()) column[blocks] = blockOf(waiting, n);
    [waiting, blocks] = [[], blocks + 1];
  }

  return {
    head,
    size: () => lines.length,
    add(cells, line) {
      const extra = cells.length > named && cells.slice(named).join('').trim();
      if (extra) overhang.set(lines.length, extra);
      lines.push(line);
      widths.push(cells.length);
      if (waiting.push(cells) === ROWS_IN_BLOCK) pack();
    },
    close() {
      pack();
      const narrowest = widths.reduce((least, width) => Math.min(least, width), Infinity);
      const widest = Math.max(head.header.length, narrowest);
      const shifted = new Set<number>();
      widths.splice(0).forEach((width, row) => {
        const extra = overhang.size > 0 && overhang.get(row);
        if (width < named || (extra ? !/^\D*total\D*$/i.test(extra) : width > widest)) shifted.add(row);
      });
      return { ...head, size: lines.length, columns, overhang, ...placesOf(lines, shifted) };
    },
  };
}

/** A table of rows that are at hand. */
export function tableOf(head: Head, rows: { cells: string[]; line: number }[]): Table {
  const writer = tableWriter(head);
  for (const { cells, line } of rows) writer.add(cells, line);
  return writer.close();
}
