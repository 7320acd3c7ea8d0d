import { groupBy } from '../../text/collections.ts';
import { oncePer } from '../../text/remember.ts';
import type { Kept } from './kept.ts';
import { noColumn, noRow, twoKinds } from './lacks.ts';
import { isCurrent, type Library } from './library.ts';
import { piecesOf, type Asked, type Found } from './pieces.ts';
import type { Series } from './series.ts';
import { labelOf } from './sheets.ts';

// Which of a library's tables a request means.

/** The tables that have the column. */
function withColumn(tables: Kept[], { key, wanted, rows }: Asked): Kept[] {
  // The rows to count in JSON are the items of an array.
  if (key === null) {
    const lists = tables.filter(({ isPreamble, within }) => !isPreamble && within !== null);
    // A sheet of notes has one column.
    const wide = new Set(lists.filter(({ header }) => header.length > 1).map(({ origin }) => origin.path));
    return lists.filter(({ header, origin }) => header.length > 1 || !origin.part || !wide.has(origin.path));
  }
  const all = tables.filter(({ columns }) => columns.has(key));
  if (wanted.length > 0) return all;
  // A figure with no row's name is that of the whole: a JSON path from the top, or the chart of a download that lists pages too.
  const isWhole = ({ size, within, origin, names }: Kept) =>
    size > 0 && (within === null || (rows === 'one' && origin.part !== '' && names.size === 0));
  const files = new Set(all.filter(isWhole).map(({ origin }) => origin.path));
  return all.filter((kept) => isWhole(kept) || !files.has(kept.origin.path));
}

const placeOf = oncePer(({ origin }: Kept) => labelOf(origin));
const hasAny = (found?: Found) => found !== undefined && found.pieces.length + found.unread.length > 0;

export type Choice =
  | {
      /** The tables of the report that is meant, and what those with the column have. */
      kind: Set<Kept>;
      found: Map<Kept, Found>;
      lacks?: never;
    }
  | { lacks: NonNullable<Series['lacks']> };

export function choose({ tables, kinds }: Library, request: Asked): Choice {
  const having = withColumn(tables, request);
  if (having.length === 0) return { lacks: { what: 'column', reason: () => noColumn(tables, request) } };
  const found = new Map(having.map((kept) => [kept, piecesOf(kept, request)]));
  const matching = having.filter((kept) => hasAny(found.get(kept)));
  // A filter may match nothing, but it needs names to look at.
  const searched = () =>
    having.filter(({ size, names }) => size > 0 && (request.containing === null || names.size > 0));
  const holders = matching.length === 0 && request.isFilter ? searched() : matching;
  if (holders.length === 0) return { lacks: { what: 'row', reason: () => noRow(having, tables, request) } };

  // For one figure, the tables of one file are one report: it counts if they agree.
  const byPlace = groupBy(holders, placeOf);
  const telling = new Set(request.rows === 'one' ? [...byPlace.values()].map(([first]) => first) : holders);
  const all = kinds().filter((kind) => kind.some((kept) => telling.has(kept)));
  // What a file was before it became another report is of no use.
  const meant = all.some((kind) => kind.some(isCurrent)) ? all.filter((kind) => kind.some(isCurrent)) : all;
  if (meant.length > 1) {
    const choices = meant.map((kind) => kind.filter((kept) => found.has(kept)));
    return { lacks: { what: 'clarity', reason: () => twoKinds(choices, tables) } };
  }
  const kind = new Set<Kept>();
  for (const kept of meant[0] ?? []) {
    kind.add(kept);
    if (request.rows === 'one') byPlace.get(placeOf(kept))?.forEach((other) => kind.add(other));
  }
  for (const kept of having) if (!kind.has(kept)) found.delete(kept);
  return { kind, found };
}
