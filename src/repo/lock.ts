import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { UserError } from '../core/errors.ts';
import type { Repo } from './git.ts';

/** A holder refreshes its lock. One not refreshed for this long belongs to a process that was killed. */
const STALE_MS = 10_000;
const REFRESH_MS = 2000;
const NEVER_MS = 1e9;
const ATTEMPTS = 4000;

/** The writes of one process take turns among themselves, so that a busy server is one waiter and not hundreds. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs work that reads and then writes, with no other Tinjau process of this clone doing the same. */
export function withLock<Result>(repo: Repo, work: () => Promise<Result> | Result): Promise<Result> {
  const turn = lastTurn.then(async () => {
    const release = await acquire(join(repo.commonDir, 'tinjau.lock'));
    try {
      return await work();
    } finally {
      await release();
    }
  });
  lastTurn = turn.catch(() => undefined);
  return turn;
}

const tryLock = (path: string, stale: number) =>
  lock(path, { lockfilePath: path, realpath: false, stale, update: REFRESH_MS }).catch((error: unknown) => {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['EACCES', 'EPERM', 'EROFS'].includes(code))
      throw new Error(
        `The lock ${path} cannot be made (${code}). Allow writes to the git directory, in a sandbox too.`,
      );
    if (code !== 'ELOCKED') throw error;
  });

const isStale = (path: string) =>
  (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < Date.now() - STALE_MS;

async function acquire(path: string): Promise<() => Promise<void>> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const release = await tryLock(path, NEVER_MS);
    if (release) return release;
    if (isStale(path)) await clearStale(path);
    await sleep(10 + Math.random() * 70);
  }
  throw new UserError('Another Tinjau process has been writing for minutes.', 'Wait for it or end it, then try again.');
}

/** One waiter at a time: left to the library, a second can remove the lock that the first has just taken. */
async function clearStale(path: string): Promise<void> {
  const release = await tryLock(`${path}-clearing`, STALE_MS);
  if (!release) return;
  if (isStale(path)) rmSync(path, { recursive: true, force: true });
  await release();
}
