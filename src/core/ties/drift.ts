import { isActive, type Entry } from '../logs/entry.ts';
import type { FollowUp } from '../notes/follow-ups.ts';
import { actionOf } from '../search/actions.ts';
import { keyWords } from '../search/words.ts';
import { groupBy } from '../text/collections.ts';
import { pathMatcher, type PathTest } from '../text/globs.ts';
import { namedPaths, waysToName } from './named-paths.ts';
import type { StaleCitation } from './stale.ts';

/** A sign that a decision and the code have parted ways. */
export interface Drift {
  entry: Entry;
  kind: 'cited-after-end' | 'paths-gone';
  /** The files that cite it, or what it names and is gone. */
  paths: string[];
}

export const citedAfterEnd = (stale: StaleCitation[]): Drift[] =>
  [...groupBy(stale, ({ entry }) => entry)].map(([entry, lines]) => ({
    entry,
    kind: 'cited-after-end',
    paths: [...new Set(lines.map(({ path }) => path))],
  }));

/** An active decision that names paths, none of which is there. Only history can tell whether they ever were. */
export interface Orphan {
  followUp: FollowUp;
  /** Its globs, and the paths in its text. */
  paths: string[];
}

/** A decision to remove or replace something names what is meant to go. */
const isAboutRemoval = ({ title }: Entry) => ['stop', 'replace'].includes(actionOf(keyWords(title)[0] ?? '') ?? '');

/** Gives what each decision in force names, where it names anything. */
export const namingPaths = (followUps: FollowUp[]): (Orphan & { names: string[] })[] =>
  followUps.flatMap((followUp) => {
    const { entry } = followUp;
    if (!isActive(entry) || isAboutRemoval(entry)) return [];
    const names = namedPaths(entry.text);
    const paths = entry.paths ?? names.filter((name) => /[./]/.test(name));
    return paths.length > 0 ? { followUp, paths, names: entry.paths ? [] : names } : [];
  });

export function orphansAmong(naming: ReturnType<typeof namingPaths>, files: string[], isCode: PathTest): Orphan[] {
  const present = new Set(files.filter(isCode).flatMap((path) => [...waysToName(path).keys()]));
  return naming.filter(({ followUp: { entry }, names }) =>
    entry.paths ? !files.some(pathMatcher(entry.paths)) : !names.some((name) => present.has(name)),
  );
}

/** The orphans whose paths were all deleted after they were decided, and that nobody has noted anything on since. */
export function pathsGone(orphans: Orphan[], deletedOn: Map<string, string>, files: string[]): Drift[] {
  const topFolders = new Set([...files, ...deletedOn.keys()].map((path) => /^[^/]*\//.exec(path)?.[0]));
  const deleted = [...deletedOn];
  return orphans.flatMap(({ followUp: { entry, notes }, paths }): Drift[] => {
    const lastDayOf = (name: string) => {
      const isNamed = entry.paths
        ? pathMatcher([name])
        : (path: string) => `${path}/`.startsWith(name.replace(/\/?$/, '/'));
      return deleted
        .flatMap(([path, day]) => (isNamed(path) ? day : []))
        .sort()
        .at(-1);
    };
    const days = new Map(paths.map((name) => [name, lastDayOf(name)]));
    const gone = paths.filter((name) => days.get(name));
    const goneOn = [...days.values()]
      .flatMap((day) => day ?? [])
      .sort()
      .at(-1);
    // Most of what never existed is no path at all, but one in a folder of the repository is still to be built.
    const isPlanned = (name: string) => !days.get(name) && topFolders.has(/^[^/]*\/(?=.)/.exec(name)?.[0] ?? '');
    if (!goneOn || goneOn < (entry.date ?? '') || paths.some(isPlanned)) return [];
    return notes.some(({ kind, date }) => kind === 'note' && (date ?? '') >= goneOn)
      ? []
      : [{ entry, kind: 'paths-gone', paths: gone }];
  });
}
