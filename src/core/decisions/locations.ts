import type { LogSource } from '../config/config.ts';
import { pathMatcher } from '../globs.ts';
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

/** `ads` for `decisions/ads.md` and for its archive. */
export const domainOf = (path: string): string => (liveLogOf(path).split('/').at(-1) ?? '').replace(/\.[^.]+$/, '');

/** Says how a path is read, or null where it is no log. The first source that covers it decides. */
export type LogFinder = (path: string) => LogKind | null;

export function logFinder(sources: LogSource[]): LogFinder {
  const exclusions = sources.map(({ path }) => path).filter((glob) => glob.startsWith('!'));
  const matchers = sources.map((source) => ({ ...source, covers: pathMatcher([source.path, ...exclusions]) }));
  return (path) => {
    const archived = isArchive(path);
    const source = matchers.find(({ covers }) => covers(path) || (archived && covers(liveLogOf(path))));
    return source ? { style: source.style, order: source.order, archived } : null;
  };
}
