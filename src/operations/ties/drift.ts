import { citationsOf } from '../../core/ties/citations.ts';
import { codeFinder } from '../../core/ties/code-files.ts';
import { citedAfterEnd, namingPaths, orphansAmong, pathsGone, type Drift } from '../../core/ties/drift.ts';
import { overturned, staleCitations } from '../../core/ties/stale.ts';
import { readCode } from '../../repo/code-on-disk.ts';
import { allFiles, deletionDays, filesMatching, ignoredAmong } from '../../repo/code.ts';
import type { OpenLogs } from '../list.ts';
import { notCode } from './load.ts';

/** Where the work tree's code and the decisions in scope have parted ways. What needs an answer comes first. */
export async function findDrift({ workspace, followUps, everything }: OpenLogs): Promise<Drift[]> {
  const { repo, config } = workspace;
  const entries = everything.map(({ entry }) => entry);
  const isCode = codeFinder(entries, notCode(config));

  async function gone(): Promise<Drift[]> {
    const naming = namingPaths(
      followUps.all,
      entries.map(({ path }) => path),
      isCode,
    );
    const files = naming.length > 0 ? await allFiles(repo) : [];
    const orphans = orphansAmong(naming, files);
    const drift = orphans.length > 0 ? pathsGone(orphans, await deletionDays(repo), files) : [];
    // What is ignored now has only left git: it is built, or written at run time.
    const named = drift.flatMap(({ entry, paths }) => (entry.paths ? [] : paths));
    const ignored = named.length > 0 ? await ignoredAmong(repo, named) : [];
    return drift.filter(({ paths }) => !paths.some((path) => ignored.includes(path)));
  }

  async function cited(): Promise<Drift[]> {
    const inScope = new Set(workspace.decisions.entries);
    const ended = [...overturned(entries)].filter((entry) => inScope.has(entry));
    const paths = ended.length > 0 ? await filesMatching(repo, citationsOf(ended).hint) : [];
    const stale = staleCitations(
      entries,
      paths.filter(isCode).map((path) => readCode(repo.root, path)),
    );
    return citedAfterEnd(stale.filter(({ entry }) => inScope.has(entry)));
  }

  return (await Promise.all([gone(), cited()])).flat();
}
