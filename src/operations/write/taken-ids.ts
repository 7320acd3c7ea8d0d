import { idDispenser } from '../../core/logs/ids.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import { listBranches, otherWorkTrees } from '../../repo/branches.ts';
import { readFromDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { changesByCommit } from '../../repo/history.ts';
import { readBlobs } from '../../repo/objects.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { isPresent } from '../../repo/listing.ts';
import { commitTree, pathspecsFor, workTree } from '../../repo/tree.ts';
import { logGlobs, logPaths, type Workspace } from '../workspace.ts';
import type { Draft } from './draft.ts';

type Places = Pick<Workspace, 'repo' | 'sources'>;

const takenOf = new WeakMap<Draft, Promise<string[]>>();

/** The next id that nothing in this clone has, in the spelling of the one given. */
export async function freeId(draft: Draft, like: string, ignoredBranch?: string): Promise<string> {
  const elsewhere = takenOf.get(draft) ?? idsElsewhere(draft, ignoredBranch);
  takenOf.set(draft, elsewhere);
  const here = draft.decisions.entries.flatMap((entry) => entry.id ?? []);
  const id = idDispenser([...(await elsewhere), ...here, ...draft.newIds])(like);
  draft.newIds.push(id);
  return id;
}

/** The ids in the clone's other work trees, in the last commit, and on every branch but the one named. */
export async function idsElsewhere({ repo, sources }: Places, ignoredBranch?: string): Promise<string[]> {
  const kindOf = logFinder(sources);
  const counts = ({ ref }: { ref: string }) => !ignoredBranch || !ref.endsWith(`/${ignoredBranch}`);
  // Work trees before branches, so that an entry which is committed meanwhile is seen in one or the other.
  const others = (await otherWorkTrees(repo)).filter(counts);
  const uncommitted = await Promise.all(others.map((other) => logsOfWorkTree({ repo, sources }, other.repo)));
  const [[head], branches] = await Promise.all([resolveCommits(repo, ['HEAD']), listBranches(repo)]);
  const commits = [...new Set([head ?? [], branches.filter(counts).map(({ commit }) => commit)].flat())];
  const files = [...uncommitted.flat(), ...(await logsOfCommits({ repo, sources }, commits))];
  return [...new Set(decisionsReader()(files, kindOf).entries.flatMap(({ id }) => id ?? []))];
}

/** Git refuses to list a work tree that was moved or is another user's. Its copies of this one's logs still count. */
async function logsOfWorkTree({ repo, sources }: Places, other: Repo) {
  const paths = await logPaths(workTree(other), sources).catch(() => logPaths(workTree(repo), sources));
  return paths.flatMap((path) => readFromDisk(other, path) ?? []);
}

/** Only what differs from the first commit is listed, so that a thousand branches cost little. */
async function logsOfCommits({ repo, sources }: Places, [first, ...rest]: string[]) {
  if (!first) return [];
  const [tree, kindOf] = [commitTree(repo, first), logFinder(sources)];
  const others = rest.map((sha) => ({ sha, parents: [first] }));
  const [paths, changes] = await Promise.all([
    logPaths(tree, sources),
    changesByCommit(repo, others, pathspecsFor(logGlobs(sources))),
  ]);
  const changed = [...changes.values()].flat().filter((blob) => isPresent(blob) && kindOf(blob.path));
  const blobs = new Map(changed.map((blob) => [`${blob.oid} ${blob.path}`, blob]));
  return (await Promise.all([tree.read(paths), readBlobs(repo, [...blobs.values()])])).flat();
}
