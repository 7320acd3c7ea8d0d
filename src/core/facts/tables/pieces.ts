import { message } from '../../messages/message.ts';
import { groupBy } from '../../text/collections.ts';
import { addDays } from '../../text/dates.ts';
import { periodFrom } from '../../text/periods.ts';
import { oncePer } from '../../text/remember.ts';
import { shorten } from '../../text/strings.ts';
import { daysBetween, lengthOf, monthAround, slotOf, unitOf, type Period } from '../period.ts';
import type { Piece } from './cells.ts';
import { cellAt, rowNumbers } from './column.ts';
import type { Dated } from './dates/columns.ts';
import { EACH_ROW } from './figures.ts';
import type { Kept } from './kept.ts';
import { nameKey } from './names.ts';
import { isBlank } from './numbers.ts';
import { partOfName, wholeName } from './rows.ts';
import type { Request, Series } from './series.ts';
import { labelOf } from './sheets.ts';

// The rows that a table has for a request, by period.

/** A request, with its names as keys. */
export interface Asked extends Request {
  key: string | null;
  wanted: string[];
  /** It may match no row, and lack nothing. */
  isFilter: boolean;
}

export const asked = (request: Request): Asked => ({
  ...request,
  isFilter: request.rows === 'each' && request.names.length === 0,
  key: request.column === null ? null : nameKey(request.column),
  wanted: [...request.names.map(wholeName), ...(request.containing === null ? [] : [partOfName(request.containing)])],
});

/** The rows that have a name or a part of one, in order. A figure does not name its own row. */
function rowsWith({ index }: Kept, key: string, column: number): number[] {
  const lists: number[][] = [];
  index.get(key)?.forEach((rows, at) => at !== column && lists.push(rows));
  return lists.length > 1 ? [...new Set(lists.flat())].sort((a, b) => a - b) : (lists[0] ?? []);
}

function namedRows(kept: Kept, { wanted, rows, names }: Asked, column: number): number[] {
  let named = rowsWith(kept, wanted[0] ?? '', column);
  for (let n = 1; n < wanted.length; n += 1) {
    const others = new Set(rowsWith(kept, wanted[n] ?? '', column));
    named = named.filter((row) => others.has(row));
  }
  const ordinary = rows === 'each' && kept.totals.size > 0 ? named.filter((row) => !kept.totals.has(row)) : named;
  return ordinary.length > 0 || names.length === 0 ? ordinary : named;
}

function byPeriod({ dating: { columns, periodOf } }: Kept, rows: number[]): Iterable<[Dated, number[]]> {
  if (columns.length === 0) return rows.length > 0 ? [[periodOf(0), rows]] : [];
  const groups = groupBy(rows, (row) => periodOf(row) ?? undefined);
  return [...groups].map(([period, same]) => [period ?? null, same]);
}

const allRows = oncePer((kept: Kept) => byPeriod(kept, rowNumbers(kept.size)));
const allButTotals = oncePer((kept: Kept) =>
  byPeriod(
    kept,
    rowNumbers(kept.size).filter((row) => !kept.totals.has(row)),
  ),
);

function rowsByPeriod(kept: Kept, request: Asked, column: number): Iterable<[Dated, number[]]> {
  if (request.wanted.length > 0) return byPeriod(kept, namedRows(kept, request, column));
  return request.rows === 'one' || kept.totals.size === 0 ? allRows(kept) : allButTotals(kept);
}

export interface Found {
  pieces: Piece[];
  /** Rows that it has, but cannot date. */
  unread: Series['unread'];
}

/** A pivot table, or a merged cell, names a group only on its first row. This gives the row below, which may be of it too. */
function unnamedBelow({ names, index, size, totals }: Kept, { wanted }: Asked, rows: number[]): number | null {
  const row = rows[0] ?? size;
  if (rows.length > 1 || row + 1 >= size || names.size < 2) return null;
  const groups = names.values().next().value;
  if (cellAt(groups, row + 1).trim() !== '') return null;
  const [, finer] = names.values();
  const isByGroup =
    wanted.length === 1 &&
    index
      .get(wanted[0] ?? '')
      ?.get(0)
      ?.includes(row);
  const hasName = (one: number) => !isBlank(cellAt(finer, one)) && !/total|jumlah/i.test(cellAt(finer, one));
  return isByGroup && hasName(row) && hasName(row + 1) && !totals.has(row + 1) ? row + 1 : null;
}

export function piecesOf(kept: Kept, request: Asked): Found {
  const { dating, origin } = kept;
  const found: Found = { pieces: [], unread: [] };
  if (request.rows === 'each' && kept.mayGoOnAt) {
    const reason = message('export.rowOrHeader', { path: labelOf(origin), line: kept.mayGoOnAt });
    found.unread.push({ period: dating.covered, reason: () => reason });
  }
  if (request.rows === 'each' && kept.doubted !== undefined) {
    const reason = message('export.otherMonths', { path: labelOf(origin), column: kept.doubted });
    return { pieces: [], unread: [{ period: dating.covered, reason: () => reason }] };
  }
  for (const { column, figures } of kept.columns.get(request.key) ?? []) {
    for (const [period, rows] of rowsByPeriod(kept, request, column)) {
      const isLeftOut = period === null && dating.columns.length > 0;
      const below = request.wanted.length > 0 ? unnamedBelow(kept, request, rows) : null;
      if (below !== null) {
        const reason = message('export.unnamedBelow', { path: labelOf(origin), line: kept.lineOf(below, column) });
        found.unread.push({ period: dating.covered, reason: () => reason });
      } else if (typeof period !== 'string' && !isLeftOut) {
        const part = period && dating.partOf(period);
        found.pieces.push({ kept, name: request.column ?? '', column, figures, period, part, rows });
      } else if (!isLeftOut || request.rows === 'each') {
        // A sum that left out a row with no date could be too low.
        const row = rows.find((one) => !isLeftOut || (!kept.totals.has(one) && figures.figureAt(one) !== 'blank'));
        if (row === undefined) continue;
        const where = {
          path: labelOf(origin),
          line: kept.lineOf(row, column),
          cell: shorten(cellAt(kept.dates, row), 30),
        };
        const reason = kept.dates
          ? message(`export.date.${period ?? 'missing'}`, where)
          : message('export.unclearRange', where);
        found.unread.push({ period: dating.covered, reason: () => reason });
      }
    }
  }
  // A name in another encoding is not found, though it is there.
  if (kept.isSpoiled && found.pieces.length === 0 && /[^ -~]/.test(request.wanted.join()))
    found.unread.push({ period: dating.covered, reason: () => message('export.notText', { path: labelOf(origin) }) });
  return found;
}

/** A piece with no rows for each of the table's periods in which the request found none. */
export function emptyPieces(kept: Kept, { pieces }: Found): Piece[] {
  const { periods, columns, periodOf, partOf } = kept.dating;
  const own = new Set(pieces.map(({ period }) => period));
  return (columns.length === 0 && periodOf(0) === null ? [null] : periods)
    .filter((period) => !own.has(period))
    .map((period) => ({
      kept,
      name: '',
      column: -1,
      figures: EACH_ROW,
      period,
      part: period && partOf(period),
      rows: [],
    }));
}

/** Among months, 1 to 3 November is a part of November, and no period of its own. The same holds among weeks. */
export function widened(pieces: Piece[]): Piece[] {
  const isPart = ({ period, kept }: Piece) => kept.dating.hasSpans && period !== null && unitOf(period) !== 'month';
  if (!pieces.some(isPart)) return pieces;
  const periods = [...new Map(pieces.flatMap(({ period }) => (period ? [[slotOf(period), period]] : []))).values()];
  const slots = new Set(periods.map(slotOf));
  const byUnit = groupBy(periods, unitOf);
  const [months = [], weeks = []] = [byUnit.get('month'), byUnit.get('week')];
  const weekAround = (day: string) =>
    periodFrom(addDays(day, -(((daysBetween(weeks[0]?.start ?? day, day) % 7) + 7) % 7)), 'week');
  const hasTwin = (period: Period) =>
    [-1, 1].some((side) => {
      const days = side * lengthOf(period);
      return slots.has(slotOf({ start: addDays(period.start, days), end: addDays(period.end, days) }));
    });

  return pieces.map((piece) => {
    const { period } = piece;
    if (!period || !isPart(piece) || hasTwin(period)) return piece;
    const holds = ({ end }: Period) => period.end <= end;
    const [week, month] = [weekAround(period.start), monthAround(period.start)];
    const isAmongWeeks = weeks.length > Number(unitOf(period) === 'week') && weeks.length >= months.length;
    if (isAmongWeeks) return holds(week) ? { ...piece, period: week } : piece;
    return months.length > 0 && holds(month) ? { ...piece, period: month } : piece;
  });
}
