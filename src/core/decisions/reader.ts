import { isText, isUnreadable, type RepoFile, type TextFile, type UnreadableFile } from '../files/files.ts';
import { formatOf, gatherLogs } from '../formats/index.ts';
import type { Entry, Log, LogKind } from '../logs/entry.ts';
import { detectLog } from '../formats/detect.ts';
import { citedKeys } from '../logs/ids.ts';
import type { FoundKind, LogFinder } from './locations.ts';
import { newEntryCache } from '../formats/log/parse.ts';
import { reparseLog } from '../formats/log/reparse.ts';

/** All the decisions of one version of a repository. */
export interface Decisions {
  /** Every readable file in a log's place, those with no entry yet included, then every folder of records. */
  logs: Log[];
  entries: Entry[];
  unreadable: (UnreadableFile & Pick<LogKind, 'unnamed'>)[];
}

type Parsed = Log | Decisions['unreadable'][number];

const entriesIn = (parsed: Parsed) => ('entries' in parsed ? parsed.entries : []);

export type DecisionsReader = (files: RepoFile[], kindOf: LogFinder) => Decisions;

/** From this many entries on, it pays to parse only what changed. */
const LONG_LOG = 100;

const sameKind = (a: LogKind, b: LogKind) => JSON.stringify(a) === JSON.stringify(b);

/** A reader remembers what it has parsed, so that reading several versions costs little more than one. */
export function decisionsReader({ forHistory = false } = {}): DecisionsReader {
  const entryCache = newEntryCache(forHistory);
  const latest = new Map<string, { text: string; found: FoundKind; kind: LogKind; log: Parsed }>();
  const parse = (file: TextFile, kind: LogKind) => formatOf(kind).parse(file, kind, entryCache);

  function kindByText(file: TextFile, { orLog, orFree, ...kind }: FoundKind): LogKind {
    if (orLog) return entriesIn(parse(file, orLog)).length > 0 ? orLog : kind;
    const detected = orFree ? detectLog(file) : null;
    if (!detected || detected.style === 'fields') return kind;
    // The first release read it if some of its lines passed for fields.
    return {
      ...kind,
      style: detected.style,
      order: detected.order,
      unnamed: entriesIn(parse(file, kind)).length === 0,
    };
  }

  function readFile(file: TextFile, found: FoundKind): Parsed {
    const last = latest.get(file.path);
    const earlier = last && (last.found === found || sameKind(last.found, found)) ? last : undefined;
    if (earlier?.text === file.text) return earlier.log;
    const known = earlier ? entriesIn(earlier.log) : [];
    // A change cannot talk its own log into another style. One entry does not show an order yet.
    const isSettled = known.length > 0 && (!forHistory || known.length >= LONG_LOG);
    const told = earlier && isSettled && known.length > 1 ? earlier.kind : kindByText(file, found);
    const kind =
      earlier && isSettled
        ? { ...earlier.kind, order: told.style === earlier.kind.style ? told.order : earlier.kind.order }
        : told;
    const again =
      earlier && 'entries' in earlier.log && known.length >= LONG_LOG
        ? reparseLog({ text: earlier.text, log: earlier.log }, file.text, entryCache)
        : null;
    const log = again ?? parse(file, kind);
    const { unnamed, living } = kind;
    if (unnamed || living) for (const one of [log, ...entriesIn(log)]) Object.assign(one, { unnamed, living });
    latest.set(file.path, { text: file.text, found, kind, log });
    return log;
  }

  return (files, kindOf) => {
    const read = files.flatMap((file): Parsed[] => {
      const found = kindOf(file.path);
      if (!found) return [];
      return [isText(file) ? readFile(file, found) : found.unnamed ? { ...file, unnamed: true } : file];
    });
    const parsed = read.filter((log) => 'entries' in log);
    const logs = gatherLogs(parsed);
    // Several times quicker than flatMap.
    const entries: Entry[] = [];
    for (const log of logs) for (const entry of log.entries) entries.push(entry);
    return { logs, entries, unreadable: read.filter(isUnreadable) };
  };
}

/** The keys of the ids that the rulebook cites. */
export const rulebookKeys = (files: RepoFile[]): Set<string> =>
  new Set(files.filter(isText).flatMap((file) => [...citedKeys(file.text)]));
