import type { Language } from '../text/language.ts';

const ARCHIVE_FOLDER = /(?<=^|\/)(?:archive|arsip)\//i;
const ARCHIVE_SUFFIX = /-(?:archive|arsip)(?=\.[^./]+$)/i;

export const isArchive = (path: string): boolean => ARCHIVE_FOLDER.test(path) || ARCHIVE_SUFFIX.test(path);

/** The log that an archive belongs to. */
export const liveLogOf = (path: string): string => path.replace(ARCHIVE_FOLDER, '').replace(ARCHIVE_SUFFIX, '');

/** Beside the log, so that relative links keep working. */
export const newArchivePath = (log: string, language: Language): string =>
  log.replace(/(?=\.[^./]+$)/, language === 'en' ? '-archive' : '-arsip');
