import { groupBy } from '../../text/collections.ts';
import { once } from '../../text/remember.ts';
import { cellAt, cellsMatching, rowNumbers } from './column.ts';
import type { Figures } from './figures.ts';
import { nameKey } from './names.ts';
import { isBlank } from './numbers.ts';
import { columnsWith } from './roles.ts';
import type { Sheet } from './sheets.ts';

// Which rows are an export's own totals. A label can say so outright. Where it only might, the figures decide.

/** Google Ads and spreadsheets label their totals in the language of the account. */
const TOTAL =
  'total(?:s|e|es|i|t)?|totaal|eindtotaal|jumlah|gesamt(?:summe|ergebnis)?|(?:zwischen)?summe|summa|suma|razem|celkem|i alt|toplam';
/** `\b` does not know where these start or end. */
const NOT_ASCII = 'łącznie|összesen|yhteensä|σύνολο|^[Σ∑]$|итого|всего|tổng(?: cộng)?|รวม|合計|合计|总计|總計|합계';
const AVERAGE = 'average|avg|mean|rata-rata|rerata';
const IS_AVERAGE = new RegExp(`^\\W*(?:${AVERAGE})\\b`, 'i');
const SAYS_SO = new RegExp(
  String.raw`^\W*(?:(?:grand |sub[- ]?)totals?\b.*|(?:totals?|jumlah)(?: (?:keseluruhan|total|semua))?\W*|(?:${TOTAL}|${NOT_ASCII}) ?[:：].*|total (?:of|dari) \d.*)$`,
  'i',
);
const MIGHT = new RegExp(
  String.raw`\b(?:(?:sub)?(?:${TOTAL})|keseluruhan|overall|summary|ringkasan)\b|${NOT_ASCII}|^ ?(?:${AVERAGE}|all|semua|sum|results from|hasil dari)\b`,
  'im',
);
const EMPTY = /^[ \t–—-]*$/m;
/** A pivot table leaves a group's finer names blank, or writes "All". */
const ANY_NAME = /^(?:[ \t–—-]*|all|semua)$/im;
/** Enough to rule out chance. */
const COLUMNS_COMPARED = 4;

/** The rows with no name. Where other rows have names, `404` or `None` in their place is a name too. */
export function unnamedRows({ table, names, dating }: Sheet): number[] {
  // Meta's total row has words in other columns, such as the attribution setting.
  const main = names.filter(
    (n) => dating.columns.length === 2 && /\bname$|^nama\b/.test(nameKey(table.header[n] ?? '')),
  );
  // With no words, rows are told apart by their dates, or else by a first cell such as GA4's week 0001.
  const [first = table.size > 1 && dating.columns.length === 0 ? 0 : null, ...others] = main.length > 0 ? main : names;
  if (first === null) return rowNumbers(table.size);
  return [...cellsMatching(table.columns[first], EMPTY)]
    .filter(([cell, row]) => !/[\p{L}\d]/u.test(cell) && others.every((n) => isBlank(cellAt(table.columns[n], row))))
    .map(([, row]) => row);
}

/** What the search for totals asks of a table. */
function rowsOf({ table, roles, dating, figuresOf }: Sheet) {
  const figures = once(() => columnsWith(roles, 'figure').map(figuresOf));
  const valueAt = ({ figureAt }: Figures, row: number) => {
    const figure = figureAt(row);
    return typeof figure === 'object' && !figure.percent ? figure.value : 0;
  };
  const columnsOf = (row: number) =>
    figures()
      .filter((column) => valueAt(column, row) > 0)
      .slice(0, COLUMNS_COMPARED);

  /** Whether a row's figures stand in a relation to those of others. Averages do not add up, so half of the columns will do. */
  const mostly =
    (join: (a: number, b: number) => number, test: (own: number, rest: number) => boolean) =>
    (row: number, others: number[]) => {
      const columns = columnsOf(row);
      const passing = columns.filter((column) => {
        const own = valueAt(column, row);
        let rest = 0;
        for (const other of others) if ((rest = join(rest, valueAt(column, other))) > own * 1.01) break;
        return test(own, rest);
      });
      return passing.length > 0 && 2 * passing.length >= columns.length;
    };
  const add = (a: number, b: number) => a + b;

  return {
    nameAt: (row: number, column: number) => cellAt(table.columns[column], row),
    hasFigures: (row: number) => columnsOf(row).length > 0,
    equalsSum: mostly(add, (own, rest) => Math.abs(own - rest) <= own / 1000),
    reachesSum: mostly(add, (own, rest) => own >= rest),
    equalsMean: (row: number, others: number[]) =>
      mostly(
        (sum, next) => sum + next / others.length,
        (own, rest) => Math.abs(own - rest) <= own / 100,
      )(row, others),
    isBelowOne: mostly(Math.max, (own, rest) => own < rest),
    /** The rows above one and those below it, for as long as they are of its period and belong to it. */
    runsBeside: (row: number, belongs: (other: number) => boolean) =>
      [-1, 1].map((step) => {
        const run = [];
        const goesOn = (other: number) =>
          other >= 0 && other < table.size && dating.periodOf(other) === dating.periodOf(row) && belongs(other);
        for (let other = row + step; goesOn(other); other += step) run.push(other);
        return run;
      }),
  };
}
type Rows = ReturnType<typeof rowsOf>;

/** Of the rows with no name, or with one such as "Brand total", those whose figures show that they are totals. */
function confirmed(sheet: Sheet, rows: Rows, labelled: Set<number>, totals: Set<number>): number[] {
  const { table, names, dating } = sheet;
  const unnamed = new Set(names.length > 0 || dating.columns.length === 0 ? unnamedRows(sheet) : []);
  if (unnamed.size === table.size || labelled.size + unnamed.size === 0) return [];
  const isOrdinary = (row: number) => !totals.has(row) && !labelled.has(row) && !unnamed.has(row);
  const byPeriod = groupBy(rowNumbers(table.size).filter(isOrdinary), (row) => dating.periodOf(row) ?? '');

  const labelOf = (row: number) => names.map((n) => rows.nameAt(row, n)).find((name) => MIGHT.test(name)) ?? '';

  function isTotal(row: number): boolean {
    const all = byPeriod.get(dating.periodOf(row) ?? '') ?? [];
    const label = ` ${nameKey(labelOf(row))} `;
    const isInLabel = (other: number) =>
      names.some((n) => rows.nameAt(other, n) && label.includes(` ${nameKey(rows.nameAt(other, n))} `));
    const groups = [...rows.runsBeside(row, isOrdinary), all].filter(
      (run) => unnamed.has(row) || run.length > 1 || run.some(isInLabel) || label.endsWith(' total '),
    );
    if (groups.some((run) => rows.equalsSum(row, run))) return true;
    // An export may list only its top rows, and people who saw two pages count once in its total.
    const [isFirst, isLast] = [row < (all[0] ?? table.size), row > (all.at(-1) ?? -1)];
    if (unnamed.has(row)) return (isFirst || isLast) && !rows.isBelowOne(row, all);
    if (IS_AVERAGE.test(label)) return (isFirst || isLast) && rows.equalsMean(row, all);
    return isLast && all.length > 1 && /^\W*(?:total|jumlah) /.test(label) && rows.reachesSum(row, all);
  }

  // A product such as "Total Care" is in many orders, and equals its neighbours in a few of them by chance.
  const isOneOfMany = (same: number[]) => same.length > 2 && same.some((row) => !isTotal(row));
  const likely = [...groupBy([...labelled], labelOf).values()].filter((same) => !isOneOfMany(same));
  return [...likely.flat(), ...unnamed].filter(isTotal);
}

/** In a table with dates, the first or the last row, if it has none and is the sum of the rest. */
function undatedTotals({ table, dating }: Sheet, rows: Rows, totals: Set<number>): number[] {
  const others = (row: number) => rowNumbers(table.size).filter((other) => other !== row && !totals.has(other));
  const edges = dating.columns.length > 0 && table.size > 2 ? [0, table.size - 1] : [];
  return edges.filter((row) => dating.periodOf(row) === null && rows.equalsSum(row, others(row)));
}

/** The rows that leave a column open, if each of them is the sum of its neighbours that do not. */
function groupRows({ table, names }: Sheet, rows: Rows, column: number, totals: Set<number>): number[] {
  const isOpen = (row: number, n = column) => ANY_NAME.test(rows.nameAt(row, n));
  const found: number[] = [];
  let isPivot = false;
  for (const [cell, row] of cellsMatching(table.columns[column], ANY_NAME)) {
    if (totals.has(row)) continue;
    const named = names.filter((n) => !isOpen(row, n));
    const group = rows.runsBeside(row, (other) => named.every((n) => rows.nameAt(other, n) === rows.nameAt(row, n)));
    const members = group.flat().filter((other) => !isOpen(other) && !totals.has(other));
    if (members.length === 0 || (rows.hasFigures(row) && !rows.equalsSum(row, members))) return [];
    isPivot ||= rows.hasFigures(row) && (members.length > 1 || !EMPTY.test(cell));
    found.push(row);
  }
  return isPivot ? found : [];
}

/** Below the table's own total stand more of them, such as last month's, which add up to nothing here. */
function footer({ table }: Sheet, labelled: Set<number>, totals: Set<number>): number[] {
  const lastOrdinary = rowNumbers(table.size).findLastIndex((row) => !labelled.has(row) && !totals.has(row));
  const below = rowNumbers(table.size).slice(lastOrdinary + 1);
  const first = below.findIndex((row) => totals.has(row));
  return lastOrdinary < 0 || first < 0 ? [] : below.slice(first);
}

export function totalsOf(sheet: Sheet): Set<number> {
  const { table, names, dating } = sheet;
  const totals = new Set([...table.overhang].flatMap(([row, text]) => (/total/i.test(text) ? row : [])));
  const labelled = new Set<number>();
  for (const n of new Set([0, ...names, ...dating.columns])) {
    for (const [cell, row] of cellsMatching(table.columns[n], MIGHT)) {
      if (SAYS_SO.test(cell) || !names.includes(n)) totals.add(row);
      else if (!ANY_NAME.test(cell) || n === names[0]) labelled.add(row);
    }
  }
  const rows = rowsOf(sheet);
  for (const row of confirmed(sheet, rows, labelled, totals)) totals.add(row);
  if (labelled.size > 0) for (const row of footer(sheet, labelled, totals)) totals.add(row);
  for (const row of undatedTotals(sheet, rows, totals)) totals.add(row);
  for (const column of names.slice(1)) for (const row of groupRows(sheet, rows, column, totals)) totals.add(row);
  return totals;
}
