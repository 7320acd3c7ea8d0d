import { posix } from 'node:path';
import { domainOf } from '../formats/claims.ts';
import type { Decisions } from '../decisions/reader.ts';
import { splitId } from '../logs/ids.ts';
import type { Memory } from '../memory/memory.ts';
import { groupBy } from '../text/collections.ts';
import type { Task } from '../worklog/tasks.ts';
import { isArchive, liveLogOf } from '../logs/archives.ts';
import { hasLogName } from '../formats/find.ts';

/** A log with its archives, and what people may call it. */
export interface NamedLog {
  path: string;
  /** Its own path, if it is there, and those of its archives. */
  files: string[];
  /** Of its ids, the latest last. */
  prefixes: string[];
}

/** Such a folder says what a log is, and not whose. */
const PLAIN_FOLDER = /^(?:\..*|docs?|logs?|adrs?|decisions?|keputusan)$/i;

const folded = (text: string) => text.normalize('NFC').toLowerCase();

/** `clients/kiln` for `clients/kiln/docs/decisions.md`. */
function ownFolder(path: string): string {
  const folders = posix.dirname(path).split('/');
  return folders.slice(0, folders.findLastIndex((folder) => !PLAIN_FOLDER.test(folder)) + 1).join('/');
}

/** A log that is yet to come, or that is gone. */
export const logAt = (path: string): NamedLog => ({ path, files: [], prefixes: [] });

/** What a log is called by itself: its file, or its folder where any log might have that file's name. */
export const ownName = (path: string): string =>
  (hasLogName(path) && posix.basename(ownFolder(path))) || domainOf(path);

export function namedLogs({ logs, unreadable }: Pick<Decisions, 'logs' | 'unreadable'>): NamedLog[] {
  const all = [...logs, ...unreadable.map(({ path }) => ({ path, archived: isArchive(path), entries: [] }))].map(
    ({ path, archived, entries }) => ({
      path,
      archived,
      prefixes: [...new Set(entries.map(({ key }) => splitId(key ?? '')?.prefix))].flatMap((prefix) => prefix ?? []),
    }),
  );
  const live = all.filter(({ archived }) => !archived);
  const homeOf = ({ path, archived, prefixes }: (typeof all)[number]) => {
    const home = archived ? liveLogOf(path) : path;
    if (!archived || live.some((log) => log.path === home)) return home;
    // An archive of another name, such as one for each year, is known by its ids.
    const [kin, other] = live.filter((log) => log.prefixes.some((prefix) => prefixes.includes(prefix)));
    return kin && !other ? kin.path : home;
  };
  return [...groupBy(all, homeOf)].map(([path, parts]) => ({
    path,
    files: parts.map((part) => part.path),
    prefixes: [...new Set(parts.toSorted((a, b) => +b.archived - +a.archived).flatMap(({ prefixes }) => prefixes))],
  }));
}

/** The logs that a name fits. A path says more than a file's name, and that more than a folder or an id prefix. */
export function logsCalled(logs: NamedLog[], name: string, paths = [name]): NamedLog[] {
  const having = (wanted: string, namesOf: (log: NamedLog) => string[]) =>
    logs.filter((log) => namesOf(log).some((own) => own !== '' && folded(own) === folded(wanted.replace(/\/$/, ''))));
  const fits = [
    ...paths.map((meant) => having(meant, ({ path, files }) => [path, ...files])),
    having(name, ({ path }) => [domainOf(path), posix.basename(path)]),
    having(name, ({ path, prefixes }) => [posix.basename(ownFolder(path)), ...prefixes]),
    ...paths.map((meant) => having(meant, ({ path }) => [ownFolder(path)])),
  ];
  return fits.find(({ length }) => length > 0) ?? [];
}

/** The plainest name that fits only this log. */
export const shortName = (logs: NamedLog[], { path }: Pick<NamedLog, 'path'>): string =>
  [ownName(path), domainOf(path), posix.basename(ownFolder(path))].find((name) => {
    const [log, other] = logsCalled(logs, name);
    return log?.path === path && !other;
  }) ?? path;

/** The log of the first name that fits just one. */
const logOfNames = (logs: NamedLog[], names: string[]): NamedLog | undefined =>
  names.map((name) => logsCalled(logs, name)).find(({ length }) => length === 1)?.[0];

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const patterns = new WeakMap<NamedLog, RegExp>();

/** Finds a log's name in a sentence, as whole words, or one of its ids. */
function mentionOf(logs: NamedLog[], log: NamedLog): RegExp {
  const spelled = (name: string) => name.match(WORD)?.join('[ _./-]?') ?? '$^';
  const names = () => [spelled(shortName(logs, log)), ...log.prefixes.map((prefix) => `${spelled(prefix)}-\\d+`)];
  const pattern =
    patterns.get(log) ?? new RegExp(`(?<![\\p{L}\\p{N}])(?:${names().join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  patterns.set(log, pattern);
  return pattern;
}

export const logsMentioned = (logs: NamedLog[], text: string): NamedLog[] =>
  logs.filter((log) => text.search(mentionOf(logs, log)) >= 0);

/** A text without the names of some logs, unless it is nothing else. */
export const withoutNames = (text: string, logs: NamedLog[], some: NamedLog[]): string =>
  some.reduce((rest, log) => rest.replace(mentionOf(logs, log), ' '), text).trim() || text;

/** The log whose name starts a task's or a memory's, as `kiln-negatives`. Of `kiln` and `kiln-two`, the longer. */
function logLeading(logs: NamedLog[], name: string): NamedLog | undefined {
  const lengthIn = (log: NamedLog) =>
    [...name.matchAll(mentionOf(logs, log))].find(({ index }) => index === 0)?.[0].length ?? 0;
  return logs.filter(lengthIn).sort((a, b) => lengthIn(b) - lengthIn(a))[0];
}

/** The log that its worklog names, or else the one that its own name starts with. */
export const logOfTask = (logs: NamedLog[], { id, logNames }: Task): NamedLog | undefined =>
  logNames.length > 0 ? logOfNames(logs, logNames) : logLeading(logs, id);

/** The logs that a command was limited to. */
export interface Scope {
  /** All of the repository's. */
  logs: NamedLog[];
  /** Empty where there is no limit. */
  chosen: NamedLog[];
}

export const hasFile = ({ chosen }: Scope, path: string): boolean =>
  chosen.length === 0 || chosen.some(({ files }) => files.includes(path));

/** Whether a task is known to be within the limit, which one of no log is not. */
export const ownsTask = ({ logs, chosen }: Scope, task: Task): boolean =>
  chosen.length === 0 || chosen.some((log) => log === logOfTask(logs, task));

/** A task of no log may concern any. */
export const concernsTask = (scope: Scope, task: Task): boolean =>
  ownsTask(scope, task) || (task.logNames.length === 0 && !logOfTask(scope.logs, task));

/** A memory concerns every log, unless its tags name some, or else its key starts with one. */
export function concernsMemory({ logs, chosen }: Scope, { key, tags }: Memory): boolean {
  if (chosen.length === 0) return true;
  const tagged = tags.flatMap((tag) => logsCalled(logs, tag));
  const named = tagged.length > 0 ? tagged : [logLeading(logs, key) ?? []].flat();
  return named.length === 0 || named.some((log) => chosen.includes(log));
}
