import { describeDefect, newDefects, type Defect } from '../logs/problems.ts';
import { logOf, type Entry, type Log } from '../logs/entry.ts';
import { adrSource, type LogSource } from '../config/config.ts';
import { message, sentences, type Message } from '../messages/message.ts';
import type { PathTest } from '../text/globs.ts';
import { isText, type UnreadableFile } from '../files/files.ts';
import { isArchive, liveLogOf } from '../logs/archives.ts';
import { ABOUT_THE_FOLDER, found, isTeamsOwn, leftOutBy, plainSource, type Documents, type Source } from './sources.ts';
import { detectLog, firstUnreadEntry, hasOwnEntries } from './detect.ts';
import { findFolders, outermost, recordFolderOf, unreadRecords, mayBeRecord } from './adr/find.ts';
import { formatOf } from './index.ts';
import { hasLogName } from './log/claim.ts';
import { logFinder } from './claims.ts';
import { looksLikeRecord } from './adr/parse.ts';
import { markupOf } from './adr/names.ts';
import { groupBy } from '../text/collections.ts';

export { isPointer, sourcesNamedBy } from './adr/claim.ts';
export { hasLogName };

// Decisions that the config does not name, or that cannot be read at all.

/** So that a repository of many documents is not all in memory at once. */
const FILES_AT_A_TIME = 200;
const MOST_OPENED = 300;
const MOST_NAMED = 5;

/** The files that may be the team's decisions: not examples, and not left out by the config. */
function ownPaths({ paths }: Documents, sources: Source[]): string[] {
  const isLeftOut = leftOutBy(sources);
  return paths.filter((path) => isTeamsOwn(path) && !isLeftOut(path));
}

/**
 * The documents that an everyday command opens to find decisions: one of each folder of numbered files, and a fixed
 * number of others, from the smallest top folders first. A top folder with hundreds of them is most likely a site.
 */
export function worthOpening(all: string[]): string[] {
  const paths = all.filter(isTeamsOwn);
  const byTopFolder = [...groupBy(paths, (path) => /^[^/]*\//.exec(path)?.[0] ?? '').values()];
  const byFolder = [...groupBy(paths, (path) => mayBeRecord(path)?.folder ?? null).values()];
  const others = byTopFolder.sort((a, b) => a.length - b.length).flat();
  return [...others.slice(0, MOST_OPENED), ...byFolder.flatMap(([first]) => first ?? [])];
}

/** The logs and folders of records that the sources miss. A file whose name says nothing is read only if `mayOpen` it. */
export async function findSources(documents: Documents, known: Source[], mayOpen: PathTest): Promise<Source[]> {
  const isCovered = logFinder(known);
  const uncovered = ownPaths(documents, known).filter((path) => !isCovered(path));
  const named = new Set(uncovered.map(recordFolderOf));
  const folders = (await findFolders(documents, uncovered, mayOpen)).map((path) =>
    found(adrSource(path), !named.has(path) && !recordFolderOf(path)),
  );
  const isRecord = folders.length > 0 ? logFinder(folders) : () => null;
  const paths = uncovered.filter(
    (path) => /\.md$/i.test(path) && (hasLogName(path) || mayOpen(path)) && !isRecord(path),
  );
  const logs = new Map<string, Source>();
  for (let start = 0; start < paths.length; start += FILES_AT_A_TIME) {
    for (const file of (await documents.read(paths.slice(start, start + FILES_AT_A_TIME))).filter(isText)) {
      const [path, isNamed] = [liveLogOf(file.path), hasLogName(file.path)];
      const isLive = path === file.path;
      if (!hasOwnEntries(file)) {
        if (isNamed && !logs.has(path)) logs.set(path, found(plainSource(path)));
      } else if (isLive || !logs.has(path)) {
        const order = (isLive && detectLog(file)?.order) || 'oldest-first';
        logs.set(path, found({ path, style: 'fields', order }, !isNamed));
      }
    }
  }
  return [...logs.values(), ...folders];
}

/** The same as lines for a config, and what it should say of places that it covers without naming them. */
export async function sourcesToName(documents: Documents, known: Source[], logs: Log[]): Promise<LogSource[]> {
  const others = await findSources(documents, known, () => true);
  const [claimOf, isKnown] = [logFinder([...known, ...others]), logFinder(known)];
  const guessed = documents.paths.filter((path) => claimOf(path)?.anyStyle && !claimOf(path)?.unless);
  const detected = (await documents.read(guessed)).filter(isText).flatMap((file) => {
    const source = detectLog(file);
    if (!source || (isArchive(file.path) && documents.paths.includes(liveLogOf(file.path)))) return [];
    const isPlain = source.style === 'fields' && source.order === 'oldest-first';
    return isKnown(file.path) && (isPlain || isArchive(file.path)) ? [] : { ...source, path: liveLogOf(file.path) };
  });
  const unnamed = logs
    .flatMap(({ entries }) => entries)
    .filter(({ path, readSince }) => readSince === 'later' && !known.some(({ implied }) => !implied) && isKnown(path))
    .map((entry) => recordFolderOf(entry.path) ?? logOf(entry));
  const folders = outermost([...unnamed, ...others.flatMap(({ path, style }) => (style === 'adr' ? path : []))]);
  const ownFormat = others.filter(({ style, anyStyle }) => style !== 'adr' && !anyStyle);
  return [
    ...detected,
    ...folders.map(adrSource),
    ...ownFormat.map(({ path, style, order }) => ({ path, style, order })),
  ];
}

export function sourceName(source: LogSource): Message {
  const format = formatOf(source).name;
  return source.order === 'newest-first' ? message('records.newestFirst', { format }) : format;
}

interface Read {
  logs: Log[];
  entries: Entry[];
  unreadable: UnreadableFile[];
}

/**
 * What looks like decisions and is not read, so that "no errors" never stands for "read nothing". An entry that was
 * not there in `before` is left out: it has a finding.
 */
export async function unreadAmong(
  documents: Documents,
  sources: Source[],
  now: Read,
  before: Read,
): Promise<Message[]> {
  const isRead = new Set([...now.unreadable, ...now.entries].map(({ path }) => path));
  for (const { path, problems } of now.logs) if (problems.length > 0) isRead.add(path);
  const unread = ownPaths(documents, sources).filter((path) => !isRead.has(path) && !ABOUT_THE_FOLDER.test(path));
  const isCovered = logFinder(sources);
  const folders = await findFolders(
    documents,
    unread.filter((path) => !isCovered(path)),
    () => false,
  );

  const empty = new Set(now.logs.map(({ path }) => path));
  const files = (await documents.read(unread.filter((path) => empty.has(path) || hasLogName(path)))).filter(isText);
  const logs = files.flatMap((file) => detectLog(file) ?? []);
  const isNoLog = (path: string) => !logs.some((log) => log.path === path);
  const undated = files.flatMap((file) => {
    const defect = isNoLog(file.path) && markupOf(file.path) && !looksLikeRecord(file) && firstUnreadEntry(file);
    return defect ? noteOf(file.path, defect) : [];
  });
  return [
    ...[...logs, ...folders.map(adrSource)].map((source) =>
      message('records.unread.source', { path: source.path, kind: sourceName(source) }),
    ),
    ...(await unreadRecords(documents, unread.filter(isNoLog), now.logs)),
    ...[...unreadEntries(now, before), ...undated].slice(0, MOST_NAMED),
  ];
}

function unreadEntries({ logs }: Read, before: Read): Message[] {
  return logs.flatMap(({ path, problems }) => {
    const unread = problems.filter(({ kind }) => kind === 'unread');
    const fresh = unread.length > 0 ? newDefects(unread, before.logs.find((log) => log.path === path)?.problems) : [];
    return unread.filter((defect) => !fresh.includes(defect)).map((defect) => noteOf(path, defect));
  });
}

function noteOf(path: string, defect: Defect): Message {
  const { message: said, hint } = describeDefect(defect);
  return message('records.unread.entry', { path, line: defect.offset + 1, said: sentences(said, hint) });
}
