import type { Language } from '../text/language.ts';

/** A year, or a part or a range of years: `2025`, `2025-Q1`, `2025-03`, `2024-2025`. */
const PERIOD = String.raw`(?:[QH]\d[-_.])?(?:19|20)\d\d(?:[-_.]?(?:[QH]\d|\d\d(?:[-_.]?\d\d)?))?`;
const EXTENSION = String.raw`(?=\.[^./]+$)`;

const ARCHIVE_FOLDER = new RegExp(
  String.raw`(?<=^|/)(?:archive|arsip)/|[-_](?:archive|arsip)(?=/${PERIOD}${EXTENSION})`,
  'i',
);
const ARCHIVE_SUFFIX = new RegExp(`[-_.](?:archived?|arsip)(?:[-_.]${PERIOD})?${EXTENSION}`, 'i');
const PERIOD_IN_PATH = new RegExp(`[-_./]${PERIOD}${EXTENSION}|(?<=^|/)${PERIOD}/`, 'i');

export const isArchive = (path: string): boolean => ARCHIVE_FOLDER.test(path) || ARCHIVE_SUFFIX.test(path);

/** The log that an archive belongs to. */
export const liveLogOf = (path: string): string => path.replace(ARCHIVE_FOLDER, '').replace(ARCHIVE_SUFFIX, '');

/** The same, also for a part of a log that is named for a period, as `DECISIONS-2025.md`. */
export const wholeLogOf = (path: string): string => liveLogOf(path).replace(PERIOD_IN_PATH, '');

/** Beside the log, so that relative links keep working. */
export const newArchivePath = (log: string, language: Language): string =>
  log.replace(/(?=\.[^./]+$)/, language === 'en' ? '-archive' : '-arsip');
