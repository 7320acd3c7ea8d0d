import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { UserError } from '../core/errors.ts';
import type { Repo } from './git.ts';

/** A holder refreshes its lock. One not refreshed for this long belongs to a process that was killed. */
const STALE_MS = 10_000;
const WAIT = { retries: 3000, minTimeout: 10, maxTimeout: 80, randomize: true };

/** Runs work that reads and then writes, with no other Tinjau process of this clone doing the same. */
export async function withLock<Result>(repo: Repo, work: () => Promise<Result> | Result): Promise<Result> {
  const lockfilePath = join(repo.commonDir, 'tinjau.lock');
  const release = await lock(repo.commonDir, { lockfilePath, stale: STALE_MS, retries: WAIT }).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      throw new UserError(
        'Another Tinjau process has been writing for minutes.',
        'Wait for it or end it, then try again.',
      );
    },
  );
  try {
    return await work();
  } finally {
    await release();
  }
}
