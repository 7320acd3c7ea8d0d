import type { TextFile, UnreadableFile } from '../files/files.ts';
import type { Problem } from '../files/problem.ts';
import type { Difference } from '../logs/difference.ts';
import type { Entry, Log, LogKind } from '../logs/entry.ts';
import type { Scan } from '../markdown/scan.ts';
import type { UserError } from '../messages/errors.ts';
import type { Message } from '../messages/message.ts';
import type { EntryCache } from './log/parse.ts';

/** One way to keep decisions in files. Callers ask it to do a thing, and it does it or refuses with a reason. */
export interface Format extends Comparing, Describing, Editing {
  /** What one of its logs is called in a sentence: "a folder of ADRs". */
  name: Message;
  /** A glob that covers all files of a source with this path, and perhaps more. */
  globOf: (path: string) => string;
  /** The entries of one file. */
  parse: (file: TextFile, kind: LogKind, cache: EntryCache) => Log | UnreadableFile;
  /** Joins what `parse` gave for all files into logs. */
  gather: (parsed: Log[]) => Log[];
}

interface Comparing {
  /** The frozen words that differ between two versions of an entry, or null. */
  difference: (before: Entry, after: Entry, options?: DifferenceOptions) => Difference | null;
  /** Whether two versions differ only by line breaks, in a format where those carry meaning. */
  isRewrapped: (before: Entry, after: Entry) => boolean;
  /** Words beside an unreadable status that were lost as it was repaired. */
  droppedRemark: (before: Entry, after: Entry) => string | undefined;
  /** How entries are followed from one version to the next. */
  matchPasses: (before: Entry[], after: Entry[]) => MatchPass[];
  /** Whether two versions are one entry by their place alone, whatever their words. */
  sharePlace: (a: Entry, b: Entry) => boolean;
  /** Whether a new entry may be one that is gone, in another shape. */
  isRecast: (gone: Entry, added: Entry) => boolean;
  /** Whether an entry is an outdated copy of another with its id, so that nothing is lost with it. */
  isStaleCopy: (entry: Entry, other: Entry) => boolean;
  /** What stays of an entry when it, or one that it cites, gets another number. */
  gist: (entry: Entry) => string;
  /** Of its entries, the one that had this path and title. `namesakes` have the id that it had. */
  follow: (known: FormerEntry, entries: Entry[], namesakes: Entry[]) => Entry | undefined;
}

interface Describing {
  /** Its file, with the line where it shares that with others. */
  address: (entry: Entry) => string;
  /** Whether `other` refers to the entry by something else than its id. */
  isLinkedFrom: (entry: Entry, other: Entry) => boolean;
  display: (entry: Entry) => Display;
  /** Its text as an outline, where no fields give the decision. A record opens with facts about itself. */
  prose: (entry: Entry) => { scan: Scan; opensWithDecision: boolean } | undefined;
  /** What new entries leave out, though they can be read without it. `all` are the repository's entries. */
  omissions: (fresh: Entry[], all: Entry[], today: string) => Problem[];
  advice: Advice;
}

interface Editing {
  /** Why a command does not apply to an entry or a log, and what to do instead. */
  refusal: (command: Command, subject: Subject) => UserError | undefined;
  /** An entry's text with the status of another version that has the same words. */
  withStatusOf: (entry: Entry, other: Entry) => string;
  /** Gives entries other ids. `textOf` reads a file. */
  renumber: (newIds: NewId[], textOf: (path: string) => string) => Renumbered;
  /** Where an entry is changed in its own file, and stays there when it ends. */
  editInPlace?: InPlaceEditor;
}

export type Command =
  | ('add' | 'supersede' | 'keep' | 'promote' | 'done' | 'cancel' | 'retire')
  // The steps of `tinjau fix`.
  | ('correct' | 'dropCopy' | 'renumber' | 'reorder' | 'archive' | 'insert');

export type Subject = Pick<Entry, 'style' | 'path'> & Partial<Entry>;

export interface DifferenceOptions {
  skipHeading?: boolean;
  /** All entries of the later version, to tell what a link to one of them leads to. */
  entries?: Entry[];
}

/** Pairs each later entry with an earlier one that has the same key. */
export interface MatchPass {
  /** Null leaves an entry out of the pass. */
  keyOf: (entry: Entry) => string | null;
  /** Which earlier entries take part. */
  only?: (entry: Entry) => boolean;
  /** Whether a pair must also have the same frozen words. */
  sameWords?: boolean;
  /** Whether those may leave out the heading. */
  skipHeading?: boolean;
  accepts?: (before: Entry, after: Entry) => boolean;
}

export interface FormerEntry {
  path: string;
  hasTitle: (entry: Entry) => boolean;
}

/** An entry below its heading, for a page. */
export interface Display {
  /** The values to show under their own labels. */
  fields: Partial<Pick<Entry, 'why' | 'expect' | 'cancelIf'>>;
  /** The rest: first what is no Markdown, then what is. */
  typed: string;
  markdown: string;
}

/** What to tell people, in the words of the format. */
export interface Advice {
  edited: (old: Entry) => Message;
  deleted: (name: string) => Message;
  putBack: (entry: Entry) => Message;
  doubled: (freeId: string, mayBeCopy: boolean) => Message;
  successor: (entry: Entry) => Message;
  /** How an entry with no id is ended. */
  endByHand: Message;
}

/** An entry that is to have another id. */
export interface NewId {
  entry: Entry;
  id: string;
}

export interface Renumbered {
  /** The files that take a new name, by the old one. */
  moved: Map<string, TextFile>;
  /** Rewrites the mentions in a line of any file. */
  rewrite: (line: string) => string;
}

/** Each takes an entry and its file's text, and gives the new text. It throws a `UserError` where it cannot write. */
export interface InPlaceEditor {
  withStatusWord: (entry: Entry, text: string, word: 'accepted' | 'rejected' | 'deprecated', today: string) => string;
  /** With the status that another version of the entry states. */
  withStatusOf: (entry: Entry, text: string, other: Entry) => string;
}
