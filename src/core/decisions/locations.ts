import type { LogSource } from '../config/config.ts';
import { pathMatcher, type PathTest } from '../globs.ts';
import { couldBeLogName, folderOf, isScaffolding, recordName } from '../formats/adr/names.ts';
import type { LogKind } from './entry.ts';
import type { Language } from './vocabulary.ts';

const ARCHIVE_FOLDER = /(?<=^|\/)(?:archive|arsip)\//i;
const ARCHIVE_SUFFIX = /-(?:archive|arsip)(?=\.[^./]+$)/i;

export const isArchive = (path: string): boolean => ARCHIVE_FOLDER.test(path) || ARCHIVE_SUFFIX.test(path);

/** The log that an archive belongs to. */
export const liveLogOf = (path: string): string => path.replace(ARCHIVE_FOLDER, '').replace(ARCHIVE_SUFFIX, '');

/** Beside the log, so that relative links keep working. */
export const newArchivePath = (log: string, language: Language): string =>
  log.replace(/(?=\.[^./]+$)/, language === 'en' ? '-archive' : '-arsip');

/** `ads` for `decisions/ads.md` and for its archive; `adr` for `docs/adr` and for a record in it. */
export function domainOf(path: string): string {
  const log = recordName(path) && !couldBeLogName(path) ? folderOf(path) : liveLogOf(path);
  return (log.split('/').at(-1) ?? '').replace(/(?<=.)\.[^.]+$/, '');
}

/** Says how a path is read, or null where it is no log. The first source that covers it decides. */
export type LogFinder = (path: string) => LogKind | null;

const RECORD: LogKind = { style: 'adr', order: 'oldest-first', archived: false };

export function logFinder(sources: LogSource[]): LogFinder {
  const exclusions = sources.map(({ path }) => path).filter((glob) => glob.startsWith('!'));
  const matchers = sources
    .filter(({ style }) => style !== 'adr')
    .map((source) => ({ ...source, covers: pathMatcher([source.path, ...exclusions]) }));
  const folders = sources.filter(({ style }) => style === 'adr').flatMap(({ path }) => folderGlobs(path));
  let inAdrFolder: PathTest | undefined;
  return (path) => {
    const archived = isArchive(path);
    const source = matchers.find(({ covers }) => covers(path) || (archived && covers(liveLogOf(path))));
    const log = source ? { style: source.style, order: source.order, archived } : null;
    const name = recordName(path);
    if (!name) return log;
    const inFolder = (inAdrFolder ??= pathMatcher([...folders, ...exclusions]))(path);
    if (log && couldBeLogName(path) && !(inFolder && name.date && name.slug)) return log;
    return (log ?? inFolder) && !isScaffolding(name) ? RECORD : null;
  };
}

const folderGlobs = (folder: string) => (folder === '.' ? ['*.md'] : [folder, `${folder.replace(/\/$/, '')}/**`]);
