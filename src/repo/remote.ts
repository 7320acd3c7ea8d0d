import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { asLines, git, type Repo } from './git.ts';
import { closeReader } from './object-reader.ts';
import type { Blob } from './objects.ts';
import { isShallow, resolveCommits } from './refs.ts';

const FETCH_FIX = message('remote.fetch.fix');

/** The remote that history comes from: origin, else upstream, else the first. */
export async function mainRemote(repo: Repo): Promise<string | null> {
  const remotes = (await git(repo, ['remote'])).split('\n').filter(Boolean);
  return ['origin', 'upstream'].find((name) => remotes.includes(name)) ?? remotes[0] ?? null;
}

/** The default branch that a remote names, and its tip. Nothing is fetched. */
export async function remoteHead(repo: Repo, remote: string): Promise<{ name: string; commit: string } | null> {
  const answer = await git(repo, ['ls-remote', '--symref', remote, 'HEAD']).catch(() => '');
  const [, name, commit] = /^ref: refs\/heads\/(.+)\tHEAD\n(\w+)\tHEAD$/m.exec(answer) ?? [];
  return name && commit ? { name, commit } : null;
}

export const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  // With `fetch.pruneTags`, a fetch would delete the tags that were never pushed.
  '--no-prune',
  '--no-prune-tags',
  '--no-recurse-submodules',
  '--no-auto-gc',
  '--no-write-fetch-head',
];
const UNSHALLOW = ['--unshallow', '--filter=blob:none'];

/**
 * Gives a shallow clone its whole history, since commit lists and merge bases are silently wrong without it.
 * Old files are left out, and git fetches those that are read.
 */
export async function deepen(repo: Repo, commits: string[]): Promise<void> {
  if (!isShallow(repo)) return;
  const remote = (await mainRemote(repo)) ?? 'origin';
  const fetchAll = [...FETCH, ...UNSHALLOW, remote];
  const cause = await git(repo, [...fetchAll, ...commits])
    // A commit made here is unknown to the remote, whose branches lead to the same history.
    .catch(() => git(repo, fetchAll))
    .then(() => (isShallow(repo) ? message('branch.remoteIsShallow') : null), errorMessage);
  closeReader(repo);
  if (cause) throw new UserError(message('branch.shallow', { remote, cause }), message('branch.shallow.fix'));
}

/** Those of some objects that the clone lacks. Any other question about one makes a partial clone fetch it. */
async function lacking(repo: Repo, oids: string[]): Promise<string[]> {
  const asked = ['--objects', '--filter=tree:0', '--no-walk', '--ignore-missing', '--missing=allow-any', '--stdin'];
  const present = new Set((await git(repo, ['rev-list', ...asked], { input: asLines(oids) })).split(/\s+/));
  return [...new Set(oids)].filter((oid) => !present.has(oid));
}

/** Sees to it that the clone has these commits, with their whole history. */
export async function fetchCommits(repo: Repo, commits: string[]): Promise<void> {
  await deepen(repo, commits);
  const missing = await lacking(repo, commits);
  if (missing.length === 0) return;
  await git(repo, [...FETCH, 'origin', ...missing]).catch((error: unknown) => {
    throw new UserError(message('remote.notFetched', { commits: missing, cause: errorMessage(error) }), FETCH_FIX);
  });
}

/** The tips of origin's branches that have these names or match these patterns, by name. Nothing is fetched. */
export async function remoteBranches(repo: Repo, patterns: string[]): Promise<Map<string, string>> {
  const refs = patterns.map((pattern) => `refs/heads/${pattern}`);
  const listing = await git(repo, ['ls-remote', 'origin', ...refs]).catch((error: unknown) => {
    throw new UserError(message('remote.notListed', { cause: errorMessage(error) }), FETCH_FIX);
  });
  return new Map([...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, tip = '', name = '']) => [name, tip]));
}

/** Where these branches stand on origin now: null for one that it lacks. */
export async function remoteTips(repo: Repo, branches: string[]): Promise<(string | null)[]> {
  const tips = await remoteBranches(repo, branches);
  return branches.map((branch) => tips.get(branch) ?? null);
}

/** The remote from which a partial clone gets the files that it lacks, where that is known without asking git. */
const promisors = new WeakMap<Repo, string>();

/** The tip that a branch has on origin now, fetched with its history and with these commits in one request. */
export async function fetchBranch(repo: Repo, branch: string, commits: string[] = []): Promise<string> {
  const wasShallow = isShallow(repo);
  const options = [...(wasShallow ? UNSHALLOW : []), '--write-fetch-head', '--refmap='];
  const fetched = await git(repo, [...FETCH, ...options, 'origin', `refs/heads/${branch}`, ...commits]).then(
    () => !isShallow(repo),
    () => false,
  );
  if (wasShallow) closeReader(repo);
  if (wasShallow && fetched) promisors.set(repo, 'origin');
  // Step by step, a failure names its cause.
  const [tip] = await (fetched ? resolveCommits(repo, ['FETCH_HEAD']) : remoteTips(repo, [branch]));
  if (!tip) throw new UserError(message('remote.noBranch', { branch }), message('remote.noBranch.fix'));
  if (!fetched) await fetchCommits(repo, [tip, ...commits]);
  return tip;
}

export function isPartial({ commonDir }: Repo): boolean {
  const packs = join(commonDir, 'objects/pack');
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
}

async function promisorOf(repo: Repo): Promise<string | undefined> {
  const asked = ['config', '--type=bool', '--get-regexp', '^remote\\..*\\.promisor$'];
  return promisors.get(repo) ?? /^remote\.(.+)\.promisor true$/m.exec(await git(repo, asked, { tolerate: 1 }))?.[1];
}

/** A partial clone would fetch missing files one request each. If this fails, it still does. */
export async function prefetch(repo: Repo, blobs: Pick<Blob, 'oid'>[]): Promise<void> {
  if (blobs.length === 0 || !isPartial(repo)) return;
  // The server refuses the whole request for one file that was committed here, and sends again what the clone has.
  const missing = await lacking(
    repo,
    blobs.map(({ oid }) => oid),
  );
  const remote = missing.length > 0 && (await promisorOf(repo));
  if (!remote) return;
  // Negotiating would tell the server of commits, from which it concludes that their files are here.
  const settings = [...repo.settings, 'fetch.negotiationAlgorithm=noop'];
  const asked = [...FETCH, '--filter=blob:none', '--stdin', remote];
  await git({ ...repo, settings }, asked, { input: asLines(missing) }).catch(() => undefined);
}
