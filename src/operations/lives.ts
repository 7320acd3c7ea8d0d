import type { Commit } from '../core/commits/commit.ts';
import type { LogSource } from '../core/config/config.ts';
import { logFinder } from '../core/formats/claims.ts';
import { decisionsReader } from '../core/decisions/reader.ts';
import { historyKey, type Entry } from '../core/logs/entry.ts';
import { groupBy } from '../core/text/collections.ts';
import type { Repo } from '../repo/git.ts';
import { commitsTouching } from '../repo/history.ts';
import { readBlobs, type Blob } from '../repo/objects.ts';
import { isPresent } from '../repo/listing.ts';
import { logGlobs } from './workspace.ts';

interface FileVersion extends Blob {
  commit: Commit;
  /** The wanted entries that it has, once it has been read. */
  entries?: Entry[];
}

/**
 * The versions of entries that exist today, by `historyKey`, oldest first. To read every version of a growing log takes
 * quadratic time, so a few versions are sounded, and the rest are read only from the first that has such an entry.
 */
export async function livesOf(
  repo: Repo,
  range: string[],
  sources: LogSource[],
  wanted: Set<string>,
): Promise<{ entry: Entry; commit: Commit }[]> {
  const [read, kindOf] = [decisionsReader({ forHistory: true }), logFinder(sources)];
  const steps = await commitsTouching(repo, range, logGlobs(sources), (path) => kindOf(path) !== null);
  const files = steps.flatMap(({ commit, blobs }) =>
    blobs.filter(isPresent).map((blob): FileVersion => ({ ...blob, commit })),
  );
  const entriesIn = async (file: FileVersion) =>
    (file.entries ??= read(await readBlobs(repo, [file]), kindOf).entries.filter((entry) =>
      wanted.has(historyKey(entry)),
    ));
  const firstSighting = async (among: FileVersion[]) => {
    for (const file of soundings(among)) if ((await entriesIn(file)).length > 0) return files.indexOf(file);
    return null;
  };

  let start = files.length;
  for (let seen = await firstSighting(files); seen !== null; seen = await firstSighting(files.slice(0, start)))
    start = seen;
  for (const file of files.slice(start)) await entriesIn(file);
  return files.flatMap(({ entries = [], commit }) => entries.map((entry) => ({ entry, commit })));
}

/** Each file's latest versions, and ever fewer of its older ones, which find an entry from before it was lost and put back. */
function soundings(files: FileVersion[]): FileVersion[] {
  const isSounded = (back: number) => back < 4 || Number.isInteger(Math.log2(back));
  const byPath = [...groupBy(files, ({ path }) => path).values()];
  const sounded = new Set(byPath.flatMap((versions) => versions.toReversed().filter((_, back) => isSounded(back))));
  return files.filter((file) => sounded.has(file));
}
