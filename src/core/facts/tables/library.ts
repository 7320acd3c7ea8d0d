import { groupBy } from '../../text/collections.ts';
import { once } from '../../text/remember.ts';
import { contains, joinedUp, type Period } from '../period.ts';
import type { Kept } from './kept.ts';
import { byKind } from './kinds.ts';
import type { Unread } from './sheets.ts';

/** The tables of the files that one pattern matches. */
export interface Library {
  tables: Kept[];
  unread: Unread[];
  kinds: () => Kept[][];
  /** A later version of a file has the last word on the days that it covers, and on what has no date. */
  isOverwritten: (kept: Kept, period: Period | null) => boolean;
}

export const isCurrent = ({ origin }: Pick<Kept, 'origin'>): boolean => origin.commit === null;
export const coveredBy = (tables: Kept[]): Period[] =>
  joinedUp(tables.map(({ dating }) => dating.covered).filter((days) => days !== null));

/** In `tables`, a file's earlier versions follow it, the newest first. */
export function libraryOf(tables: Kept[], unread: Unread[]): Library {
  const later = new Map<Kept, Period[]>();
  for (const ofFile of groupBy(tables, ({ origin }) => origin.path).values()) {
    let days: Period[] = [];
    for (const version of groupBy(ofFile, ({ origin }) => origin.commit ?? '').values()) {
      for (const kept of version) later.set(kept, days);
      days = joinedUp([...days, ...coveredBy(version)]);
    }
  }
  return {
    tables,
    unread: unread.filter(isCurrent),
    kinds: once(() => byKind(tables.filter(({ size }) => size > 0))),
    isOverwritten: (kept, period) =>
      !isCurrent(kept) &&
      (!period || (later.get(kept) ?? []).some((days) => contains(days, kept.dating.partOf(period)))),
  };
}
