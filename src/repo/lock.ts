import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import type { Repo } from './git.ts';
import { errorCode, isDenied, removeClaim, takeLock, type Claim } from './lock-folder.ts';

// A writer takes two locks. The one in the git directory is shared by all work trees of a clone. A sandbox may keep
// that directory read-only, so the one in the work tree is where writers inside and outside it meet.

const WORK_TREE_LOCK = '.tinjau-lock';
const CLONE_LOCK = 'tinjau.lock';
/** In a claim on the clone's lock, the file that names its holder's work tree. */
const HOLDER = 'work-tree';
const TRIES = 3;

/** The time for which one piece of work holds the locks. */
export interface Turn {
  root: string;
  /** The claims in which to prepare files. One is absent where its place is read-only. */
  inWorkTree?: string;
  inGitDir?: string;
  hasWritten: boolean;
  isOver: boolean;
}

const turns = new AsyncLocalStorage<Turn>();

/** The writes of one process take turns among themselves, so that a busy server is one waiter and not hundreds. */
const lastInLine = new Map<string, Promise<unknown>>();

export function currentTurn(repo: Repo): Turn | undefined {
  const turn = turns.getStore();
  return turn?.root === repo.root && !turn.isOver ? turn : undefined;
}

export const readOnly = (path: string, cause: unknown): UserError =>
  new UserError(message('writing.readOnly', { path, code: errorCode(cause) }), message('writing.readOnly.fix'));

export const isReadOnly = (error: unknown): boolean =>
  error instanceof UserError && error.problem.id === 'writing.readOnly';

export const hasLostLock = ({ inWorkTree, inGitDir }: Turn): boolean =>
  [inWorkTree, inGitDir].some((claim) => claim && !existsSync(claim));

/**
 * Runs work that reads and then writes, with no other Tinjau process of this clone doing the same. Work that loses the
 * lock before its first write is run again, so it must do all its reading itself.
 */
export async function withLock<Result>(repo: Repo, work: () => Promise<Result> | Result): Promise<Result> {
  if (currentTurn(repo)) return work();
  const result = Promise.resolve(lastInLine.get(repo.commonDir)).then(() => takeTurn(repo, work, TRIES));
  lastInLine.set(
    repo.commonDir,
    result.catch(() => undefined),
  );
  return result;
}

async function takeTurn<Result>(repo: Repo, work: () => Promise<Result> | Result, tries: number): Promise<Result> {
  const turn: Turn = { root: repo.root, hasWritten: false, isOver: false };
  const claims: Claim[] = [];
  try {
    await takeBothLocks(repo, turn, claims);
    return await turns.run(turn, work);
  } catch (error) {
    // A file that vanishes is the first sign: the one who takes over empties the claim before it is gone.
    if (!hasLostLock(turn) && errorCode(error) !== 'ENOENT') throw error;
    if (turn.hasWritten || tries === 1)
      throw hasLostLock(turn) ? new UserError(message('writing.lostLock'), message('writing.lostLock.fix')) : error;
  } finally {
    turn.isOver = true;
    for (const claim of claims.reverse()) claim.release();
  }
  return takeTurn(repo, work, tries - 1);
}

async function takeBothLocks(repo: Repo, turn: Turn, claims: Claim[]): Promise<void> {
  const name = randomUUID();
  let denial: unknown;
  const take = async (...request: Parameters<typeof takeLock>) => {
    try {
      claims.push(await takeLock(...request));
      return claims.at(-1)?.folder;
    } catch (error) {
      if (!isDenied(error)) throw error;
      denial = error;
      return undefined;
    }
  };
  turn.inWorkTree = await take(join(repo.root, WORK_TREE_LOCK), name);
  // What a killed writer leaves behind must not be swept up by `git add`.
  if (turn.inWorkTree) writeFileSync(join(turn.inWorkTree, '.gitignore'), '*\n');
  turn.inGitDir = await take(join(repo.commonDir, CLONE_LOCK), name, removeWorkTreeClaim);
  if (turn.inGitDir) writeFileSync(join(turn.inGitDir, HOLDER), repo.root);
  if (claims.length === 0) throw readOnly(repo.root, denial);
}

/** A writer that loses the clone's lock loses its own work tree's too, or it could hand out an id a second time. */
function removeWorkTreeClaim(claim: string): void {
  const holder = join(claim, HOLDER);
  if (existsSync(holder)) removeClaim(join(readFileSync(holder, 'utf8'), WORK_TREE_LOCK, basename(claim)));
}
