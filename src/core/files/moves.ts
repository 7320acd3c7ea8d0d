import { posix } from 'node:path';

/** A link or a path in a text that has changed. It overwrites nothing if it only follows its file. */
export interface Move {
  from: string;
  /** Null for a link that became its own words. */
  to: string | null;
  /** For a link, the folders that its two targets start from. */
  folders: { from: string; to: string } | null;
}

/** A file that left its path, for another or for good. */
export interface Departure {
  from: string;
  to: string | null;
}

/** What a repository shows of the files that some moves name. */
export interface Whereabouts {
  /** Those that the later version has. */
  files: string[];
  /** For each commit, oldest first, those that left. */
  departures: Departure[][];
}

const IN_REPOSITORY = /^https?:\/\/.*?\/(?:blob|tree)\/[^/]+\//;
const DOCUMENT = /(?:\/(?:readme|_?index))?\.(?:md|mdx|markdown|rst|adoc|asciidoc|html)$/i;
const isAddress = (target: string) => /^(?:[a-z][\w+.-]*:|\/\/)/i.test(target);
const pathOf = (target: string) => target.replace(/[#?].*/, '').replaceAll('%20', ' ');
const bare = (path: string) => path.replace(/^(?:\.{0,2}\/)+|\/$/g, '');

/** The last names of the files or folders that a move is about. */
export const namesIn = ({ from, to }: Move): string[] =>
  [from, to ?? ''].map((one) => posix.basename(bare(pathOf(one)))).filter((name) => /\w/.test(name));

/** A link's own file is enough to tell by. A path is one of the words, so it takes a move that git has seen. */
export const needsHistory = ({ from, folders }: Move): boolean => !folders || isAddress(from);

export function followsFile(move: Move, whereabouts: Whereabouts): boolean {
  const { from, to, folders } = move;
  if (!folders) return to !== null && wasMoved(bare(from), bare(to), whereabouts);
  if (isAddress(from)) {
    const [start] = IN_REPOSITORY.exec(from) ?? [];
    const inside = (address: string) => bare(pathOf(address.slice(start?.length)));
    return !!start && !!to?.startsWith(start) && wasMoved(inside(from), inside(to), whereabouts);
  }
  const old = filesAt(folders.from, from, whereabouts);
  if (to === null) return old.length === 0;
  // The address of an old commit shows the file as it was.
  if (isAddress(to)) return old.length === 0 && pathOf(to).endsWith(`/${bare(pathOf(from))}`);
  const now = filesAt(folders.to, to, whereabouts);
  const staysAtPlace = old.length === 0 || /#.*/.exec(from)?.[0] === /#.*/.exec(to)?.[0];
  return now.length > 0 && old.every((file) => now.includes(file)) && staysAtPlace;
}

/** What a link may lead to. A site has its own root and extensions, and a numbered record may have been renamed. */
function filesAt(folder: string, target: string, { files }: Whereabouts): string[] {
  const written = pathOf(target);
  const stem = (path: string) => `/${path.replace(DOCUMENT, '')}/`;
  const wanted = stem(bare(written.startsWith('/') ? written : posix.join(folder, written)));
  const isOutside = posix.join(folder, written).startsWith('../');
  const exact = files.filter((file) => !isOutside && (`/${file}/`.startsWith(wanted) || stem(file) === wanted));
  if (exact.length > 0) return exact;
  const isOfSite = written.startsWith('/') || !/\.(?!html)\w+$/.test(written);
  const number = /^.*\/\D{0,20}\d{3,5}[-_]/.exec(wanted)?.[0];
  return files.filter(
    (file) => (isOfSite && stem(file).endsWith(stem(bare(written)))) || (!!number && stem(file).startsWith(number)),
  );
}

/** Either may be the end of a longer path, or a folder. Most files that last left the one must have come to the other. */
function wasMoved(from: string, to: string, { files, departures }: Whereabouts): boolean {
  const below = (path: string, part: string) => `/${path}/`.split(`/${part}/`).slice(1).at(-1);
  const last = departures.findLastIndex((left) => left.some((one) => below(one.from, from) !== undefined));
  const left = (departures[last] ?? []).filter((one) => below(one.from, from) !== undefined);
  // Where it is still there, the words about it are still true.
  const places = new Set(
    left.map((one) => `/${one.from}/`.slice(0, -(below(one.from, from)?.length ?? 0) || undefined)),
  );
  if (files.some((file) => [...places].some((place) => `/${file}/`.startsWith(place)))) return false;
  const arrived = left.filter((one) => {
    const now = departures.slice(last + 1).reduce(onwards, one.to);
    return now !== null && files.includes(now) && below(now, to) === below(one.from, from);
  });
  return arrived.length * 2 > left.length;
}

const onwards = (path: string | null, left: Departure[]): string | null => {
  const next = left.find(({ from }) => from === path);
  return next ? next.to : path;
};
