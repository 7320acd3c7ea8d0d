import { message, type Message } from '../../messages/message.ts';
import { shorten } from '../../text/strings.ts';
import { periodKey, periodName, type Period } from '../period.ts';
import { rowNamesOf, type Kept } from './kept.ts';
import { nearestName } from './names.ts';
import { patternFor } from './patterns.ts';
import type { Asked } from './pieces.ts';
import { wholeName } from './rows.ts';
import { addressOf, labelOf } from './sheets.ts';

// Why tables do not have what was asked for, and what the nearest thing is.

const pathOf = (tables: Kept[]) => {
  const origin = tables.at(-1)?.origin;
  return origin
    ? labelOf(tables.every((kept) => kept.origin.part === origin.part) ? origin : { ...origin, part: '' })
    : '';
};

/** Of all these files, the tables of the one that has the nearest name. */
function nearestIn(tables: Kept[], name: string, namesOf: (kept: Kept) => Iterable<string>) {
  const holders = new Map(tables.flatMap((kept) => [...namesOf(kept)].map((other): [string, Kept] => [other, kept])));
  const nearest = nearestName(name, holders.keys());
  const holder = nearest === null ? undefined : holders.get(nearest);
  return nearest && holder ? { name, nearest: shorten(nearest), path: labelOf(holder.origin) } : null;
}

export function noColumn(tables: Kept[], { column }: Asked): Message {
  const spoiled = tables.find(({ isSpoiled }) => isSpoiled);
  if (spoiled) return message('export.notText', { path: labelOf(spoiled.origin) });
  const columnsOf = (kept: Kept) =>
    kept.size === 0 ? [] : [...kept.header, ...(kept.isAcross ? rowNamesOf(kept) : [])];
  const near = column !== null && nearestIn(tables, column, columnsOf);
  return near ? message('export.no.column', near) : message('export.noFigures', { path: pathOf(tables) });
}

/** `all` are the tables of the files, and `tables` those that have the column. */
export function noRow(tables: Kept[], all: Kept[], { names, column }: Asked, when?: Period | null): Message {
  const period = when ? periodName(periodKey(when)) : null;
  const has = (name: string) => (kept: Kept) => kept.index.has(wholeName(name));
  const [path, spoiled] = [pathOf(tables), tables.find(({ isSpoiled }) => isSpoiled)];
  const name = names.find((one) => !tables.some(has(one)));
  if (spoiled) return message('export.notText', { path: labelOf(spoiled.origin) });
  if (tables.every(({ size }) => size === 0)) return message('export.noFigures', { path });
  if (name === undefined) return message('export.noRowFor', { path, names, period });
  const elsewhere = all.find(has(name));
  if (elsewhere?.line && column !== null)
    return message('export.rowElsewhere', { path: labelOf(elsewhere.origin), line: elsewhere.line, name, column });
  const near = nearestIn(tables, name, rowNamesOf);
  return near ? message('export.no.row', near) : message('export.noRowFor', { path, names: [name], period });
}

export function twoKinds(kinds: Kept[][], all: Kept[]): Message {
  const [first, second] = kinds.map((kind) => kind.at(-1) as Kept) as [Kept, Kept];
  if (addressOf(first.origin) === addressOf(second.origin))
    return message('export.twoTables', {
      path: labelOf(first.origin),
      first: first.line ?? 1,
      second: second.line ?? 1,
    });
  const origins = (some: Kept[]) => some.filter(({ isPreamble }) => !isPreamble).map(({ origin }) => origin);
  const patterns = kinds
    .slice(0, 4)
    .map((kind) => patternFor(origins(kind), origins(all.filter((kept) => !kind.includes(kept)))));
  return message('export.twoKinds', { first: labelOf(first.origin), second: labelOf(second.origin), patterns });
}
