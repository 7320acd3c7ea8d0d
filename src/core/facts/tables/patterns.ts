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

/** Ways to stand for a name and those that later exports will have, the widest first. */
const WIDENINGS: ((name: string) => string)[] = [
  (name) => `*${endingOf(name)}`,
  (name) => `${/^(?:\d\d?|\p{L}*)/u.exec(name)?.[0] ?? ''}*${endingOf(name)}`,
  (name) =>
    literal(name.replace(/ ?\(\d+\)/g, '0'))
      .replace(/\p{L}+/gu, (word) => (monthNumber(word) ? '0' : word))
      .replace(/\d(?:[\d\W_]*\d)?/g, '*'),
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

/** A pattern for these tables that leaves out the others, as far as their places allow. */
export function patternFor(own: Origin[], others: Origin[]): string {
  const paths = [...new Set(own.map(({ path }) => path))];
  const split = paths.map((path) => path.split('/'));
  const column = (n: number) => split.map((names) => names.at(n) ?? '');
  const depth = split[0]?.length ?? 1;
  const undated = WIDENINGS[2] ?? literal;
  const folder = (names: string[]) =>
    /(?:19|20)\d\d/.test(names.join()) ? covering(names.map(undated)) : covering(names.map(literal));
  const folders = split.every(({ length }) => length === depth)
    ? Array.from({ length: depth - 1 }, (_, n) => `${folder(column(n))}/`).join('')
    : `${(split[0] ?? [])
        .slice(0, -1)
        .filter((name, n) => column(n).every((other) => other === name))
        .map((name) => `${literal(name)}/`)
        .join('')}**/`;
  const names = column(-1);
  // One name with no number in it is that of a file that is overwritten.
  const exact = new Set(names).size === 1 && undated(names[0] ?? '') === literal(names[0] ?? '') ? [literal] : [];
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
