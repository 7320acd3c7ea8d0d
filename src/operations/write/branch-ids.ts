import { logSources, type Config } from '../../core/config/config.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import { git, type Repo } from '../../repo/git.ts';
import { changesByCommit } from '../../repo/history.ts';
import { readBlobs } from '../../repo/objects.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { commitTree, isPresent, pathspecsFor } from '../../repo/tree.ts';
import { logGlobs, logPaths } from '../workspace.ts';

/** The ids in the last commit and on every local and remote-tracking branch, but for the one named. */
export async function idsOnBranches(repo: Repo, config: Config, ignoredBranch?: string): Promise<string[]> {
  const [[head], refs] = await Promise.all([
    resolveCommits(repo, ['HEAD']),
    git(repo, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/remotes']),
  ]);
  const counts = (ref: string) => ref !== '' && !(ignoredBranch && ref.endsWith(`/${ignoredBranch}`));
  const tips = new Set(
    refs
      .split('\n')
      .filter(counts)
      .map((ref) => ref.slice(0, ref.indexOf(' '))),
  );
  const [start] = head ? [head] : tips;
  if (!start) return [];

  // Only what differs from one commit is listed, so that a thousand branches cost little.
  const sources = logSources(config);
  const kindOf = logFinder(sources);
  const tree = commitTree(repo, start);
  const others = [...tips].filter((sha) => sha !== start).map((sha) => ({ sha, parents: [start] }));
  const [paths, changes] = await Promise.all([
    logPaths(tree, sources),
    changesByCommit(repo, others, pathspecsFor(logGlobs(sources))),
  ]);
  const blobs = new Map(
    [...changes.values()]
      .flat()
      .filter((blob) => isPresent(blob) && kindOf(blob.path))
      .map((blob) => [blob.oid, blob]),
  );
  const files = await Promise.all([tree.read(paths), readBlobs(repo, [...blobs.values()])]);
  return [...new Set(decisionsReader()(files.flat(), kindOf).entries.flatMap(({ id }) => id ?? []))];
}
