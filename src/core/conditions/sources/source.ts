import type { LookUp } from '../../facts/github.ts';
import type { Period } from '../../facts/period.ts';
import type { RepositoryFiles } from '../../facts/repository.ts';
import type { Reason, Request, Series } from '../../facts/tables/series.ts';
import type { Message } from '../../messages/message.ts';
import type { Unknown, Value } from '../evaluate/values.ts';
import type { Reader } from '../syntax/reader.ts';
import type { Unit } from '../window/calendar.ts';

/** What sources may ask. The caller does the reading, so that all of this stays pure. */
export interface World {
  today: string;
  series: (requests: Request[]) => Promise<(request: Request) => Series>;
  repository: RepositoryFiles;
  /** Only the Action has it. */
  lookUp?: LookUp;
}

/** All that the language knows of one source of facts. */
export interface Source<Node, Result> {
  /** It reads the repository as it is now. That has no period, and any commit may change it. */
  isCurrent?: true;
  /** Null where the text is not this source's. The reader is then put back. */
  read: (reader: Reader) => Node | null;
  /** In plain words. `before` is the part of the same source that was said last, so that less is repeated. */
  describe: (node: Node, before?: Node) => Message;
  /** It gets this source's parts of all conditions at once, so that nothing is read twice. */
  load: (nodes: Node[], world: World) => Promise<(node: Node) => Result>;
}

/** What a source of events gives: a test that is true or not, and has no period. */
export type Fact = {
  /** How a note names it when it answers it. */
  key: string;
  /** It is enough by itself, whatever run the condition asks of its figures. */
  needsNoRun?: boolean;
  /** What it is judged by, and where that stands. */
  found?: { name: Message; shown: Message; path: string; line: number | null };
} & (
  | {
      happened: true;
      /** When, in ISO form, if that is known. */
      time: string | null;
      text: Message;
      url: string | null;
    }
  | { happened: false }
  | { happened: null; reason: Message }
);

/** Where a figure was found. */
export interface Origin {
  /** All the days that it adds up. */
  period: Period | null;
  /** How many rows it is made of, and from how many files. */
  rows: number;
  files: number;
  /** The row's name, where it is one row's. */
  row: string | null;
  path: string | null;
  /** The path for people, with the sheet or the earlier commit that has the figure. */
  label: string | null;
  line: number | null;
}

export interface Found {
  value: Value | Unknown;
  /** The files have only part of the period. */
  cutShort?: boolean;
  /** Why it may lack rows: a file that cannot be read or dated may be of its period. */
  mayLack?: Reason;
  /** For a figure with no date, the day on which it last changed. */
  changed?: string;
  /** A brief one may leave out the row's name, which takes time to find. */
  origin?: (isBrief?: boolean) => Origin;
}

/** The row that `of any row` stands for at the moment. */
export interface Candidate {
  key: () => string;
  name: () => string;
  /** The column whose name its rows share. With none, they share all their names. */
  by?: string;
  /** Which list of rows it is from, and its place there. Names alone do not tell all rows apart. */
  list: string;
  period: Period | null;
  index: number | null;
}

/** One figure through time. */
export interface Measure {
  /** Oldest first. A figure with no date has none. */
  periods: Period[];
  /** The unit that the condition gives them, if it gives one. */
  unit?: Unit | null;
  at: (period: Period | null, row?: Candidate) => Found;
  /** For a figure of any row. */
  candidates?: (period: Period | null, by?: string) => Candidate[];
  /** The columns by which its rows may as well be meant to be taken together. */
  groupings?: () => string[];
  /** It has no figure at all. */
  lacks: boolean;
  /** Something could not be read, and may hold a figure that counts. */
  doubt: Reason | null;
}

/** What a source of figures gives. `start` is the window's first day, or empty where every period counts. `since` is the decision's day. */
export type MeasureFrom = (start: string, since: string | null) => Measure;
