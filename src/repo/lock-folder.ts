import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';

// A lock is a folder that holds one more, its holder's claim. The holder prepares each file in its claim and renames it
// into place from there. Taking over a lock removes the claim, so a holder that wakes up too late has nothing to rename.

/** A holder refreshes its lock. One not refreshed for this long belongs to a process that was killed or paused. */
const STALE_MS = 10_000;
const REFRESH_MS = 2000;
const ATTEMPTS = 4000;

export interface Claim {
  folder: string;
  release: () => void;
}

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';
export const isDenied = (error: unknown): boolean => ['EACCES', 'EPERM', 'EROFS'].includes(errorCode(error));

/** Runs a step that another process may get in the way of. False where it did. */
function raced(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (['EEXIST', 'ENOENT', 'ENOTEMPTY', 'EBUSY'].includes(errorCode(error))) return false;
    throw error;
  }
}

/** For a step whose failure does no harm: at worst the lock lapses. */
function quietly(step: () => void): void {
  try {
    step();
  } catch {
    // The next writer clears what is left.
  }
}

/** Waits for a lock and takes it. `beforeTakeover` is told of each stale claim that is about to be removed. */
export async function takeLock(lock: string, name: string, beforeTakeover?: (claim: string) => void): Promise<Claim> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const claim = tryLock(lock, name);
    if (claim) return claim;
    raced(() => clearIfStale(lock, beforeTakeover));
    await sleep(10 + Math.random() * 70);
  }
  throw new UserError(message('writing.busy'), message('writing.busy.fix'));
}

function tryLock(lock: string, name: string): Claim | null {
  const folder = join(lock, name);
  if (!raced(() => makeFolder(lock))) return null;
  const refresh = () => quietly(() => utimesSync(lock, new Date(), new Date()));
  const timer = setInterval(refresh, REFRESH_MS).unref();
  const release = () => {
    clearInterval(timer);
    quietly(() => removeClaim(folder));
  };
  // After a pause between the two folders, the lock may be another's by now.
  let claims: string[] = [];
  raced(() => {
    makeFolder(folder);
    claims = readdirSync(lock);
  });
  refresh();
  if (claims.length === 1 && claims[0] === name) return { folder, release };
  release();
  return null;
}

/** Removes a claim, and with it the lock unless that is another's by now. */
export function removeClaim(folder: string): void {
  if (!existsSync(folder)) return;
  rmSync(folder, { recursive: true, force: true });
  quietly(() => rmdirSync(dirname(folder)));
}

/** With the access of the folder above, so that whoever may write there can take the lock over. */
function makeFolder(folder: string): void {
  const { mode, uid, gid } = statSync(dirname(folder));
  mkdirSync(folder);
  quietly(() => chmodSync(folder, mode));
  quietly(() => chownSync(folder, uid, gid));
}

function clearIfStale(lock: string, beforeTakeover?: (claim: string) => void): void {
  // A repository's content is data: a link by the lock's name must not lead the removal elsewhere.
  if (!lstatSync(lock).isDirectory())
    throw new UserError(message('writing.lockBlocked', { path: lock }), message('writing.lockBlocked.fix'));
  // Listed before the age is read, so that a claim made since then is never among them.
  const claims = readdirSync(lock).map((name) => join(lock, name));
  if (Math.abs(Date.now() - lstatSync(lock).mtimeMs) < STALE_MS) return;
  for (const claim of claims) {
    beforeTakeover?.(claim);
    rmSync(claim, { recursive: true, force: true });
  }
  rmdirSync(lock);
}
