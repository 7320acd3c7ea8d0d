import { monthNumber } from '../../text/dates.ts';
import { cellAt } from './column.ts';
import { isDateCell } from './dates/cells.ts';
import { yearOfMonths } from './dates/stated.ts';
import { nameKey } from './names.ts';
import { columnsWith, type Role } from './roles.ts';
import { tableOf, type Table } from './table.ts';

// A table whose columns are periods has a row for each measure. Turned round, it reads as any other.

/** The periods that head a table's columns. */
export function periodsAcross(table: Table, roles: Role[], path: string): Map<number, string> {
  if (!roles.includes('name') || roles.includes('date') || table.within !== undefined) return new Map();
  const figures = [...table.header.entries()].filter(([n]) => roles[n] !== 'name');
  const months = figures.filter(([, name]) => monthNumber(name.trim()));
  const year =
    months.length > 1 &&
    yearOfMonths(
      months.map(([, name]) => name),
      table,
      path,
    );
  if (year) return new Map(months.map(([n, name]) => [n, `${name} ${year}`]));
  return new Map(figures.filter(([, name]) => isDateCell(name)));
}

/** For each of the measures that the table has, a table with that one column. */
export function turned(table: Table, roles: Role[], periods: Map<number, string>, measures: Set<string>): Table[] {
  const names = columnsWith(roles, 'name');
  return names.flatMap((own) => {
    const others = names.filter((n) => n !== own);
    const byMeasure = new Map<string, { cells: string[]; line: number }[]>();
    for (let row = 0; row < table.size; row += 1) {
      const at = (n: number) => cellAt(table.columns[n], row);
      const key = nameKey(at(own));
      if (!measures.has(key)) continue;
      // An extra cell keeps a shifted row shifted.
      const extra = table.isShifted(row) ? ['?'] : [];
      const rows = byMeasure.get(key) ?? [];
      for (const [n, period] of periods)
        rows.push({ cells: [period, ...others.map(at), at(n), ...extra], line: table.lineOf(row, n) });
      byMeasure.set(key, rows);
    }
    const head = (measure: string) => ({
      ...table,
      header: ['', ...others.map((n) => table.header[n] ?? ''), measure],
    });
    return [...byMeasure].map(([measure, rows]) => tableOf(head(measure), rows));
  });
}
