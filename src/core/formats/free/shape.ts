import type { Entry } from '../../logs/entry.ts';
import type { Hunk } from '../../markdown/changes.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import type { Span } from '../log/span.ts';

// A free-form log may mix several shapes of entry. Each is a folder, and a line in `shapes.ts`.

/** What a heading says of the section below it. */
export interface FreeHeading {
  /** A day or a month. Null too for a date such as `03/04/2026`, which reads two ways. */
  date: string | null;
  kind: string | null;
  title: string;
  /** Whether it starts an entry wherever it stands, or only outside other entries. */
  starts: 'always' | 'outermost' | null;
  /** As in `D-007`. */
  number?: string;
  /** It may just as well group the entries below it, as `2. Storage` or `May 2026: Launch` do. */
  mayGroup?: boolean;
}

/** A heading of a free log, with what its own text, up to the next heading, shows. */
export interface Node {
  heading: Heading;
  said: FreeHeading;
  /** Its date, in the heading or on a line below. */
  date: string | null;
  /** The index of its first line of text, and the one past its last. They are equal where it has none. */
  first: number;
  end: number;
  /** By its heading, or a `Date:` or `By:` line, it is an entry wherever it stands. */
  signed: boolean;
  hasReason: boolean;
  /** It has no date or number, but states a decision or a status, as only an entry does. */
  decides: boolean;
}

/** Headings repeat from one version of a log to the next, and reading their dates is most of the work. */
export type HeadingCache = Map<string, FreeHeading>;

/** A shape whose entries are sections. Null for a heading of another shape. */
export type HeadingShape = (text: string) => FreeHeading | null;

/** An entry that has no heading. */
export interface Block extends Span {
  /** It is an entry even below another's heading. Any other is then part of that entry. */
  standsAlone: boolean;
}

/** What is known of a log before its rows and lines are read. */
export interface Surroundings {
  nodes: Node[];
  /** Those that its headings have. */
  numbers: ReadonlySet<string>;
  team: TeamWords;
}

/** A shape whose entries are rows or lines. */
export interface BlockShape {
  blocks: (scan: Scan, around: Surroundings) => Block[];
  /** The frozen words that differ between two versions, where its text is not compared as a whole. */
  hunks?: (before: Entry, after: Entry) => Hunk[];
  /** What a page shows below the title, as Markdown, where that is not its text. */
  body?: (entry: Entry) => string;
}
