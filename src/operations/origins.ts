import type { LogSource } from '../core/config/config.ts';
import { byAge, identityOf, type Origin } from '../core/decisions/change.ts';
import { logFinder } from '../core/decisions/locations.ts';
import { recordsReader } from '../core/decisions/records.ts';
import type { Repo } from '../repo/git.ts';
import { revisions } from '../repo/history.ts';
import { logGlobs } from './records.ts';

/** How the wanted entries, by `identityOf`, first landed on a branch. The walk ends once all are found. */
export async function findOrigins(
  repo: Repo,
  tip: string,
  sources: LogSource[],
  wanted: Set<string>,
): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  const [read, kindOf] = [recordsReader(), logFinder(sources)];
  for await (const { written } of revisions(repo, [tip], logGlobs(sources), (path) => kindOf(path) !== null)) {
    for (const log of read(written, kindOf).logs) {
      const entries = byAge(log.entries);
      entries.forEach((entry, n) => {
        const identity = identityOf(entry);
        if (!wanted.has(identity) || origins.has(identity)) return;
        let older: Set<string> | undefined;
        origins.set(identity, {
          entry,
          isOlder: (other) => (older ??= new Set(entries.slice(0, n).map(identityOf))).has(identityOf(other)),
        });
      });
    }
    if (origins.size === wanted.size) break;
  }
  return origins;
}
