import { isText, isUnreadable, type RepoFile, type UnreadableFile } from '../files/files.ts';
import { gatherLogs } from '../formats/index.ts';
import type { Entry, Log } from '../logs/entry.ts';
import { citedKeys } from '../logs/ids.ts';
import type { LogFinder } from '../formats/claims.ts';
import { fileReader } from '../formats/read.ts';

/** All the decisions of one version of a repository. */
export interface Decisions {
  /** Every readable file in a log's place, those with no entry yet included, then every folder of records. */
  logs: Log[];
  entries: Entry[];
  unreadable: UnreadableFile[];
}

export type DecisionsReader = (files: RepoFile[], kindOf: LogFinder) => Decisions;

/** A reader remembers what it has parsed, so that reading several versions costs little more than one. */
export function decisionsReader({ forHistory = false } = {}): DecisionsReader {
  const readFile = fileReader(forHistory);
  return (files, claimOf) => {
    const read = files.flatMap((file) => {
      const claim = claimOf(file.path);
      return claim ? [isText(file) ? readFile(file, claim) : file] : [];
    });
    const logs = gatherLogs(read.filter((log) => 'entries' in log));
    // Several times quicker than flatMap.
    const entries: Entry[] = [];
    for (const log of logs) for (const entry of log.entries) entries.push(entry);
    return { logs, entries, unreadable: read.filter(isUnreadable) };
  };
}

/** The keys of the ids that the rulebook cites. */
export const rulebookKeys = (files: RepoFile[]): Set<string> =>
  new Set(files.filter(isText).flatMap((file) => [...citedKeys(file.text)]));
