import { cellAt, cellsMatching, hasCell } from './column.ts';
import type { Dating } from './dates/dating.ts';
import type { Figures } from './figures.ts';
import { nameKey } from './names.ts';
import { isBlank } from './numbers.ts';
import type { Table } from './table.ts';

// Which rows are an export's own totals. A label can say so outright. Where it only might, the figures decide.

const SAYS_SO =
  /^\W*(?:(?:grand |sub[- ]?)totals?\b.*|(?:totals?|jumlah)(?: (?:keseluruhan|total|semua))?\W*|totals? ?:.*|total (?:of|dari) \d.*)$/i;
const MIGHT =
  /\b(?:(?:sub)?totals?|jumlah|keseluruhan|overall|summary|ringkasan)\b|^\W*(?:all|semua|sum|results from|hasil dari)\b/im;
const NO_NAME = /^[ \t–—-]*$|^(?:all|semua)$/im;
/** Enough to rule out chance. */
const COLUMNS_COMPARED = 4;

export interface Rows {
  table: Table;
  names: number[];
  dating: Dating;
}

/** Meta's total row has words in other columns, such as the attribution setting. */
function mainName({ table: { header }, names, dating }: Rows): number[] {
  const main = names.find((n) => /\bname$|^nama\b/.test(nameKey(header[n] ?? '')));
  return dating.columns.length === 2 && main !== undefined ? [main] : names;
}

/** The rows with no name. Where other rows have names, `404` or `None` in their place is a name too. */
export function unnamedRows(rows: Rows): number[] {
  const { table, dating } = rows;
  const names = mainName(rows);
  // With no words, rows are told apart by their dates, or else by a first cell such as GA4's day 0001.
  const [first = table.size > 1 && dating.columns.length === 0 ? 0 : null, ...others] = names;
  if (first === null) return Array.from({ length: table.size }, (_, row) => row);
  return [...cellsMatching(table.columns[first], /^[^\p{L}\d\n]*$/mu)]
    .filter(([cell, row]) => !/[\p{L}\d]/u.test(cell) && others.every((n) => isBlank(cellAt(table.columns[n], row))))
    .map(([, row]) => row);
}

export function totalsOf(rows: Rows, figures: () => Figures[]): Set<number> {
  const { table, names, dating } = rows;
  const { columns, size, overhang } = table;
  const totals = new Set([...overhang].flatMap(([row, text]) => (/total/i.test(text) ? row : [])));
  const doubtful = new Set<number>();
  for (const n of new Set([0, ...names, ...dating.columns])) {
    for (const [cell, row] of cellsMatching(columns[n], MIGHT)) {
      if (SAYS_SO.test(cell) || !names.includes(n)) totals.add(row);
      else if (!NO_NAME.test(cell)) doubtful.add(row);
    }
  }
  const unnamed = new Set(names.length > 0 || dating.columns.length === 0 ? unnamedRows(rows) : []);
  if (unnamed.size === size) unnamed.clear();
  const isOrdinary = (row: number) => !totals.has(row) && !doubtful.has(row) && !unnamed.has(row);
  const nameAt = (row: number, n: number) => cellAt(columns[n], row);

  let compared: Figures[] | undefined;
  const valueAt = ({ figureAt }: Figures, row: number) => {
    const figure = figureAt(row);
    return typeof figure === 'object' && !figure.percent ? figure.value : 0;
  };
  /** For the first columns in which the row has a figure, its own and what the others come to. It stops once they pass it. */
  function against(row: number, others: number[], join = (a: number, b: number) => a + b) {
    const filled = (compared ??= figures()).filter((column) => valueAt(column, row) > 0).slice(0, COLUMNS_COMPARED);
    return filled.map((column) => {
      const own = valueAt(column, row);
      let rest = 0;
      for (const other of others) if ((rest = join(rest, valueAt(column, other))) > own * 1.01) break;
      return { own, rest };
    });
  }
  /** Averages and rates do not add up, so half of the columns will do. */
  const mostly = <Item>(all: Item[], test: (item: Item) => boolean) =>
    all.length > 0 && 2 * all.filter(test).length >= all.length;
  const sumsUp = (row: number, members: number[]) =>
    members.length > 0 && mostly(against(row, members), ({ own, rest }) => Math.abs(own - rest) <= own / 1000);

  /** The rows next to one, above and below it, for as long as they belong to it. */
  const runsBeside = (row: number, belongs: (other: number) => boolean) =>
    [-1, 1].map((step) => {
      const run = [];
      for (let other = row + step; other >= 0 && other < size && belongs(other); other += step) run.push(other);
      return run;
    });
  const samePeriod = (row: number, other: number) => dating.periodOf(row) === dating.periodOf(other);

  const byPeriod = new Map<unknown, number[]>();
  for (let row = 0; row < size && doubtful.size + unnamed.size > 0; row += 1) {
    if (!isOrdinary(row)) continue;
    const period = dating.periodOf(row);
    if (!byPeriod.get(period)?.push(row)) byPeriod.set(period, [row]);
  }
  const found = [...doubtful, ...unnamed].filter((row) => {
    const all = byPeriod.get(dating.periodOf(row)) ?? [];
    const label = names.map((n) => nameKey(nameAt(row, n))).join(' ');
    const isOwnGroup = (run: number[]) =>
      run.length > 1 ||
      run.some((only) => names.some((n) => nameAt(only, n) && ` ${label} `.includes(` ${nameKey(nameAt(only, n))} `)));
    const runs = runsBeside(row, (other) => isOrdinary(other) && samePeriod(row, other));
    if ([...runs, all].some((run) => (unnamed.has(row) || isOwnGroup(run)) && sumsUp(row, run))) return true;
    // An export may list only its top rows, and people who saw two pages count once in its total.
    const [isFirst, isLast] = [row < (all[0] ?? size), row > (all.at(-1) ?? -1)];
    if (unnamed.has(row))
      return (isFirst || isLast) && !mostly(against(row, all, Math.max), ({ own, rest }) => own < rest);
    return (
      isLast &&
      /^\W*(?:total|jumlah) /.test(label) &&
      all.length > 1 &&
      mostly(against(row, all), ({ own, rest }) => own >= rest)
    );
  });
  for (const row of found) totals.add(row);

  // A pivot table leaves a group's finer names blank, or writes "All".
  for (const n of names.slice(1).filter((one) => hasCell(columns[one], NO_NAME))) {
    const isOpen = (row: number, at = n) => NO_NAME.test(nameAt(row, at));
    const membersOf = (row: number) => {
      const named = names.filter((at) => !isOpen(row, at));
      const isInGroup = (other: number) =>
        samePeriod(row, other) && named.every((at) => nameAt(other, at) === nameAt(row, at));
      return runsBeside(row, isInGroup)
        .flat()
        .filter((other) => !isOpen(other) && !totals.has(other));
    };
    const groups = new Map<number, number>();
    for (const [, row] of cellsMatching(columns[n], NO_NAME)) {
      if (totals.has(row)) continue;
      const members = membersOf(row);
      if (members.length === 0 || (against(row, []).length > 0 && !sumsUp(row, members))) {
        groups.clear();
        break;
      }
      groups.set(row, members.length);
    }
    const isPivot = [...groups].some(([row, count]) => count > 1 || /\p{L}/u.test(nameAt(row, n)));
    for (const row of isPivot ? groups.keys() : []) totals.add(row);
  }
  return totals;
}
