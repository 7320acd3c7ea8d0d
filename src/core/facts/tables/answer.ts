import { message } from '../../messages/message.ts';
import { compareText, groupBy } from '../../text/collections.ts';
import { once } from '../../text/remember.ts';
import { contains, joinedUp, overlap, unitOf, type Period } from '../period.ts';
import { cellsOfList, type Piece } from './cells.ts';
import { slotOf } from './dates/dating.ts';
import { EACH_ROW } from './figures.ts';
import type { Kept } from './kept.ts';
import { byKind } from './kinds.ts';
import { noColumn, noRow, twoKinds } from './lacks.ts';
import { answerFrom } from './overlaps.ts';
import { asked, piecesOf, widened, type Asked, type Found } from './pieces.ts';
import type { Reason, Request, Series, Slice } from './series.ts';
import { addressOf, labelOf, type Unread } from './sheets.ts';

// A request's series, from the tables of all its files.

/** The files of one pattern. A file's earlier versions follow it, the newest first. */
export interface Library {
  tables: Kept[];
  unread: Unread[];
  kinds: () => Kept[][];
}

export const libraryOf = (tables: Kept[], unread: Unread[]): Library => ({
  tables,
  unread,
  kinds: once(() => byKind(tables.filter(({ size }) => size > 0))),
});

export const noSeries = (what: NonNullable<Series['lacks']>['what'], reason: Reason): Series => ({
  slices: [],
  covered: [],
  unread: [],
  lacks: { what, reason },
  changed: null,
});

const coveredBy = (tables: Kept[]) => joinedUp(tables.flatMap(({ dating }) => dating.covered ?? []));
const isCurrent = ({ origin }: Kept) => origin.commit === null;

/** The tables that have the column. In JSON a path from the top is exact, so an array's key does not compete with it. */
function withColumn(tables: Kept[], { key, wanted, rows }: Asked): Kept[] {
  const all = tables.filter((kept) => kept.columns.has(key) && !(key === null && kept.isPreamble));
  if (wanted.length > 0) return all;
  // A figure with no row's name is that of the whole, as in the chart of a download that lists pages too.
  const isWhole = (kept: Kept) =>
    kept.size > 0 && (kept.within === null || (rows === 'one' && kept.origin.part !== '' && kept.names.size === 0));
  const files = new Set(all.filter(isWhole).map(({ origin }) => origin.path));
  // The rows to count in JSON are the items of an array.
  return all.filter((kept) => (key === null ? kept.within !== null : isWhole(kept) || !files.has(kept.origin.path)));
}

/** The kinds of report among the tables that have the column and the row. */
function kindsOf(holders: Kept[], { kinds }: Library, { rows }: Asked): Kept[][] {
  // The tables of one file are one report: a figure that several of them have counts if they agree.
  const firsts = [...groupBy(holders, ({ origin }) => labelOf(origin)).values()].map(([first]) => first);
  const telling = new Set(rows === 'one' ? firsts : holders);
  const all = kinds().filter((kind) => kind.some((kept) => telling.has(kept)));
  // What a file was before it became another report is of no use.
  const current = all.filter((kind) => kind.some(isCurrent));
  return current.length > 0 ? current : all;
}

/** A later version of a file has the last word on the days that it covers. */
function withoutOverwritten(pieces: Piece[], tables: Kept[]): Piece[] {
  if (tables.every(isCurrent)) return pieces;
  const later = new Map<Kept, Period[]>();
  for (const versions of groupBy(tables, ({ origin }) => origin.path).values()) {
    for (const kept of versions) {
      const first = versions.findIndex(({ origin }) => origin.commit === kept.origin.commit);
      later.set(kept, coveredBy(versions.slice(0, first)));
    }
  }
  const isKept = ({ kept, part }: Piece) => part && !later.get(kept)?.some((days) => contains(days, part));
  return pieces.filter((piece) => isCurrent(piece.kept) || isKept(piece));
}

const emptyPiece = (kept: Kept, period: Period | null): Piece => ({
  kept,
  name: '',
  column: -1,
  figures: EACH_ROW,
  period,
  part: period && kept.dating.partOf(period),
  rows: [],
});

function emptyPieces(kept: Kept, { pieces }: Found): Piece[] {
  const { periods, columns, periodOf } = kept.dating;
  const own = new Set(pieces.map(({ period }) => period));
  const all = periods.length === 0 && columns.length === 0 && periodOf(0) === null ? [null] : periods;
  return all.flatMap((period) => (own.has(period) ? [] : emptyPiece(kept, period)));
}

/** The periods that other tables cover without the column or the row. One of another length belongs to another report. */
function gapsOf(slices: Slice[], covered: Period[], kind: Set<Kept>, { tables }: Library, request: Asked): Slice[] {
  const periods = slices.flatMap(({ period }) => period ?? []);
  const [units, slots] = [new Set(periods.map(unitOf)), new Set(periods.map(slotOf))];
  const newest = periods.at(-1)?.end ?? '';
  const gaps: Slice[] = [];
  for (const kept of [
    ...kind,
    ...tables.filter((other) => !kind.has(other) && isCurrent(other) && !other.isPreamble),
  ]) {
    const hasColumn = kept.columns.has(request.key);
    for (const period of kept.dating.periods) {
      if (slots.has(slotOf(period)) || !units.has(unitOf(period))) continue;
      if (period.end <= newest && periods.some((other) => overlap(period, other))) continue;
      if (!kind.has(kept) && covered.some((days) => contains(days, period))) continue;
      slots.add(slotOf(period));
      const inFile = () => tables.filter(({ origin }) => labelOf(origin) === labelOf(kept.origin));
      const reason = () => (hasColumn ? noRow([kept], inFile(), request) : noColumn(inFile(), request));
      const part = kept.dating.partOf(period);
      const what = hasColumn && kind.has(kept) ? 'row' : 'column';
      gaps.push({
        period,
        cutShort: !contains(part, period),
        path: kept.origin.path,
        cells: cellsOfList([]),
        lacks: { what, reason },
      });
    }
  }
  return gaps;
}

export function seriesOf(library: Library, given: Request): Series {
  const request = asked(given);
  const { tables } = library;
  const faults = library.unread
    .filter(({ origin }) => origin.commit === null)
    .map(({ period, fault }) => ({ period, reason: () => fault }));
  const lacking = (what: 'column' | 'row' | 'clarity', reason: Reason, unread = faults): Series => {
    const last = unread.at(-1);
    return { ...noSeries(last ? 'clarity' : what, last?.reason ?? reason), unread };
  };

  const having = withColumn(tables, request);
  if (having.length === 0) return lacking('column', () => noColumn(tables, request));
  const found = new Map(having.map((kept) => [kept, piecesOf(kept, request)]));
  const matching = [...found].flatMap(([kept, { pieces, unread }]) => (pieces.length + unread.length > 0 ? kept : []));
  // A filter may match nothing, but it needs names to look at.
  const isFilter = request.rows === 'each' && request.names.length === 0;
  const candidates = having.filter((kept) => kept.size > 0 && (request.containing === null || kept.names.size > 0));
  const holders = matching.length === 0 && isFilter ? candidates : matching;
  if (holders.length === 0) return lacking('row', () => noRow(having, tables, request));
  const kinds = kindsOf(holders, library, request);
  if (kinds.length > 1) {
    const telling = kinds.map((kind) => kind.filter((kept) => found.has(kept)));
    return lacking('clarity', () => twoKinds(telling, tables), []);
  }

  const addresses = new Set(kinds.flat().map(({ origin }) => labelOf(origin)));
  const kind = new Set([
    ...kinds.flat(),
    ...holders.filter(({ origin }) => request.rows === 'one' && addresses.has(labelOf(origin))),
  ]);
  const used = [...found].filter(([kept]) => kind.has(kept));
  const unread = [...faults, ...used.flatMap(([kept, one]) => (isCurrent(kept) ? one.unread : []))];
  const spoiled = /[^ -~]/.test(request.wanted.join())
    ? used.filter(([kept]) => kept.isSpoiled && !matching.includes(kept))
    : [];
  for (const [{ origin, dating }] of spoiled)
    unread.push({ period: dating.covered, reason: () => message('export.notText', { path: labelOf(origin) }) });

  const all = used.flatMap(([kept, one]) => [
    ...one.pieces,
    ...(request.rows === 'each' ? emptyPieces(kept, one) : []),
  ]);
  const bySlot = groupBy(
    widened(
      withoutOverwritten(
        all,
        used.map(([kept]) => kept),
      ),
    ),
    ({ period }) => slotOf(period),
  );
  const undated = bySlot.size > 1 && bySlot.get('');
  if (undated) {
    bySlot.delete('');
    const origin = undated.find(({ rows }) => rows.length > 0)?.kept.origin;
    if (origin)
      unread.push({ period: null, reason: () => message('export.undatedAmongDated', { path: addressOf(origin) }) });
  }
  if (bySlot.size === 0) return lacking('row', () => noRow(having, tables, request), unread);

  const inOrder = (a: Slice, b: Slice) => compareText(slotOf(a.period), slotOf(b.period));
  const slices = [...bySlot.values()]
    .map((pieces): Slice => {
      const { from, cutShort, cells } = answerFrom(pieces as [Piece, ...Piece[]], request);
      const lacks =
        cells.values.length === 0 && !isFilter
          ? { what: 'row' as const, reason: () => noRow([from.kept], [], request) }
          : null;
      return { period: from.period, cutShort, path: from.kept.origin.path, cells, lacks };
    })
    .sort(inOrder);
  const covered = coveredBy(used.map(([kept]) => kept));
  const gaps = gapsOf(slices, covered, kind, library, request);
  return { slices: [...slices, ...gaps].sort(inOrder), covered, unread, lacks: null, changed: null };
}
