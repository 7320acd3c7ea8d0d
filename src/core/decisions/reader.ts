import { groupBy } from '../collections.ts';
import { isText, isUnreadable, type RepoFile, type UnreadableFile } from '../files.ts';
import { formatOf } from '../formats/index.ts';
import type { Entry, Log, LogKind } from './entry.ts';
import { citedKeys } from './ids.ts';
import type { LogFinder } from './locations.ts';
import { newEntryCache } from '../formats/fields/parse-log.ts';
import { reparseLog } from './reparse.ts';

/** All the decisions of one version of a repository. */
export interface Decisions {
  /** Every readable file in a log's place, those with no entry yet included, then every folder of records. */
  logs: Log[];
  entries: Entry[];
  unreadable: UnreadableFile[];
}

type Parsed = Log | UnreadableFile;

export type DecisionsReader = (files: RepoFile[], kindOf: LogFinder) => Decisions;

/** From this many entries on, it pays to parse only what changed. */
const LONG_LOG = 100;

const sameKind = (a: LogKind, b: LogKind) => a.style === b.style && a.order === b.order && a.archived === b.archived;

/** A reader remembers what it has parsed, so that reading several versions costs little more than one. */
export function decisionsReader({ forHistory = false } = {}): DecisionsReader {
  const entryCache = newEntryCache(forHistory);
  const latest = new Map<string, { text: string; kind: LogKind; log: Parsed }>();
  return (files, kindOf) => {
    const read = files.flatMap((file): Parsed[] => {
      const kind = kindOf(file.path);
      if (!kind) return [];
      if (!isText(file)) return [file];
      const last = latest.get(file.path);
      const earlier = last && sameKind(last.kind, kind) ? last : undefined;
      if (earlier?.text === file.text) return [earlier.log];
      const again =
        earlier && 'entries' in earlier.log && earlier.log.entries.length >= LONG_LOG
          ? reparseLog({ text: earlier.text, log: earlier.log }, file.text, entryCache)
          : null;
      const log = again ?? formatOf(kind).parse(file, kind, entryCache);
      latest.set(file.path, { text: file.text, kind, log });
      return [log];
    });
    const parsed = read.filter((log) => 'entries' in log);
    const byGatherer = groupBy(parsed, (log) => formatOf(log).gather);
    const logs = [
      ...(byGatherer.get(undefined) ?? []),
      ...[...byGatherer].flatMap(([gather, all]) => gather?.(all) ?? []),
    ];
    // Several times quicker than flatMap.
    const entries: Entry[] = [];
    for (const log of logs) for (const entry of log.entries) entries.push(entry);
    return { logs, entries, unreadable: read.filter(isUnreadable) };
  };
}

/** The keys of the ids that the rulebook cites. */
export const rulebookKeys = (files: RepoFile[]): Set<string> =>
  new Set(files.filter(isText).flatMap((file) => [...citedKeys(file.text)]));
