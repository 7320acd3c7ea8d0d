import { realDate } from '../../text/dates.ts';

export const ADR_FOLDERS = ['doc/adr', 'docs/adr', 'docs/decisions', 'doc/architecture/decisions'];
/** The first release did not look here, so findings in these only warn until the config names them. */
export const LATER_ADR_FOLDERS = ['adr', 'adrs', 'docs/adrs', 'docs/architecture/decisions'];

export type Markup = 'markdown' | 'rst' | 'asciidoc';

/** What a record's path says of it. */
export interface RecordName {
  folder: string;
  /** Its number as written, or the eight digits of its date. */
  digits: string;
  /** Set where the file is named by its day, which any number of records may share. */
  date: string | null;
  slug: string;
  /** The words around "ADR", as `abc` in `ABC-ADR-0001`. Each series has its own numbers. */
  series: string;
  markup: Markup;
  /** Whether the first release read such a name. Those records keep their ids, whatever else is found. */
  isClassic: boolean;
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
const NUMBERED = /^(?:adr[-_ ]?)?(\d{1,14})(?:[-_. ](.*))?$/is;
const IN_SERIES =
  /^((?:[a-z][a-z\d]{0,19}[-_ ]){0,3}?)(?:m?adr((?:[-_ ][a-z]{1,20}){0,2}?)|decision|keputusan)[-_. ]{0,3}(\d{1,14})(?:[-_. ]{1,3}(.*))?$/is;
const SCAFFOLDING = /^(?:(?:m?adr|decision|record)[-_ ]){0,3}(?:(template)|index|readme|toc)$/i;
/** People also name logs `01-ads.md`, `2026-ads.md` and `2026-09-01.md`. */
const ALSO_A_LOG_NUMBER = /^(?:\d\d?|19\d\d|20\d\d)(?!\d)/;

export const fileOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');
export const markupOf = (path: string): Markup | undefined =>
  MARKUPS[/\.(md|markdown|mdx|rst|adoc|asciidoc)$/i.exec(path)?.[1]?.toLowerCase() ?? ''];

/** A file's name without its extension, or the name of a folder that is a record. */
export function readStem(stem: string): Omit<RecordName, 'folder' | 'markup'> | null {
  const [, year, , month, day, title = ''] = DATED.exec(stem) ?? [];
  const date = year ? realDate(year, month, day) : null;
  if (date) return { digits: date.replaceAll('-', ''), date, slug: title, series: '', isClassic: true };
  const [, number, slug = ''] = NUMBERED.exec(stem) ?? [];
  if (number) return { digits: number, date: null, slug, series: '', isClassic: true };
  const [, before = '', after = '', digits, rest = ''] = IN_SERIES.exec(stem) ?? [];
  const series = `${before} ${after}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return digits ? { digits, date: null, slug: rest, series: series.join('-'), isClassic: false } : null;
}

export function recordName(path: string): RecordName | null {
  const markup = markupOf(path);
  if (!markup) return null;
  const [folder, stem] = [folderOf(path), fileOf(path).replace(/\.\w+$/, '')];
  if (!/^(?:readme|_?index)$/i.test(stem)) {
    const name = readStem(stem);
    const isClassic = /\.md$/i.test(path) && !SCAFFOLDING.test(name?.slug ?? '');
    return name && { ...name, folder, markup, isClassic: name.isClassic && isClassic };
  }
  // A folder such as `2026` only groups records.
  const name = readStem(fileOf(folder));
  if (!name || (!name.date && /^(?:19|20)\d\d$/.test(name.digits))) return null;
  return { ...name, folder: folderOf(folder), markup, isClassic: false };
}

export function couldBeLogName(path: string): boolean {
  const name = recordName(path);
  if (!name || name.isClassic) return ALSO_A_LOG_NUMBER.test(fileOf(path));
  return name.markup === 'markdown' && ALSO_A_LOG_NUMBER.test(name.digits) && (!name.slug || name.digits.length === 4);
}

/** Where a record's number is its own: in its folder, among those of its series. */
export const seriesOf = ({ folder, series }: RecordName): string => (series ? `${folder}/${series}` : folder);

/** A template, or an index that has the number 0 to stand first. `0003-index` is a decision about an index. */
export function isScaffolding({ folder, slug, digits }: RecordName): boolean {
  const [isNamedSo, isTemplate] = SCAFFOLDING.exec(slug) ?? [];
  return !!isTemplate || (!!isNamedSo && Number(digits) === 0) || /^[_.]?templates?$/i.test(fileOf(folder));
}

/** A path from the repository's root for one that is written relative to a folder. Null where it leads outside. */
export function resolvePath(folder: string, relative: string): string | null {
  const steps: string[] = [];
  for (const step of `${relative.startsWith('/') ? '' : folder}/${relative}`.split('/')) {
    if (step === '..' && steps.pop() === undefined) return null;
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join('/') || '.';
}
