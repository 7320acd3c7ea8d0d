import { posix } from 'node:path';
import { CONFIG_PATH } from '../../core/config/config.ts';
import { isChart, isFilters } from '../../core/facts/tables/dates/filters.ts';
import type { DateOrder } from '../../core/facts/tables/dates/orders.ts';
import { partsOf } from '../../core/facts/tables/files/index.ts';
import type { Kept } from '../../core/facts/tables/kept.ts';
import { openExport, rangeOfDownload, type Sheet, type Unread } from '../../core/facts/tables/sheets.ts';
import { decodeFile, type RawFile } from '../../core/files/files.ts';
import { groupBy } from '../../core/text/collections.ts';
import { listFiles, type Tree } from '../../repo/tree.ts';
import { configFrom } from '../config.ts';

/** One version of one file, cut down to what is needed of it. */
export interface Read {
  tables: Kept[];
  unread: Unread[];
}

export type FileAt = (path: string) => Promise<RawFile | null>;

export interface Reader {
  /** The files beside one that may say its period. */
  companionsOf: (path: string) => string[];
  /** `fileAt` gives the files as they were at `commit`. */
  read: (path: string, fileAt: FileAt, commit?: string) => Promise<Read>;
}

/** What to keep of a file's tables, and the keys of the columns that will be asked of it. */
export type Needs = (path: string) => { keep: (sheet: Sheet) => Kept; measures?: Set<string> };

async function dateOrderIn(tree: Tree): Promise<DateOrder | null> {
  const [path] = await listFiles(tree, [CONFIG_PATH]);
  const file = path ? await tree.readRaw(path) : null;
  const dates = (await configFrom(file && decodeFile(file))).config?.dates;
  return dates === 'day-first' || dates === 'month-first' ? dates : null;
}

/** `listed` are the tree's paths, among them the CSV files beside those that will be read. */
export async function readerOf(tree: Tree, listed: string[], needs: Needs): Promise<Reader> {
  const dates = await dateOrderIn(tree);
  const isCompanion = (path: string) => /\.csv$/i.test(path) && (isFilters(path) || isChart(path));
  const byFolder = groupBy(listed.filter(isCompanion), (path) => posix.dirname(path));
  const companionsOf = (path: string) => {
    const all = byFolder.get(posix.dirname(path)) ?? [];
    return /\.csv$/i.test(path) && all.some(isFilters) ? all : [];
  };

  return {
    companionsOf,
    async read(path, fileAt, commit) {
      const companions = [];
      for (const other of companionsOf(path)) {
        const file = await fileAt(other);
        if (file) companions.push(...(await partsOf(file)).map((part) => ({ ...part, name: other })));
      }
      const [file, { keep, measures }] = [await fileAt(path), needs(path)];
      if (!file) return { tables: [], unread: [] };
      const beside = rangeOfDownload(companions, dates);
      const { sheets, unread } = await openExport({ ...file, path }, { dates, commit, measures, beside });
      return { tables: sheets.map(keep), unread };
    },
  };
}
