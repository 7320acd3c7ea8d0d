import type { RawFile } from '../../files/files.ts';
import type { Message } from '../../messages/message.ts';
import { once } from '../../text/remember.ts';
import type { Period } from '../period.ts';
import { periodsAcross, turned } from './across.ts';
import { datingOf, type Dating } from './dates/dating.ts';
import { asStated, isChart, isFilters, rangeInFilters } from './dates/filters.ts';
import { narrowed, settled, type DateOrder } from './dates/orders.ts';
import { surroundingsOf } from './dates/range.ts';
import { periodInPath, type Stated } from './dates/stated.ts';
import { decimalMarkOf } from './decimal-mark.ts';
import { figuresOf, type Figures } from './figures.ts';
import { partsOf } from './files/index.ts';
import { nameKey } from './names.ts';
import { columnsWith, rolesOf, type Role } from './roles.ts';
import { isFilled, tableOf, type Part, type Table } from './table.ts';

/** Where a table is. */
export interface Origin {
  path: string;
  /** The sheet, or the file in an archive. Empty in other files. */
  part: string;
  /** For an earlier version of the file. */
  commit: string | null;
}

/** As a pattern can name it. */
export const addressOf = ({ path, part }: Origin): string => (part ? `${path}/${part}` : path);
export const labelOf = (origin: Origin): string =>
  addressOf(origin) + (origin.commit ? `@${origin.commit.slice(0, 7)}` : '');

/** A table, with what its columns are and when its rows are from. */
export interface Sheet {
  origin: Origin;
  table: Table;
  roles: Role[];
  /** The columns that name its rows. */
  names: number[];
  dating: Dating;
  figuresOf: (column: number) => Figures;
  /** The columns that are periods. */
  across: Map<number, string>;
  periodsAcross: () => Period[];
  /** Lines such as "Account, Acme" above a table, and a file of filters, have its shape but no rows to count. */
  isPreamble: boolean;
}

export interface Unread {
  origin: Origin;
  fault: Message;
  /** What its path says. */
  period: Period | null;
}

export interface Opening {
  dates: DateOrder | null;
  commit?: string;
  /** What the filters in its folder say. */
  beside?: Stated | null;
  /** The keys of the columns that will be asked for. Where periods are the columns, these are rows. */
  measures?: Set<string>;
}

/** Their points are no decimal marks. Indonesian writes a time as 19.30. */
const LABEL_COLUMN = /^(?:no\.?|id|code|kode|(?:jam|pukul|waktu)\b.*|(?:.* )?versi(?:on)?)$/;

const widthOf = ({ header }: Table) => header.filter(isFilled).length;

function isPreamble(table: Table, all: Table[]): boolean {
  const last = all.at(-1) ?? table;
  const isLabels = table.within === undefined && table.size <= 12 && widthOf(table) <= 2 && table.line !== last.line;
  return table.size === 0 || (isLabels && last.size > 0 && widthOf(last) > widthOf(table));
}

function sheetsOf(
  origin: Origin,
  { tables = [], separator }: Part,
  { dates, beside = null, measures }: Opening,
): Sheet[] {
  const own = tables.map((table) => ({ table, roles: rolesOf(table) }));
  const around = surroundingsOf(addressOf(origin), own, beside, dates);
  const figureColumns = once(() =>
    own.flatMap(({ table: { columns, header }, roles }) =>
      columns.filter((_, n) => roles[n] === 'figure' && !LABEL_COLUMN.test(nameKey(header[n] ?? ''))),
    ),
  );
  const sheetOf = (table: Table, roles: Role[], across: Sheet['across']): Sheet => {
    const dating = datingOf(table, roles, around);
    const names = columnsWith(roles, 'name').filter((n) => !dating.columns.includes(n));
    const periodsAcross = () => {
      const heads = tableOf(
        { ...table, header: [''] },
        [...across.values()].map((cell) => ({ cells: [cell], line: 1 })),
      );
      return across.size > 0 ? datingOf(heads, ['date'], around).periods : [];
    };
    const read = (n: number) =>
      figuresOf(table, n, (column) => decimalMarkOf(column, [column, ...figureColumns()], separator));
    return {
      origin,
      table,
      roles,
      names,
      dating,
      across,
      isPreamble: isFilters(addressOf(origin)) || isPreamble(table, tables),
      periodsAcross,
      figuresOf: read,
    };
  };
  return own.flatMap(({ table, roles }) => {
    const across = periodsAcross(table, roles, addressOf(origin));
    const others = measures && across.size > 0 ? turned(table, roles, across, measures) : [];
    return [sheetOf(table, roles, across), ...others.map((one) => sheetOf(one, rolesOf(one), new Map()))];
  });
}

/** The range that a download's filters give its other tables. For "Last 3 months", its chart has the days. */
export function rangeOfDownload(parts: Part[], dates: DateOrder | null): Stated | null {
  const filters = parts.find(({ name }) => isFilters(name))?.tables;
  const chart = parts.find(({ name }) => isChart(name));
  const charted = () => chart && sheetsOf({ path: '', part: '', commit: null }, chart, { dates })[0]?.dating.covered;
  const stated = filters && rangeInFilters(filters);
  const days = filters && !stated && charted();
  return stated ?? (days ? asStated(days) : null);
}

const folderOf = (name: string) => name.slice(0, name.lastIndexOf('/') + 1);

export async function openExport(file: RawFile, opening: Opening): Promise<{ sheets: Sheet[]; unread: Unread[] }> {
  const parts = await partsOf(file);
  const originOf = ({ name }: Part) => ({ path: file.path, part: name, commit: opening.commit ?? null });
  const sheets = parts.flatMap((part) => {
    const inFolder = parts.filter(({ name }) => folderOf(name) === folderOf(part.name));
    return sheetsOf(originOf(part), part, {
      ...opening,
      beside: rangeOfDownload(inFolder, opening.dates) ?? opening.beside,
    });
  });
  const unread = parts.flatMap((part) => {
    if (!part.fault) return [];
    const written = periodInPath(addressOf(originOf(part)));
    const period = written && written.unit !== 'day' && settled(written, narrowed([]));
    return { origin: originOf(part), fault: part.fault, period: typeof period === 'object' ? period : null };
  });
  return { sheets, unread };
}
