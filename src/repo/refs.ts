import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, type Repo } from './git.ts';
import { lookUp } from './objects.ts';

/** The commit that each ref names, or null. */
export function resolveCommits(repo: Repo, refs: string[]): Promise<(string | null)[]> {
  const names = refs.map((ref) => `${ref}^{commit}`);
  return lookUp(repo, names);
}

export const unknownRef = (ref: string): UserError =>
  new UserError(message('branch.unknownRef', { ref }), message('branch.unknownRef.fix'));

/** The newest commit that the first shares with the merge of the others, or null. */
export async function mergeBase(repo: Repo, commit: string, ...others: string[]): Promise<string | null> {
  return (await git(repo, ['merge-base', commit, ...others], { tolerate: 1 })).trim() || null;
}

export const isShallow = (repo: Repo): boolean => existsSync(join(repo.commonDir, 'shallow'));

export const isAncestor = async (repo: Repo, older: string, newer: string): Promise<boolean> =>
  (await mergeBase(repo, older, newer)) === older;
