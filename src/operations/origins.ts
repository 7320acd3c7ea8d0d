import type { Commit } from '../core/commits/commit.ts';
import type { LogSource } from '../core/config/config.ts';
import type { Origin } from '../core/decisions/change.ts';
import { historyKey, type Entry } from '../core/decisions/entry.ts';
import { logFinder } from '../core/decisions/locations.ts';
import { noteOrigins } from '../core/decisions/origins.ts';
import { decisionsReader } from '../core/decisions/reader.ts';
import type { Repo } from '../repo/git.ts';
import { revisions } from '../repo/history.ts';
import { logGlobs } from './workspace.ts';

/** How the wanted entries, by `historyKey`, first landed on a branch. The walk ends once all are found. */
export async function findOrigins(
  repo: Repo,
  tip: string,
  sources: LogSource[],
  wanted: Set<string>,
): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  const [read, kindOf] = [decisionsReader({ forHistory: true }), logFinder(sources)];
  for await (const { written } of revisions(
    repo,
    ['--first-parent', tip],
    logGlobs(sources),
    (path) => kindOf(path) !== null,
  )) {
    noteOrigins(origins, read(written, kindOf).logs, (entry) => wanted.has(historyKey(entry)));
    if (origins.size === wanted.size) break;
  }
  return origins;
}

/** Every version of the wanted entries, by `historyKey`, that the commits of a range wrote, oldest first. */
export async function versionsOf(
  repo: Repo,
  range: string[],
  sources: LogSource[],
  wanted: Set<string>,
): Promise<{ entry: Entry; commit: Commit }[]> {
  const versions: { entry: Entry; commit: Commit }[] = [];
  const [read, kindOf] = [decisionsReader({ forHistory: true }), logFinder(sources)];
  for await (const { commit, written } of revisions(repo, range, logGlobs(sources), (path) => kindOf(path) !== null)) {
    for (const entry of read(written, kindOf).entries)
      if (wanted.has(historyKey(entry))) versions.push({ entry, commit });
  }
  return versions;
}
