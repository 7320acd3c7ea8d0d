import { extname } from 'node:path';
import { git, splitAtNul, type Repo } from './git.ts';
import { changesByCommit, departuresBy, listCommits } from './history.ts';
import { isPresent } from './listing.ts';
import type { Blob } from './objects.ts';
import { isShallow } from './refs.ts';

/** What a commit wrote to a file. */
export interface Version {
  commit: string;
  date: string;
  /** Of two versions, also of different files, the lower is the newer. */
  age: number;
  blob: Blob;
  /** A shallow clone's history ends here, so the file may be older than it seems. */
  isCutOff: boolean;
}

/** More would not fit on a command line. */
const MOST_PATHS = 200;
const MOST_MOVES = 5;

const pathspecsOf = (paths: string[]) =>
  paths.length <= MOST_PATHS
    ? paths.map((path) => `:(literal)${path}`)
    : [...new Set(paths.map((path) => `*${extname(path)}`))];

/** The versions of each file up to a commit, the newest first. A file that was only moved keeps its past. */
export async function versionsOf(
  repo: Repo,
  tip: string,
  paths: string[],
  moves = 0,
  age = 0,
): Promise<Map<string, Version[]>> {
  const pathspecs = pathspecsOf(paths);
  const commits = await listCommits(repo, ['--topo-order', '--ignore-missing', tip], pathspecs);
  const changes = await changesByCommit(repo, commits, pathspecs);
  const versions = new Map(paths.map((path): [string, Version[]] => [path, []]));
  for (const [n, { sha, date, parents }] of commits.toReversed().entries()) {
    for (const blob of (changes.get(sha) ?? []).filter(isPresent))
      versions
        .get(blob.path)
        ?.push({ commit: sha, date, age: age + n, blob, isCutOff: parents.length === 0 && isShallow(repo) });
  }

  const births = new Set([...versions.values()].flatMap((all) => all.at(-1)?.commit ?? []));
  if (births.size === 0 || moves >= MOST_MOVES) return versions;
  for (const [commit, left] of await departuresBy(repo, ['diff-tree', '--stdin', '-M100%'], [...births])) {
    const born = left.flatMap(({ from, to }) =>
      to && versions.get(to)?.at(-1)?.commit === commit ? [[to, from] as const] : [],
    );
    if (born.length === 0) continue;
    const before = await versionsOf(
      repo,
      `${commit}^`,
      born.map(([, old]) => old),
      moves + 1,
      age + commits.length,
    );
    for (const [path, old] of born) versions.get(path)?.splice(-1, 1, ...(before.get(old) ?? []));
  }
  return versions;
}

/** Those of these tracked files that the work tree has changed. */
export const uncommitted = async (repo: Repo, paths: string[]): Promise<string[]> =>
  splitAtNul(
    await git(repo, [
      'diff',
      '-z',
      '--name-only',
      '--no-renames',
      '--no-ext-diff',
      'HEAD',
      '--',
      ...pathspecsOf(paths),
    ]),
  );
