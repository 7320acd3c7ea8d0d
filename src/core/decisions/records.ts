import { isText, isUnreadable, type RepoFile, type UnreadableFile } from '../files.ts';
import { folderLogs } from './adr/folders.ts';
import { recordName } from './adr/names.ts';
import { parseRecord } from './adr/parse.ts';
import type { Entry, Log, RecordEntry } from './entry.ts';
import { citedKeys } from './ids.ts';
import type { LogFinder } from './locations.ts';
import { newEntryCache, parseLog } from './parse-log.ts';

/** All the decisions of one version of a repository. */
export interface Records {
  /** Every readable file in a log's place, those with no entry yet included, then every folder of records. */
  logs: Log[];
  entries: Entry[];
  unreadable: UnreadableFile[];
}

type Parsed = Log | RecordEntry | UnreadableFile;

export type RecordsReader = (files: RepoFile[], kindOf: LogFinder) => Records;

/** A reader remembers what it has parsed, so that reading several versions costs little more than one. */
export function recordsReader({ forHistory = false } = {}): RecordsReader {
  const entryCache = newEntryCache(forHistory);
  const latest = new Map<string, { text: string; kind: string; log: Parsed }>();
  return (files, kindOf) => {
    const read = files.flatMap((file): Parsed[] => {
      const kind = kindOf(file.path);
      if (!kind) return [];
      if (!isText(file)) return [file];
      const last = latest.get(file.path);
      if (last?.text === file.text && last.kind === JSON.stringify(kind)) return [last.log];
      const name = kind.style === 'adr' ? recordName(file.path) : null;
      const log = name ? parseRecord(file, name) : parseLog(file, kind, entryCache);
      latest.set(file.path, { text: file.text, kind: JSON.stringify(kind), log });
      return [log];
    });
    const logs = [...read.filter((log) => 'entries' in log), ...folderLogs(read.filter((log) => 'record' in log))];
    return { logs, entries: logs.flatMap((log) => log.entries), unreadable: read.filter(isUnreadable) };
  };
}

/** The keys of the ids that the rulebook cites. */
export const rulebookKeys = (files: RepoFile[]): Set<string> =>
  new Set(files.filter(isText).flatMap((file) => [...citedKeys(file.text)]));
