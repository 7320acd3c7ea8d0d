import type { Difference } from '../logs/difference.ts';
import type { Entry, Log, LogKind } from '../logs/entry.ts';
import type { TextFile, UnreadableFile } from '../files/files.ts';
import type { Message } from '../messages/message.ts';
import type { EntryCache } from './fields/parse-log.ts';

/** One way to keep decisions in files. Callers ask what a format can do, never what it is called. */
export interface RecordFormat {
  /** What one of its logs is called in a sentence: "a folder of ADRs". */
  name: Message;
  /** Entries have an id, a reason, a condition and a status, and the rules about those apply. */
  hasFields: boolean;
  /** Commands add entries to its logs, and move those that have ended to an archive. */
  appendable: boolean;
  /** An entry is a whole file and its log the folder, so entries stand in no order and merge as files do. */
  filePerEntry: boolean;
  /** The entries of one file. */
  parse: (file: TextFile, kind: LogKind, cache: EntryCache) => Log | UnreadableFile;
  /** Joins what `parse` gave for all files, where a log is more than one. */
  gather?: (parsed: Log[]) => Log[];
  /** The frozen words that differ between two versions of an entry, or null. */
  difference: (before: Entry, after: Entry, options?: DifferenceOptions) => Difference | null;
  /** How entries are followed from one version to the next, where that is not by id and heading. */
  matchPasses?: (before: Entry[], after: Entry[]) => MatchPass[];
  /** Where an entry is changed in its own file, and stays there when it ends. */
  editInPlace?: InPlaceEditor;
}

export interface DifferenceOptions {
  skipHeading?: boolean;
  /** Whether the later version has an entry in a file. A link that leaves such a file follows no rename. */
  isEntryFile?: (path: string) => boolean;
}

/** Pairs each later entry with an earlier one that has the same key. */
export interface MatchPass {
  /** Null leaves an entry out of the pass. */
  keyOf: (entry: Entry) => string | null;
  /** Which earlier entries take part. */
  only?: (entry: Entry) => boolean;
  /** Whether a pair must also have the same frozen words. */
  sameWords?: boolean;
  accepts?: (before: Entry, after: Entry) => boolean;
}

/** Each takes an entry and its file's text, and gives the new text. It throws a `UserError` where it cannot write. */
export interface InPlaceEditor {
  withStatusWord: (entry: Entry, text: string, word: 'accepted' | 'rejected' | 'deprecated', today: string) => string;
  /** With the status that another version of the entry states. */
  withStatusOf: (entry: Entry, text: string, other: Entry) => string;
  withNumber: (entry: Entry, text: string, number: number) => TextFile;
}
