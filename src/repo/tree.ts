import { compareText } from '../core/text/collections.ts';
import type { RawFile, RepoFile } from '../core/files/files.ts';
import { pathMatcher } from '../core/text/globs.ts';
import { ADR_POINTER } from '../core/config/config.ts';
import { existsOnDisk, readFromDisk, readRawFromDisk } from './disk.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { listCommit } from './listing.ts';
import { readBlobs, readRawBlobs, type Blob } from './objects.ts';
import { prefetch } from './remote.ts';

/** One version of a repository's files: a commit, or the work tree. */
export interface Tree {
  /** Paths in order, among them all that the globs match. The caller picks. */
  candidates: (globs: readonly string[]) => Promise<string[]>;
  /** The files at paths that `candidates` gave. A path with no file is left out. */
  read: (paths: string[]) => Promise<RepoFile[]>;
  /** One such file, undecoded and not kept in memory. */
  readRaw: (path: string) => Promise<RawFile | null>;
  /** Those of such paths that git tracks. */
  tracked?: (paths: string[]) => Blob[];
  /** Where its past can be read. The work tree has no commit. */
  at?: { repo: Repo; commit: string | null };
}

/** One that git has listed. */
export interface ListedTree extends Tree {
  /** Those of its files that any check may read. */
  usualBlobs: () => Promise<Blob[]>;
}

export async function listFiles(tree: Tree, globs: readonly string[]): Promise<string[]> {
  return (await tree.candidates(globs)).filter(pathMatcher(globs));
}

export const readFiles = async (tree: Tree, globs: readonly string[]): Promise<RepoFile[]> =>
  tree.read(await listFiles(tree, globs));

/** Nearly all that Tinjau reads. Git filters by these, so that other files, however many, cost little. */
const USUAL_PATHSPECS = [
  ...[
    '*.md',
    '*.mdx',
    '*.markdown',
    '*.rst',
    '*.adoc',
    '*.asciidoc',
    '*adr/*',
    '*adrs/*',
    '*decisions/*',
    '.tinjau/*',
  ].map((glob) => `:(icase)${glob}`),
  `*${ADR_POINTER}`,
];

/** Pathspecs that cover the globs, by the plain letters that each ends with. */
export function pathspecsFor(globs: readonly string[]): string[] {
  const unusual = globs.filter((glob) => !/^!|^\.tinjau\/|\.md$/i.test(glob));
  const cover = (glob: string) => {
    const name = /[\w.-]*$/.exec(glob.slice(-100))?.[0] ?? '';
    // A name with no wildcard may be a folder.
    return /[*?]/.test(glob) ? [`:(icase)*${name}`] : [`:(icase)*${name}`, `:(icase)*${name}/*`];
  };
  return [...USUAL_PATHSPECS, ...new Set(unusual.flatMap(cover))];
}

interface Listed extends Blob {
  onDisk?: boolean;
  isNew?: boolean;
}

function treeOf(repo: Repo, commit: string | null, list: (pathspecs: string[]) => Promise<Listed[]>): ListedTree {
  const listings = new Map<string, Promise<string[]>>();
  const known = new Map<string, Listed>();
  /** What was read from git's store, which cannot change. */
  const stored = new Map<string, RepoFile>();
  const remember = (files: Listed[]) => {
    for (const file of files) known.set(file.path, file);
    return [...new Set(files.map(({ path }) => path))].sort(compareText);
  };
  const candidates = (globs: readonly string[]) => {
    const pathspecs = pathspecsFor(globs);
    const listing = listings.get(pathspecs.join()) ?? list(pathspecs).then(remember);
    listings.set(pathspecs.join(), listing);
    return listing;
  };
  return {
    at: { repo, commit },
    candidates,
    usualBlobs: async () => (await candidates([])).flatMap((path) => known.get(path) ?? []),
    tracked: (paths) => paths.flatMap((path) => known.get(path) ?? []).filter(({ isNew }) => !isNew),
    async read(paths) {
      const files = paths.flatMap((path) => known.get(path) ?? []);
      const unread = files.filter(({ path, onDisk }) => !onDisk && !stored.has(path));
      if (!commit) await prefetch(repo, unread);
      for (const file of await readBlobs(repo, unread)) stored.set(file.path, file);
      return files.flatMap(({ path }) => stored.get(path) ?? readFromDisk(repo, path) ?? []);
    },
    async readRaw(path) {
      const file = known.get(path);
      if (!file) return null;
      return file.onDisk ? readRawFromDisk(repo, path) : ((await readRawBlobs(repo, [file]))[0] ?? null);
    },
  };
}

/** In a replay, the head of one change is the base of the next. */
const lastTrees = new WeakMap<Repo, Map<string, ListedTree>>();
const TREES_KEPT = 4;

/** `commit` is a full object id, so its tree cannot change. */
export function commitTree(repo: Repo, commit: string): ListedTree {
  const kept = lastTrees.get(repo) ?? new Map<string, ListedTree>();
  const tree = kept.get(commit) ?? treeOf(repo, commit, (pathspecs) => listCommit(repo, commit, pathspecs));
  lastTrees.set(repo, new Map([...kept.set(commit, tree)].slice(-TREES_KEPT)));
  return tree;
}

/** Tracked and untracked files as they are on disk, less the ignored. What a sparse checkout lacks comes from the index. */
export function workTree(repo: Repo): ListedTree {
  return treeOf(repo, null, async (pathspecs) => {
    const output = await git(repo, [
      'ls-files',
      '-z',
      '-t',
      '--stage',
      '--others',
      '--exclude-standard',
      '--',
      ...pathspecs,
    ]);
    return splitAtNul(output).flatMap((record): Listed[] => {
      const [tag, mode = '', oid = ''] = record.split(' ', 3);
      const path = tag === '?' ? record.slice(2) : record.slice(record.indexOf('\t') + 1);
      const onDisk = existsOnDisk(repo, path);
      return onDisk || tag === 'S' ? [{ path, mode, oid, onDisk, isNew: tag === '?' }] : [];
    });
  });
}

/** The paths that differ between a commit and another, or the work tree. */
export async function changedPaths(repo: Repo, from: string, to: string | null): Promise<string[]> {
  const names = ['-z', '--name-only', '--no-renames'];
  if (to) return from === to ? [] : splitAtNul(await git(repo, ['diff-tree', '-r', ...names, from, to]));

  const [tracked, untracked] = await Promise.all([
    git(repo, ['diff', ...names, '--no-ext-diff', '--no-color', '--ignore-submodules=dirty', from, '--']),
    git(repo, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  return [...new Set([...splitAtNul(tracked), ...splitAtNul(untracked)])];
}
