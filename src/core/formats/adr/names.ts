import { realDate } from '../../dates.ts';

export const ADR_FOLDERS = ['doc/adr', 'docs/adr', 'docs/decisions', 'doc/architecture/decisions'];
/** adr-tools writes this file, which holds the path of the records from its own folder. */
export const ADR_POINTER = '.adr-dir';

/** What a record's path says of it. */
export interface RecordName {
  folder: string;
  /** Its number as written, or the eight digits of its date. */
  digits: string;
  /** Set where the file is named by its day, which any number of records may share. */
  date: string | null;
  slug: string;
}

const DATED = /^(?:adr[-_ ]?)?(\d{4})(-?)(\d\d)\2(\d\d)(?:[-_ ](.*))?\.md$/is;
const NUMBERED = /^(?:adr[-_ ]?)?(\d{1,14})(?:[-_. ](.*))?\.md$/is;
const SCAFFOLDING = /^(?:(?:m?adr|decision|record)[-_ ]){0,3}(?:template|index|readme|toc)$/i;
/** People also name logs `01-ads.md`, `2026-ads.md` and `2026-09-01.md`. */
const ALSO_A_LOG_NAME = /^(?:\d\d?|19\d\d|20\d\d)\D/;

const fileOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');

export function recordName(path: string): RecordName | null {
  const file = fileOf(path);
  const [, year, , month, day, title = ''] = DATED.exec(file) ?? [];
  const date = year ? realDate(year, month, day) : null;
  if (date) return { folder: folderOf(path), digits: date.replaceAll('-', ''), date, slug: title };
  const [, digits, slug = ''] = NUMBERED.exec(file) ?? [];
  return digits ? { folder: folderOf(path), digits, date: null, slug } : null;
}

export const couldBeLogName = (path: string): boolean => ALSO_A_LOG_NAME.test(fileOf(path));

export const isScaffolding = ({ folder, slug }: RecordName): boolean =>
  SCAFFOLDING.test(slug) || /^[_.]?templates?$/i.test(fileOf(folder));

/** A path from the repository's root for one that is written relative to a folder. Null where it leads outside. */
export function resolvePath(folder: string, relative: string): string | null {
  const steps: string[] = [];
  for (const step of `${relative.startsWith('/') ? '' : folder}/${relative}`.split('/')) {
    if (step === '..' && steps.pop() === undefined) return null;
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join('/') || '.';
}
