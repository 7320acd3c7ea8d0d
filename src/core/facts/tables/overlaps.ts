import type { Accounts } from './accounts.ts';
import { message } from '../../messages/message.ts';
import { compareText, groupBy } from '../../text/collections.ts';
import { addDays } from '../../text/dates.ts';
import { periodKey, periodName } from '../period.ts';
import { cellOf, cellsOfList, cellsOfPiece, isWhole, placeOf, type Piece } from './cells.ts';
import { currenciesDiffer } from './currencies.ts';
import { rowKeyOf, type Kept } from './kept.ts';
import { keyColumns } from './kinds.ts';
import { isAdditive } from './money.ts';
import type { Cell, Cells, Request } from './series.ts';

// What several tables say of one period, as one answer.

/** Equal figures count once, and others are unknown. */
function agreed(first: Cell, next: Cell, isDated: boolean): Cell {
  const [a, b] = [first.figure, next.figure];
  if (typeof a === 'function') return first;
  if (typeof b === 'function') return next;
  if (
    a.value === b.value &&
    a.percent === b.percent &&
    a.bound === b.bound &&
    !currenciesDiffer(a.currency, b.currency)
  )
    return first;
  return differing(first, next, isDated);
}

function differing(first: Cell, next: Cell, isDated: boolean): Cell {
  const isOneFile = first.path === next.path && first.part === next.part;
  const id = isOneFile ? 'export.disagree' : isDated ? 'export.disagree.files' : 'export.disagree.undated';
  return { ...first, figure: () => message(id, { first: placeOf(first), second: placeOf(next) }) };
}

type AreRivals = Accounts['areRivals'];

const laterFirst = (a: Piece, b: Piece) => compareText(b.kept.dating.reach, a.kept.dating.reach);

function theOneCell(pieces: Piece[]): Cell[] {
  let one: Cell | undefined;
  for (const piece of pieces.filter((other) => laterFirst(pieces[0] ?? other, other) === 0)) {
    for (const row of piece.rows) {
      one = one ? agreed(one, cellOf(piece, row), piece.period !== null) : cellOf(piece, row);
      if (typeof one.figure === 'function') return [one];
    }
  }
  return one ? [one] : [];
}

const compared = new WeakMap<Kept, Map<Kept, boolean>>();

/** Whether two tables are downloads of one thing, and not of two accounts. A row that only the older has was then renamed or removed. */
function isUpdateOf(newer: Kept, older: Kept): boolean {
  const known = compared.get(newer) ?? new Map<Kept, boolean>();
  if (!known.has(older)) {
    const shared = keyColumns([newer, older]);
    const keysIn = (kept: Kept) => new Set(Array.from({ length: kept.size }, (_, row) => rowKeyOf(kept, row, shared)));
    const [now, before] = [keysIn(newer), keysIn(older)];
    compared.set(newer, known.set(older, 2 * [...before].filter((key) => now.has(key)).length > before.size));
  }
  return known.get(older) === true;
}

/** A row that two tables hold counts once. Several rows of one name in one table are several rows. */
function eachRowOnce(pieces: Piece[], areRivals: AreRivals): Cell[] {
  const shared = keyColumns(pieces.map(({ kept }) => kept));
  const byName = new Map<string, { from: Piece; cells: Cell[] }>();
  for (const piece of pieces) {
    for (const [key, rows] of groupBy(piece.rows, (row) => rowKeyOf(piece.kept, row, shared))) {
      const [held, cells] = [byName.get(key), rows.map((row) => cellOf(piece, row))];
      if (!held) byName.set(key, { from: piece, cells });
      else if (laterFirst(held.from, piece) === 0 || areRivals(held.from.kept, piece.kept)) {
        const join = held.cells.length === cells.length ? agreed : differing;
        held.cells = held.cells.map((cell, n) => join(cell, cells[n] ?? cells[0] ?? cell, piece.period !== null));
      }
    }
  }
  return [...byName.values()].flatMap(({ cells }) => cells);
}

/** Parts that follow each other from the period's first day to its last. */
function partsOfWhole(pieces: Piece[]): Piece[][] | null {
  const groups: Piece[][] = [];
  for (let day = pieces[0]?.period?.start ?? ''; ;) {
    const starting = pieces.filter(({ part }) => part?.start === day);
    const end = starting
      .map(({ part }) => part?.end ?? '')
      .sort()
      .at(-1);
    if (!end) return null;
    groups.push(starting.filter(({ part }) => part?.end === end));
    if (end === pieces[0]?.period?.end) return groups;
    day = addDays(end, 1);
  }
}

function added(first: Cell, next: Cell, { name, period, column }: Piece): Cell {
  const [a, b] = [first.figure, next.figure];
  if (typeof a === 'function' || column < 0) return first;
  if (typeof b === 'function') return next;
  const value = Number((a.value + b.value).toPrecision(15));
  if (isAdditive(name) && !a.percent && !a.bound && !b.bound && !currenciesDiffer(a.currency, b.currency))
    return { ...next, text: () => `${first.text()} + ${next.text()}`, figure: { ...a, value } };
  const when = periodName(period && periodKey(period));
  return {
    ...next,
    figure: () =>
      message('export.cannotJoin', { column: name, period: when, first: placeOf(first), second: placeOf(next) }),
  };
}

export interface Answer {
  from: Piece;
  cutShort: boolean;
  cells: Cells;
}

/** A whole period comes before a part, and then the file that reaches later. */
export function answerFrom(all: [Piece, ...Piece[]], { rows }: Request, areRivals: AreRivals): Answer {
  const [only] = all;
  if (all.length === 1 && (rows === 'each' || only.rows.length === 1))
    return { from: only, cutShort: !isWhole(only), cells: cellsOfPiece(only) };
  const cellsIn = (pieces: Piece[]) =>
    (rows === 'one' ? theOneCell : eachRowOnce)(pieces.toSorted(laterFirst), areRivals);
  const wholes = all.filter(isWhole);
  const parts = wholes.length === 0 && partsOfWhole(all);
  if (parts) {
    const byName = groupBy(parts.flatMap(cellsIn), ({ rowKey }) => (rows === 'one' ? '' : rowKey()));
    const cells = [...byName.values()].map((same) => same.reduce((sum, next) => added(sum, next, all[0])));
    return { from: parts.at(-1)?.[0] ?? all[0], cutShort: false, cells: cellsOfList(cells) };
  }

  const best = (wholes.length > 0 ? wholes : all).toSorted(laterFirst);
  const [from = all[0]] = best;
  if (rows === 'one') return { from, cutShort: wholes.length === 0, cells: cellsOfList(theOneCell(best)) };
  const isOutdated = (piece: Piece) =>
    best.some(
      (other) =>
        (laterFirst(other, piece) < 0 || !best.includes(piece)) &&
        !areRivals(other.kept, piece.kept) &&
        isUpdateOf(other.kept, piece.kept),
    );
  const current = best.filter((piece) => !isOutdated(piece));
  // Another account's export may have stopped inside the period.
  const cutShort =
    wholes.length === 0 || all.some((piece) => !isWhole(piece) && piece.rows.length > 0 && !isOutdated(piece));
  return {
    from,
    cutShort,
    cells: current.length === 1 ? cellsOfPiece(from) : cellsOfList(eachRowOnce(current, areRivals)),
  };
}
