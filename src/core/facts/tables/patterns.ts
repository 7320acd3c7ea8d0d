import { posix } from 'node:path';
import { monthNumber } from '../../text/dates.ts';
import { pathMatcher } from '../../text/globs.ts';
import { sharedEnds } from '../../text/strings.ts';
import { FILE_KINDS } from './files/index.ts';
import type { Origin } from './sheets.ts';

// A pattern names files. It may go on past a workbook or an archive as past a folder: `seo/*.zip/Pages.csv`.

const ENDINGS = FILE_KINDS.flatMap(({ endings, hasParts }) => (hasParts ? endings : []));
const INTO_PARTS = new RegExp(`^(.*?\\.(?:${ENDINGS.join('|')}))/(.+)$`, 'i');

export function splitPattern(pattern: string): { files: string; parts: string | null } {
  const plain = pattern.replaceAll('\\', '/');
  const [, files = plain, parts = null] = INTO_PARTS.exec(plain) ?? [];
  return { files, parts };
}

export function originMatcher(pattern: string): (origin: Pick<Origin, 'path' | 'part'>) => boolean {
  const { files, parts } = splitPattern(pattern);
  const [isFile, isPart] = [pathMatcher([files]), parts === null ? () => true : pathMatcher([parts])];
  // A file that cannot be opened has no parts, and may have had the one that is asked for.
  return ({ path, part }) => isFile(path) && (part === '' || isPart(part));
}

/** Signs that mean something in a pattern, or would end it in a condition. */
const literal = (text: string) => text.replace(/[*?[\]{}()!+@|,`\\]/g, '?');
const endingOf = (name: string) => /\.[a-z]+$/i.exec(name)?.[0] ?? '';

/** A pattern for a name with any date, or any number of a download, in place of its own. */
export const withoutDates = (name: string): string =>
  literal(name.replace(/ ?\(\d+\)/g, '0'))
    .replace(/\p{L}+/gu, (word) => (monthNumber(word) ? '0' : word))
    .replace(/\d(?:[\d._ ?-]*\d)?/g, '*');

/** The same for each folder that has a year or is a month. The number in `client-2` is no date. */
export const foldersOf = (path: string): string[] =>
  path
    .split('/')
    .slice(0, -1)
    .map((name) => (/(?:19|20)\d\d|^\d\d?$/.test(name) || monthNumber(name) ? withoutDates(name) : literal(name)));

/** Ways to stand for a name and those that later exports will have, the widest first. */
const WIDENINGS: ((name: string) => string)[] = [
  (name) => `*${endingOf(name)}`,
  (name) => `${/^(?:\d\d?|\p{L}*)/u.exec(name)?.[0] ?? ''}*${endingOf(name)}`,
  withoutDates,
  (name) => literal(name).replace(/\d/g, '[0-9]'),
];

function covering(names: string[]): string {
  const [first = '', ...others] = new Set(names);
  if (others.length === 0) return first;
  const ends = others.map((other) => sharedEnds(first, other));
  const [prefix, suffix] = [Math.min(...ends.map((end) => end.prefix)), Math.min(...ends.map((end) => end.suffix))];
  const whole = `${first.slice(0, prefix)}*${first.slice(first.length - suffix)}`.replace(/\*+/g, '*');
  return whole.includes('[') ? '*' : whole;
}

function coveringFolders(paths: string[]): string {
  const [first = [], ...others] = paths.map(foldersOf);
  const at = (n: number) => [first, ...others].map((folders) => folders[n] ?? '');
  if (others.every(({ length }) => length === first.length)) return first.map((_, n) => `${covering(at(n))}/`).join('');
  const parting = first.findIndex((_, n) => new Set(at(n)).size > 1);
  return [...first.slice(0, parting < 0 ? undefined : parting), '**/'].join('/');
}

/** A pattern for these tables that leaves out the others, as far as their places allow. */
export function patternFor(own: Origin[], others: Origin[]): string {
  const paths = [...new Set(own.map(({ path }) => path))];
  const [folders, names] = [coveringFolders(paths), paths.map((path) => posix.basename(path))];
  // A name with no date in it stays the same from export to export, but for the ` (1)` that a browser adds.
  const isSteady = names.every((name) => name === names[0] && withoutDates(name) === literal(name));
  const withCopies = (name: string) => literal(name).replace(/(?=\.(?!json)[a-z]+$)/i, '*');
  const exact = !isSteady ? [] : paths.length === 1 ? [withCopies, literal] : [literal];
  const listed = paths.length > 1 ? `{${paths.map(literal).join(',')}}` : literal(paths[0] ?? '');
  const files = [...[...exact, ...WIDENINGS].map((widen) => folders + covering(names.map(widen))), listed];

  const parts = [...new Set(own.map(({ part }) => literal(part)))];
  const hasNeighbours = others.some(({ path, part }) => part && paths.includes(path));
  const inside = hasNeighbours ? [covering(parts), `{${parts.join(',')},}`].map((part) => `/${part}`) : [''];
  const patterns = files.flatMap((file) => inside.map((part) => file + part));
  const addresses = new Set(own.map(({ path, part }) => `${path}/${part}`));
  const apart = others.filter(({ path, part }) => !addresses.has(`${path}/${part}`));
  const fits = (pattern: string) => own.every(originMatcher(pattern)) && !apart.some(originMatcher(pattern));
  return patterns.find(fits) ?? listed;
}
