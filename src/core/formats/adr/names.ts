import { realDate } from '../../text/calendar.ts';
import { posix } from 'node:path';

export type Markup = 'markdown' | 'rst' | 'asciidoc';

/** What a record's path says of it. */
export interface RecordName {
  folder: string;
  /** Its number as written, or the eight digits of its date. */
  digits: string;
  /** Set where the file is named by its day or month, which any number of records may share. */
  date: string | null;
  slug: string;
  /** The words around "ADR", as `abc` in `ABC-ADR-0001`. Each series has its own numbers. */
  series: string;
  markup: Markup;
  /** Whether the first release read such a name. Those records keep their ids, whatever else is found. */
  isClassic: boolean;
  /** A team's own word for a record, as `AgDR` in `AgDR-0012-title.md`. */
  prefix?: string;
}

const MARKUPS: Record<string, Markup | undefined> = {
  md: 'markdown',
  markdown: 'markdown',
  mdx: 'markdown',
  rst: 'rst',
  adoc: 'asciidoc',
  asciidoc: 'asciidoc',
};
export const RECORD_GLOBS = Object.keys(MARKUPS).map((extension) => `*.${extension}`);

const DATED = /^(?:adr[-_ ]?)?(\d{4})(-?)(\d\d)\2(\d\d)(?:[-_ ](.*))?$/is;
const BY_MONTH = /^((?:19|20)\d\d)[-_](0[1-9]|1[0-2])[-_ ](\p{L}.*)$/su;
const NUMBERED = /^(?:adr[-_ ]?)?(\d{1,14})(?:[-_. ](.*))?$/is;
/** `0034a` was put in after `0034`. `3d-printing` and `720p-video` are no such names. */
const LETTERED = /^(?:adr[-_ ]?|(?=0\d))(\d{1,14})([a-z])(?:[-_. ](.*))?$/is;
const IN_SERIES =
  /^((?:[a-z][a-z\d]{0,19}[-_ ]){0,3}?)(?:m?adr((?:[-_ ][a-z]{1,20}){0,2}?)|decision|keputusan)[-_. ]{0,3}(\d{1,14})(?:[-_. ]{1,3}(.*))?$/is;
const PREFIXED = /^(\p{L}{1,20}(?:[-_]\p{L}{1,20})?)[-_ ]?(\d{1,9})(?:[-_. ]{1,3}(.*))?$/su;
const SCAFFOLDING = /^(?:(?:m?adr|decision|record)[-_ ]){0,3}(?:(template)|index|readme|toc)$/i;
/** People also name logs `01-ads.md`, `2026-ads.md` and `2026-09-01.md`. */
const ALSO_A_LOG_NUMBER = /^(?:\d\d?|19\d\d|20\d\d)(?!\d)/;

export const markupOf = (path: string): Markup | undefined =>
  MARKUPS[/\.(md|markdown|mdx|rst|adoc|asciidoc)$/i.exec(path)?.[1]?.toLowerCase() ?? ''];

/** A file's name without its extension, or the name of a folder that is a record. */
export function readStem(stem: string): Omit<RecordName, 'folder' | 'markup'> | null {
  const [, year, , month, day, title = ''] = DATED.exec(stem) ?? [];
  const date = year ? realDate(year, month, day) : null;
  if (date) return { digits: date.replaceAll('-', ''), date, slug: title, series: '', isClassic: true };
  const [, inYear, inMonth = '', subject = ''] = BY_MONTH.exec(stem) ?? [];
  // The year alone stays its number, as earlier releases gave that id.
  if (inYear) return { digits: inYear, date: `${inYear}-${inMonth}`, slug: subject, series: '', isClassic: true };
  const [, number, slug = ''] = NUMBERED.exec(stem) ?? [];
  if (number) return { digits: number, date: null, slug, series: '', isClassic: true };
  const [, main, letter = '', topic = ''] = LETTERED.exec(stem) ?? [];
  if (main) return { digits: main, date: null, slug: topic, series: letter.toLowerCase(), isClassic: false };
  const [, before = '', after = '', digits, rest = ''] = IN_SERIES.exec(stem) ?? [];
  const series = `${before} ${after}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return digits ? { digits, date: null, slug: rest, series: series.join('-'), isClassic: false } : null;
}

/** Any word before the number. Only a record's folder can tell that such a name is a record's. */
function readPrefixed(stem: string): ReturnType<typeof readStem> {
  const [, prefix, digits, slug = ''] = PREFIXED.exec(stem) ?? [];
  return prefix && digits ? { digits, date: null, slug, series: prefix.toLowerCase(), isClassic: false, prefix } : null;
}

export function recordName(path: string): RecordName | null {
  const markup = markupOf(path);
  if (!markup) return null;
  const [folder, stem] = [posix.dirname(path), posix.basename(path).replace(/\.\w+$/, '')];
  if (!/^(?:readme|_?index)$/i.test(stem)) {
    const name = readStem(stem) ?? readPrefixed(stem);
    const isClassic = /\.md$/i.test(path) && !SCAFFOLDING.test(name?.slug ?? '');
    return name && { ...name, folder, markup, isClassic: name.isClassic && isClassic };
  }
  // A folder such as `2026` only groups records.
  const name = readStem(posix.basename(folder));
  if (!name || (!name.date && /^(?:19|20)\d\d$/.test(name.digits))) return null;
  return { ...name, folder: posix.dirname(folder), markup, isClassic: false };
}

export function couldBeLogName(path: string): boolean {
  const name = recordName(path);
  if (name?.prefix) return ALSO_A_LOG_NUMBER.test(name.digits) && !(name.slug && name.digits.length < 4);
  if (!name || name.isClassic) return ALSO_A_LOG_NUMBER.test(posix.basename(path));
  return name.markup === 'markdown' && ALSO_A_LOG_NUMBER.test(name.digits) && (!name.slug || name.digits.length === 4);
}

/** Where a record's number is its own: in its folder, among those of its series. */
export const seriesOf = ({ folder, series }: RecordName): string => (series ? `${folder}/${series}` : folder);

/** A template, or an index that has the number 0 to stand first. `0003-index` is a decision about an index. */
export function isScaffolding({ folder, slug, digits }: RecordName): boolean {
  const [isNamedSo, isTemplate] = SCAFFOLDING.exec(slug) ?? [];
  return !!isTemplate || (!!isNamedSo && Number(digits) === 0) || /^[_.]?templates?$/i.test(posix.basename(folder));
}

/** A path from the repository's root for one that is written relative to a folder. Null where it leads outside. */
export function resolvePath(folder: string, relative: string): string | null {
  const path = posix.join(relative.startsWith('/') ? '.' : folder, relative).replace(/\/$/, '');
  return /^\.\.(?:\/|$)/.test(path) ? null : path;
}
