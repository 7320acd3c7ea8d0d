import type { Period } from '../../../text/periods.ts';
import { cellsOfRow, type Table } from '../table.ts';
import { rangeInLine, wholeRange, type Stated } from './stated.ts';

// Search Console's tables have no dates. A file of filters beside them has the range, or else a chart has the days.

const baseOf = (path: string) => path.slice(path.lastIndexOf('/') + 1).replace(/\.[ct]sv$/i, '');
export const isFilters = (path: string): boolean => /^filters?$/i.test(baseOf(path));
export const isChart = (path: string): boolean => /^(?:chart|dates|diagram|bagan|tanggal)$/i.test(baseOf(path));

const MOST_FILTERS = 30;

export function rangeInFilters(tables: Table[]): Stated | null {
  const lines = tables.flatMap((table) =>
    Array.from({ length: Math.min(table.size, MOST_FILTERS) }, (_, row) => cellsOfRow(table, row).join(' ')),
  );
  const stated = [...tables.map(({ range }) => range), ...lines.map((line) => wholeRange(rangeInLine(line)))];
  return stated.find(Boolean) ?? null;
}

export const asStated = (period: Period): Stated => ({
  unit: 'range',
  readings: { dmy: period, mdy: period, ymd: period },
});
