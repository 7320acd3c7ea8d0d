import { addDays } from '../../text/calendar.ts';
import { groupBy } from '../../text/collections.ts';
import { oncePer } from '../../text/remember.ts';
import { monthAround, overlap, slotOf, type Period } from '../period.ts';
import { cellsOfPiece, isWhole, type Piece } from './cells.ts';
import { rowKeyOf, type Kept } from './kept.ts';
import { coveredBy } from './library.ts';
import { withoutDates } from './patterns.ts';
import { addressOf } from './sheets.ts';

// Two files with the same days are two downloads of one account, or one each of two. Only in the first does the later win.

/** Equal for the files whose names differ only in their dates and numbers. */
export const stemOf = oncePer(({ origin }: Kept) => withoutDates(addressOf(origin)).replace(/\P{L}/gu, ''));

/** A later download may correct its figures by this much. */
const CORRECTION = 0.1;

function sumsOf(pieces: Piece[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const piece of pieces) {
    const { values } = cellsOfPiece(piece);
    for (const [n, row] of piece.rows.entries()) {
      const key = `${slotOf(piece.period)} ${rowKeyOf(piece.kept, row)}`;
      sums.set(key, (sums.get(key) ?? 0) + (values[n] ?? 0));
    }
  }
  return sums;
}

/** Where both have figures, no row has nearly the same in both. The last of a file's periods may have been under way. */
function areApart(some: Piece[], others: Piece[]): boolean {
  const isSettled = (piece: Piece) => {
    const { periods } = piece.kept.dating;
    return isWhole(piece) && (periods.length < 2 || piece.period !== periods.at(-1));
  };
  const slotsOf = (pieces: Piece[]) => new Set(pieces.filter(isSettled).map(({ period }) => slotOf(period)));
  const [ours, theirs] = [slotsOf(some), slotsOf(others)];
  const shared = (pieces: Piece[]) =>
    pieces.filter(({ period }) => ours.has(slotOf(period)) && theirs.has(slotOf(period)));
  const [a, b] = [sumsOf(shared(some)), sumsOf(shared(others))];
  const agrees = ([key, sum]: [string, number]) => Math.abs(sum - (b.get(key) ?? NaN)) <= CORRECTION * Math.abs(sum);
  return a.size > 0 && ![...a].some(agrees);
}

export interface Accounts {
  /** Whether two tables stand beside each other, so that neither replaces the other. */
  areRivals: (a: Kept, b: Kept) => boolean;
  /** Whether one account's exports have just stopped, so that its part of this period may be still to come. */
  hasStopped: (period: Period) => boolean;
}

export function accountsOf(pieces: Piece[]): Accounts {
  const byStem = [...groupBy(pieces, ({ kept }) => stemOf(kept))].map(([stem, own]) => ({
    stem,
    own: own.filter(({ rows }) => rows.length > 0),
    days: coveredBy([...new Set(own.map(({ kept }) => kept))]),
  }));
  const rivals = new Set<string>();
  const stops: string[] = [];
  for (const [n, one] of byStem.entries()) {
    for (const other of byStem.slice(0, n)) {
      if (!one.days.some((a) => other.days.some((b) => overlap(a, b)))) continue;
      const holders = [one, other].filter(({ own }) => own.length > 0);
      if (holders.length === 2 && !areApart(one.own, other.own)) continue;
      if (holders.length === 2) rivals.add(`${one.stem} ${other.stem}`).add(`${other.stem} ${one.stem}`);
      stops.push(...holders.flatMap(({ days }) => days.at(-1)?.end ?? []));
    }
  }
  return {
    areRivals: (a, b) => rivals.size > 0 && rivals.has(`${stemOf(a)} ${stemOf(b)}`),
    hasStopped: ({ start }) => stops.some((day) => day < start && start <= monthAround(addDays(day, 1)).end),
  };
}
