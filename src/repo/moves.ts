import { isText } from '../core/files/files.ts';
import { namesIn, needsHistory, type Departure, type Move, type Whereabouts } from '../core/files/moves.ts';
import type { Repo } from './git.ts';
import { departuresBy, listCommits } from './history.ts';
import type { Tree } from './tree.ts';

/** The version in which links and paths have changed. */
export interface Head {
  tree: Tree;
  /** The commits whose history leads up to it. */
  commits: string[];
  /** Where it is no commit yet, an earlier version. */
  earlier?: Tree;
}

/** Only files with the names that the moves have are looked at, so that git compares few. */
export async function findWhereabouts(repo: Repo, head: Head, moves: Move[]): Promise<Whereabouts> {
  const names = [...new Set(moves.flatMap(namesIn))];
  const paths = [...new Set(moves.filter(needsHistory).flatMap(namesIn))];
  const pathspecs = paths.flatMap((name) => [`*${name}`, `*${name}/*`]);
  const files = await head.tree.candidates(names);
  if (paths.length === 0) return { files, departures: [] };
  const commits = await listCommits(repo, ['--topo-order', '--no-merges', ...head.commits], pathspecs);
  const shas = commits.map(({ sha }) => sha);
  const [past, pending] = await Promise.all([
    departuresBy(repo, ['diff-tree', '--stdin', '-M', '--', ...pathspecs], shas),
    head.earlier && departuresBy(repo, ['diff-index', '-M', 'HEAD', '--', ...pathspecs]),
  ]);
  const uncommitted = head.earlier
    ? await withUntrackedMoves(pending?.get('') ?? [], head.earlier, head.tree, names)
    : [];
  return { files, departures: [...past.values(), uncommitted] };
}

/** Git sees no move to a file that it does not track yet. */
async function withUntrackedMoves(left: Departure[], before: Tree, after: Tree, names: string[]): Promise<Departure[]> {
  const gone = left.flatMap(({ from, to }) => (to ? [] : from));
  if (gone.length === 0) return left;
  const had = new Set(await before.candidates(names));
  const added = (await after.candidates(names)).filter((path) => !had.has(path));
  const [old, now] = await Promise.all([before.read(gone), after.read(added)]);
  const pathOfText = new Map(now.filter(isText).map(({ text, path }) => [text, path]));
  const movedTo = new Map(old.filter(isText).map(({ text, path }) => [path, pathOfText.get(text)]));
  return left.map(({ from, to }) => ({ from, to: to ?? movedTo.get(from) ?? null }));
}
