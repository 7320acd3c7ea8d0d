import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, type Repo } from './git.ts';
import { closeReader } from './object-reader.ts';
import type { Blob } from './objects.ts';
import { deepen, FETCH, isShallow, mergeBase, resolveCommits, UNSHALLOW } from './refs.ts';

const FETCH_FIX = message('remote.fetch.fix');

export const isAncestor = async (repo: Repo, older: string, newer: string): Promise<boolean> =>
  (await mergeBase(repo, older, newer)) === older;

/** The branch that is checked out, or null. */
export async function currentBranch(repo: Repo): Promise<string | null> {
  return (await git(repo, ['branch', '--show-current'])).trim() || null;
}

export const remoteDefaultBranch = async (repo: Repo): Promise<string | undefined> =>
  /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await git(repo, ['ls-remote', '--symref', 'origin', 'HEAD']))?.[1];

/** Sees to it that the clone has these commits, with their whole history. */
export async function fetchCommits(repo: Repo, commits: string[]): Promise<void> {
  await deepen(repo, commits);
  // Any other question about a commit that a partial clone lacks makes git fetch it, with all history over again.
  const present = await git(repo, [
    'rev-list',
    '--no-walk',
    '--ignore-missing',
    '--missing=allow-any',
    ...commits,
    '--',
  ]);
  const missing = commits.filter((commit) => !present.includes(commit));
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

/** The ids of those of a commit's files that a partial clone lacks. Nothing is fetched. */
export async function missingFrom(repo: Repo, commit: string): Promise<Set<string>> {
  const asked = ['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print', commit, '--'];
  return new Set(isPartial(repo) ? (await git(repo, asked)).match(/(?<=^\?)\w+/gm) : []);
}

/** A partial clone would fetch missing files one request each. If this fails, it still does. */
export async function prefetch(repo: Repo, blobs: Pick<Blob, 'oid'>[]): Promise<void> {
  const remote = blobs.length > 0 && isPartial(repo) && (await promisorOf(repo));
  if (!remote) return;
  const input = `${[...new Set(blobs.map(({ oid }) => oid))].join('\n')}\n`;
  // Negotiating would tell the server of commits, from which it concludes that their files are here.
  const settings = [...repo.settings, 'fetch.negotiationAlgorithm=noop'];
  await git({ ...repo, settings }, [...FETCH, '--filter=blob:none', '--stdin', remote], { input }).catch(
    () => undefined,
  );
}
