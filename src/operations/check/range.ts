import type { Commit } from '../../core/commits/commit.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { existsInGitDir } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import type { Blob } from '../../repo/objects.ts';
import { resolveWithDefaultBranch } from '../../repo/default-branch.ts';
import { mergeBase, resolveCommits, unknownRef } from '../../repo/refs.ts';
import { deepen, isPartial, prefetch } from '../../repo/remote.ts';
import { changedPaths, commitTree, workTree, type Tree } from '../../repo/tree.ts';

export interface RangeRequest {
  /** The default branch, unless given. Null compares with nothing, as for a branch's first push. */
  base?: string | null;
  /** The work tree, unless given. */
  head?: string;
  /** Compare the two ends themselves, not the head with the merge base, so that what a force push drops is seen. */
  direct?: boolean;
  /** A commit that merges the two, where there is one already. */
  merged?: string;
  /** Fetch nothing, though the clone is shallow. */
  offline?: boolean;
}

/** The versions that a check compares. `tip` is `before` itself unless the base has moved on. */
export interface Range {
  repo: Repo;
  before: Tree;
  after: Tree;
  tip: Tree;
  merged: Tree | null;
  tipCommit: string | null;
  /** The ids of `before` and `after`. The work tree has none. */
  ends: [string, string | null];
  commits: Commit[];
  changed: string[];
  /** The paths that differ from the last commit, where the head is the work tree. */
  uncommitted: () => Promise<string[]>;
}

export async function openRange(repo: Repo, request: RangeRequest): Promise<Range> {
  const { tip, heads } = await resolveEnds(repo, request);
  const [head] = heads;
  const sameCommit = heads.every((commit) => commit === tip);
  if (!sameCommit && !request.offline) await deepen(repo, tip ? [tip, ...heads] : heads);
  const commits = sameCommit ? [] : await listCommits(repo, [...heads, ...(tip ? [`^${tip}`] : [])]);
  const startsAtTip = !tip || request.direct || sameCommit || commits.some(({ parents }) => parents.includes(tip));
  const start =
    (startsAtTip ? tip : (soleFork(commits, heads) ?? (await requireMergeBase(repo, tip, heads)))) ?? repo.emptyTree;
  const end = request.head === undefined ? null : (head ?? null);

  const before = commitTree(repo, start);
  const after = end ? commitTree(repo, end) : workTree(repo);
  const moved = tip !== null && tip !== start;
  const atTip = moved ? commitTree(repo, tip) : before;
  const merged = moved && request.merged ? commitTree(repo, request.merged) : null;
  const [changed, ...versions] = await Promise.all([
    changedPaths(repo, start, end),
    ...[before, after, atTip, merged ?? atTip].map((tree) => tree.usualBlobs()),
  ]);
  if (!request.offline && isPartial(repo)) await prefetch(repo, mayBeMissing(repo, versions));
  return {
    repo,
    before,
    after,
    tip: atTip,
    merged,
    tipCommit: tip,
    ends: [start, end],
    commits,
    changed,
    uncommitted: async () => (end ? [] : changedPaths(repo, head ?? repo.emptyTree, null)),
  };
}

/** Where all of a branch's commits grow from one commit of the base, that is the merge base, and git need not be asked. */
function soleFork(commits: Commit[], heads: string[]): string | undefined {
  const own = new Set(commits.map(({ sha }) => sha));
  const forks = new Set([...heads, ...commits.flatMap(({ parents }) => parents)].filter((sha) => !own.has(sha)));
  return forks.size === 1 ? [...forks][0] : undefined;
}

/** Unless its checkout is sparse, a clone has the files that all versions share. */
function mayBeMissing(repo: Repo, versions: Blob[][]): Blob[] {
  const isSparse = existsInGitDir(repo, 'info/sparse-checkout');
  const oids = versions.map((blobs) => new Set(blobs.map(({ oid }) => oid)));
  const isHere = (oid: string) => !isSparse && oids.every((version) => version.has(oid));
  // A file that git does not track has no id.
  return versions.flat().filter(({ oid }) => /^[\da-f]{40,}$/.test(oid) && !isHere(oid));
}

/** A change in a branch's own past, whose commits and changed paths are known already. */
export function pastRange(
  repo: Repo,
  { base, head, ...known }: Pick<Range, 'commits' | 'changed'> & { base: string; head: string },
): Range {
  const [before, after] = [commitTree(repo, base), commitTree(repo, head)];
  return {
    repo,
    before,
    after,
    tip: before,
    merged: null,
    tipCommit: base,
    ends: [base, head],
    ...known,
    uncommitted: () => Promise.resolve([]),
  };
}

/** In the middle of a merge, the work tree has two heads. */
async function resolveEnds(repo: Repo, { base, head }: RangeRequest): Promise<{ tip: string | null; heads: string[] }> {
  const [tip = null, headCommit, mergeHead] = await resolveWithBase(repo, base, [head ?? 'HEAD', 'MERGE_HEAD']);
  if (head !== undefined && !headCommit) throw unknownRef(head);
  if (typeof base === 'string' && !tip) throw unknownRef(base);
  // A repository with no commits has no base, and all in it is new.
  if (!headCommit) return { tip: base ? tip : null, heads: [] };
  if (base === undefined && !tip) {
    throw new UserError(message('check.noBase'), message('check.noBase.fix'));
  }
  return { tip, heads: head === undefined && mergeHead ? [headCommit, mergeHead] : [headCommit] };
}

/** The base's commit, then those of the refs. */
async function resolveWithBase(repo: Repo, base: RangeRequest['base'], refs: string[]): Promise<(string | null)[]> {
  if (base === undefined) return resolveWithDefaultBranch(repo, refs);
  return base === null ? [null, ...(await resolveCommits(repo, refs))] : resolveCommits(repo, [base, ...refs]);
}

async function requireMergeBase(repo: Repo, tip: string, heads: string[]): Promise<string> {
  const commit = await mergeBase(repo, tip, ...heads);
  if (commit) return commit;
  throw new UserError(message('check.unrelated'), message('check.unrelated.fix'));
}
