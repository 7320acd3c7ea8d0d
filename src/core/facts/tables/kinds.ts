import { groupBy } from '../../text/collections.ts';
import { oncePer } from '../../text/remember.ts';
import { overlap } from '../period.ts';
import { isPeriod } from './dates/columns.ts';
import { rowKeyOf, type Kept } from './kept.ts';

// A kind of report is known by what its rows are: campaigns, or devices of campaigns. Its figures may come and go.

const counted = oncePer<Kept, Map<string, number>>(() => new Map());

/** How many rows these columns and the dates tell apart. */
function distinctRows(kept: Kept, keys: string[]): number {
  const known = counted(kept);
  const count = () => {
    const rows = new Set<string>();
    for (let row = 0; row < kept.size; row += 1) {
      const [period, key] = [kept.dating.periodOf(row), rowKeyOf(kept, row, keys)];
      if (/[\p{L}\d]/u.test(key) && !kept.totals.has(row)) rows.add(`${isPeriod(period) ? period.start : ''} ${key}`);
    }
    return rows.size;
  };
  const rows = known.get(keys.join()) ?? count();
  known.set(keys.join(), rows);
  return rows;
}

const sharedIdentity = (all: Kept[]): string[] =>
  (all[0]?.identity ?? []).filter((key) => all.every(({ identity }) => identity.includes(key)));

/**
 * The columns by which a row of one table is found in another: as few as tell the rows apart, since a label may change between
 * downloads. One that is the same in every row stays, since it may name the account.
 */
export function keyColumns(all: Kept[]): string[] {
  const shared = sharedIdentity(all);
  const suffice = (count: number) =>
    all.every((kept) => distinctRows(kept, shared.slice(0, count)) === distinctRows(kept, shared));
  const count = shared.findIndex((_, n) => suffice(n + 1)) + 1;
  return shared.filter(
    (key, n) => n < count || all.every((kept) => distinctRows(kept, [key]) <= Math.max(1, kept.dating.periods.length)),
  );
}

/** Each list has tables with the same names. A column that was added, and splits no row, makes no new kind. */
function areOneKind(some: Kept[], others: Kept[]): boolean {
  const [all, a, b] = [[...some, ...others], some[0], others[0]];
  const shared = sharedIdentity(all);
  const meet = ({ dating: { covered } }: Kept) =>
    others.some(({ dating }) => !covered || !dating.covered || overlap(covered, dating.covered));
  const isLater = a?.title.replace(/\d/g, '') === b?.title.replace(/\d/g, '') && !some.some(meet);
  return (
    shared.length > 0 &&
    (a?.identity[0] === b?.identity[0] || isLater) &&
    all.every(
      (kept) =>
        kept.identity.length === shared.length || distinctRows(kept, shared) === distinctRows(kept, kept.identity),
    )
  );
}

/** The tables of each kind of report. */
export function byKind(all: Kept[]): Kept[][] {
  const kinds: Kept[][][] = [];
  for (const alike of groupBy(all, ({ identity }) => identity.toSorted().join('\n')).values()) {
    const kind = kinds.find((groups) => groups.every((group) => areOneKind(group, alike)));
    if (kind) kind.push(alike);
    else kinds.push([alike]);
  }
  return kinds.map((groups) => groups.flat());
}
