import type { Message } from '../../messages/message.ts';
import type { Period } from '../period.ts';
import type { Figure } from './numbers.ts';

// What a condition asks of the exports, and what it gets back.

export interface Request {
  /** A glob, from the top of the repository. */
  files: string;
  /** With none, every row has the figure 1. */
  column: string | null;
  /** A row must have each of these as a whole cell. */
  names: string[];
  /** One of the row's names must contain this. */
  containing: string | null;
  /**
   * `one` gives at most one cell for a period: equal figures count once, and others are unknown.
   * `each` gives every row. Totals are left out, unless `names` fits nothing else.
   */
  rows: 'one' | 'each';
}

export const requestKey = ({ files, column, names, containing, rows }: Request): string =>
  JSON.stringify([files, column, names, containing, rows]);

/** The search for a near name is slow, so a reason is worked out only if it is shown. */
export type Reason = () => Message;

/** Where a cell stands. */
export interface Place {
  path: string;
  /** In a workbook, the row's number. */
  line: number;
  /** The sheet, or the file in an archive. Empty in other files. */
  part: string;
  /** Where the figure is from an earlier version of the file, the commit that has it. */
  commit: string | null;
}

export interface Cell extends Place {
  /** The row as a person would call it, or its name in the column `by`. Empty in a table with no names. */
  row: (by?: string) => string;
  /** Equal for the cells of one row, or of one name in the column `by`, in any column, period or file. */
  rowKey: (by?: string) => string;
  /** The headers of its table's columns of names, and of those that say which row it is. */
  nameColumns: () => Record<'all' | 'identity', string[]>;
  text: () => string;
  /** A cost per result is infinite where money was spent and there was no result. */
  figure: Figure | Reason;
  /** It is a cost per result with neither, so no figure is missing. */
  isIdle: boolean;
}

/** The cells of one period. They can be very many, so a `Cell` is made only when it is asked for. */
export interface Cells {
  /** NaN where a cell is no exact number in the unit below: a blank, a bound, another currency. `at` says which. */
  values: ArrayLike<number>;
  percent: boolean;
  currency: string | null;
  at: (index: number) => Cell;
  placeAt: (index: number) => Place;
}

export interface Slice {
  /** Null where no date was found. It is then the only slice. */
  period: Period | null;
  /** The exports end, or start, inside the period. */
  cutShort: boolean;
  path: string;
  /** The first line above its table. */
  title?: string;
  cells: Cells;
  /** Why there are no cells. A filter that matches no row lacks nothing. */
  lacks: { what: 'column' | 'row'; reason: Reason } | null;
}

export interface Series {
  /** One for each period that the files have, by its last day and then its first. Periods may overlap. */
  slices: Slice[];
  /** The days that the files cover: their stated ranges, or else from the first date to the last. In order, and apart. */
  covered: Period[];
  /** What could not be read, and its period if that is known. The slices may be incomplete there. */
  unread: { period: Period | null; reason: Reason }[];
  /** Why there are no slices. `row` means that the files have the column, and that none ever had the names. */
  lacks: { what: 'files' | 'column' | 'row' | 'clarity'; reason: Reason } | null;
  /** For an undated slice, the day on which its file last changed. Null if that change is not committed yet. */
  changed: string | null;
}
