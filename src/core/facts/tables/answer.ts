import { accountsOf, stemOf, type Accounts } from './accounts.ts';
import { message } from '../../messages/message.ts';
import { compareText, groupBy } from '../../text/collections.ts';
import { contains, overlap, slotOf, unitOf, type Period } from '../period.ts';
import { cellsOfList, type Piece } from './cells.ts';
import { choose } from './choose.ts';
import type { Kept } from './kept.ts';
import { noColumn, noRow } from './lacks.ts';
import { coveredBy, isCurrent, type Library } from './library.ts';
import { answerFrom } from './overlaps.ts';
import { asked, emptyPieces, widened, type Asked } from './pieces.ts';
import type { Reason, Request, Series, Slice } from './series.ts';
import { addressOf, labelOf } from './sheets.ts';

// A request's series, from the tables of all its files.

export const noSeries = (
  what: NonNullable<Series['lacks']>['what'],
  reason: Reason,
  unread: Series['unread'] = [],
): Series => ({
  slices: [],
  covered: [],
  unread,
  lacks: { what, reason },
  changed: null,
});

function sliceOf(pieces: Piece[], request: Asked, { areRivals, hasStopped }: Accounts): Slice {
  const { from, cutShort, cells } = answerFrom(pieces as [Piece, ...Piece[]], request, areRivals);
  const hasNoRow = cells.values.length === 0 && !request.isFilter;
  const lacks: Slice['lacks'] = hasNoRow
    ? { what: 'row', reason: () => noRow([from.kept], [], request, from.period) }
    : null;
  const isPart = cutShort || (from.period !== null && hasStopped(from.period));
  return { period: from.period, cutShort: isPart, path: from.kept.origin.path, title: from.kept.title, cells, lacks };
}

/** The periods that other tables cover without the column or the row. One of another length belongs to another report. */
function gapsOf(slices: Slice[], covered: Period[], kind: Set<Kept>, library: Library, request: Asked): Slice[] {
  const { tables, isOverwritten } = library;
  const periods = slices.flatMap(({ period }) => period ?? []);
  const slots = new Set(periods.map(slotOf));
  const gaps: Slice[] = [];
  // A header with no rows under it is an export too.
  const isExport = (kept: Kept) => !kept.isPreamble || (request.key !== null && kept.columns.has(request.key));
  for (const kept of [...kind, ...tables.filter((other) => !kind.has(other) && isCurrent(other) && isExport(other))]) {
    for (const period of kept.dating.periods) {
      if (slots.has(slotOf(period)) || isOverwritten(kept, period)) continue;
      if (!periods.some((other) => unitOf(other) === unitOf(period))) continue;
      if (periods.some((other) => other.end >= period.end) && periods.some((other) => overlap(period, other))) continue;
      if (!kind.has(kept) && covered.some((days) => contains(days, period))) continue;
      slots.add(slotOf(period));
      const hasColumn = kept.columns.has(request.key);
      const inFile = () => tables.filter(({ origin }) => labelOf(origin) === labelOf(kept.origin));
      const reason = () => (hasColumn ? noRow([kept], inFile(), request, period) : noColumn(inFile(), request));
      gaps.push({
        period,
        cutShort: !contains(kept.dating.partOf(period), period),
        path: kept.origin.path,
        cells: cellsOfList([]),
        lacks: { what: hasColumn && kind.has(kept) ? 'row' : 'column', reason },
      });
    }
  }
  return gaps;
}

export function seriesOf(library: Library, given: Request): Series {
  const request = asked(given);
  const unread: Series['unread'] = library.unread.map(({ period, fault }) => ({ period, reason: () => fault }));
  // What cannot be read may have had what is lacking.
  const lacking = ({ what, reason }: NonNullable<Series['lacks']>) =>
    noSeries(unread.length > 0 ? 'clarity' : what, unread.at(-1)?.reason ?? reason, unread);
  const choice = choose(library, request);
  if (choice.lacks) return lacking(choice.lacks);

  const { kind, found } = choice;
  const all: Piece[] = [];
  found.forEach((own, kept) => {
    if (isCurrent(kept)) unread.push(...own.unread);
    for (const piece of own.pieces) all.push(piece);
    if (request.rows === 'each') for (const piece of emptyPieces(kept, own)) all.push(piece);
  });
  const pieces = widened(all.filter(({ kept, period }) => !library.isOverwritten(kept, period)));
  const bySlot = groupBy(pieces, ({ period }) => slotOf(period));
  if (bySlot.size > 1) {
    const origin = bySlot.get('')?.find(({ rows }) => rows.length > 0)?.kept.origin;
    if (origin)
      unread.push({ period: null, reason: () => message('export.undatedAmongDated', { path: addressOf(origin) }) });
    bySlot.delete('');
  }
  const used = [...found.keys()];
  if (bySlot.size === 0) return lacking({ what: 'row', reason: () => noRow(used.filter(isCurrent), [], request) });

  const isAlone = request.rows === 'one' || used.every((kept) => stemOf(kept) === stemOf(used[0] ?? kept));
  const accounts = accountsOf(isAlone ? [] : pieces);
  const slices = [...bySlot.values()].map((same) => sliceOf(same, request, accounts));
  const covered = coveredBy(used);
  slices.push(...gapsOf(slices, covered, kind, library, request));
  slices.sort((a, b) => compareText(slotOf(a.period), slotOf(b.period)));
  return { slices, covered, unread, lacks: null, changed: null };
}
