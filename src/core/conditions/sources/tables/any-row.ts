import { slotOf } from '../../../facts/period.ts';
import { nameKey } from '../../../facts/tables/names.ts';
import type { Series, Slice } from '../../../facts/tables/series.ts';
import { message } from '../../../messages/message.ts';
import { unreadFor, type Unknown } from '../../evaluate/values.ts';
import type { Candidate } from '../source.ts';
import { placesByRow, placesIn } from './cells.ts';
import { isAggregated, type TableFigure } from './figure.ts';

// What `of any row` may stand for.

const listOf = ({ files }: TableFigure, { cells }: Slice) => `${files ?? ''} ${cells.values.length}`;

/** Each row by itself, or each group of rows where they are added up. */
export function candidatesIn(slices: Slice[], figure: TableFigure, by = figure.rows?.by): Candidate[] {
  const isGrouped = isAggregated(figure) || by !== undefined;
  const all = slices.flatMap((slice) => {
    const { cells, period } = slice;
    const list = listOf(figure, slice);
    const at = (place: number, key?: string): Candidate => ({
      key: () => key ?? cells.at(place).rowKey(),
      name: () => cells.at(place).row(by),
      index: isGrouped ? null : place,
      by,
      list,
      period,
    });
    if (!isGrouped) return placesIn(cells).map((place) => at(place));
    // Rows with no name in that column have nothing in common.
    return [...placesByRow(cells, by)].flatMap(([key, [place = 0]]) =>
      by && !/[\p{L}\d]/u.test(key) ? [] : at(place, key),
    );
  });
  return isGrouped ? [...new Map(all.map((row) => [row.key(), row])).values()] : all;
}

export function placesOf(row: Candidate, figure: TableFigure, slice: Slice): number[] {
  const isListed =
    row.index !== null && row.list === listOf(figure, slice) && slotOf(row.period) === slotOf(slice.period);
  return isListed && !isAggregated(figure) ? [row.index ?? 0] : (placesByRow(slice.cells, row.by).get(row.key()) ?? []);
}

/** Why the rows of a slice cannot be taken together, if they cannot. */
export function withoutNames({ cells, path }: Slice, figure: TableFigure): Unknown | null {
  if (cells.values.length === 0) return null;
  const [column, columns] = [figure.rows?.by, cells.at(0).nameColumns().all];
  if (!column)
    return isAggregated(figure) && columns.length === 0 ? unreadFor(message('condition.noNames', { path })) : null;
  if (columns.some((name) => nameKey(name) === nameKey(column))) return null;
  return unreadFor(message('condition.noNameColumn', { path, column, columns }));
}

/**
 * The columns that a sum of any row may as well be meant by. A report's rows are what its first column names, and
 * come again in each period. A list of orders or of hours has no such column.
 */
export function groupingsOf(figure: TableFigure, series: Series): string[] {
  const slices = series.slices.filter(({ cells }) => cells.values.length > 0);
  const columns = slices.at(-1)?.cells.at(0).nameColumns().identity ?? [];
  if (!isAggregated(figure) || figure.rows?.by || columns.length < 2) return [];
  const keysBy = (by?: string) => slices.flatMap(({ cells }) => [...placesByRow(cells, by).keys()]);
  const rows = keysBy();
  const distinct = new Set(rows).size;
  const isByFirst = new Set(keysBy(columns[0])).size === distinct;
  const isByDay = slices.some(({ period }) => period && period.start === period.end);
  const neverRecur = distinct === rows.length && (slices.length > 1 || !figure.over);
  if (neverRecur || (isByDay && !isByFirst)) return columns;
  return isByFirst ? [] : columns.slice(0, 1);
}
