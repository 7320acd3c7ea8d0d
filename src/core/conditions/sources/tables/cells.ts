import { rowNumbers } from '../../../facts/tables/column.ts';
import type { Period } from '../../../facts/period.ts';
import type { Cells, Slice } from '../../../facts/tables/series.ts';
import { placeOf } from '../../../facts/tables/cells.ts';
import { labelOf } from '../../../facts/tables/sheets.ts';
import { message } from '../../../messages/message.ts';
import { groupBy } from '../../../text/collections.ts';
import { oncePer } from '../../../text/remember.ts';
import {
  absent,
  currencyClash,
  sumOf,
  unread,
  unreadFor,
  valueOf,
  type Unknown,
  type Value,
} from '../../evaluate/values.ts';
import { AGGREGATES, countOf, type Batch } from '../../operators/aggregates.ts';
import { nameOf } from '../../window/calendar.ts';
import type { Origin } from '../source.ts';
import type { TableFigure } from './figure.ts';

// From cells to one value.

/** Some of a period's cells, by their places, or all of them. */
export interface Picked {
  slice: Slice;
  places: number[] | null;
}

export const placesIn = ({ values }: Cells): number[] => rowNumbers(values.length);
// Many watches ask the same of the same cells.
const groupings = oncePer((): Map<string | undefined, Map<string, number[]>> => new Map());
export function placesByRow(cells: Cells, by?: string): Map<string, number[]> {
  const places = groupings(cells).get(by) ?? groupBy(placesIn(cells), (place) => cells.at(place).rowKey(by));
  groupings(cells).set(by, places);
  return places;
}
const wholeBatch = oncePer(({ values }: Cells): Batch => ({ numbers: values, sum: sumOf(values) }));

function batchOf({ slice: { cells }, places }: Picked): Batch {
  if (!places) return wholeBatch(cells);
  const numbers = places.map((place) => cells.values[place] ?? NaN);
  return { numbers, sum: sumOf(numbers) };
}

export const isPerCentColumn = (name: string): boolean => /\(%\)|%$/.test(name);

const sizeOf = ({ slice, places }: Picked) => (places ?? slice.cells.values).length;

export function valueAt(cells: Cells, place: number): Value | Unknown {
  const value = cells.values[place] ?? NaN;
  if (!Number.isNaN(value)) return valueOf({ value, percent: cells.percent, currency: cells.currency });
  const { figure, isIdle } = cells.at(place);
  return typeof figure === 'function' ? (isIdle ? absent : unread)(figure) : valueOf(figure);
}

/** The one figure of a row that stands in several places. */
export function agreedValue({ cells }: Slice, [first = 0, ...others]: number[]): Value | Unknown {
  const other = others.find((place) => cells.values[place] !== cells.values[first]);
  if (other === undefined) return valueAt(cells, first);
  return unread(() =>
    message('condition.rowTwice', { first: placeOf(cells.at(first)), second: placeOf(cells.at(other)) }),
  );
}

/** Why one of the cells is no exact number like the rest. */
function oddCell({ slice: { cells }, places }: Picked): Unknown | null {
  const place = (places ?? placesIn(cells)).find((one) => Number.isNaN(cells.values[one]));
  if (place === undefined) return null;
  const cell = cells.at(place);
  if (typeof cell.figure === 'function') return unread(cell.figure);
  return currencyClash(cells, valueOf(cell.figure)) ?? unreadFor(message('condition.oddCell', { cell: placeOf(cell) }));
}

export function aggregated({ column, aggregate }: TableFigure, all: Picked[], period: Period | null): Value | Unknown {
  const picked = all.filter((one) => sizeOf(one) > 0);
  if (column === null || aggregate === null)
    return valueOf({ value: picked.reduce((count, one) => count + sizeOf(one), 0) });
  const batches = picked.map(batchOf);
  const percent = picked[0]?.slice.cells.percent ?? false;
  const currency = picked.find(({ slice }) => slice.cells.currency)?.slice.cells.currency ?? null;
  if ((percent || isPerCentColumn(column)) && aggregate === 'sum')
    return unreadFor(message('condition.sumOfPercentages', { column }));
  for (const [n, one] of picked.entries()) {
    const { cells } = one.slice;
    const unfit = (Number.isNaN(batches[n]?.sum) ? oddCell(one) : null) ?? currencyClash({ currency }, cells);
    if (unfit) return unfit;
    if (cells.percent !== percent) return unreadFor(message('condition.oddCell', { cell: placeOf(cells.at(0)) }));
  }
  const value = AGGREGATES[aggregate].of(batches);
  if (!Number.isNaN(value)) return valueOf({ value, percent, currency });
  return absent(() =>
    countOf(batches) > 0
      ? message('condition.endless')
      : message('condition.noRows', { column, period: nameOf(period) }),
  );
}

export function originOf(all: Picked[], period: Period | null, isBrief = false): Origin {
  const picked = all.filter(sizeOf);
  const rows = picked.reduce((count, one) => count + sizeOf(one), 0);
  const last = picked.at(-1);
  const first = last?.places?.[0] ?? 0;
  const place = last?.slice.cells.placeAt(first);
  const path = place?.path ?? all.at(-1)?.slice.path ?? null;
  return {
    period,
    rows,
    files: picked.length > 1 ? new Set(picked.map(({ slice }) => slice.path)).size : picked.length,
    row: (rows === 1 && !isBrief && last?.slice.cells.at(first).row()) || null,
    path,
    label: place ? labelOf(place) : path,
    line: place?.line ?? null,
  };
}
