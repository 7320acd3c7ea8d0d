import { posix } from 'node:path';
import { isActive, type Entry } from '../logs/entry.ts';
import { message, type Message } from '../messages/message.ts';
import type { FollowUp } from '../notes/follow-ups.ts';
import { actionOf } from '../search/actions.ts';
import { keyWords } from '../search/words.ts';
import { groupBy } from '../text/collections.ts';
import { pathMatcher, type PathTest } from '../text/globs.ts';
import { isProse } from './code-files.ts';
import { namedPaths } from './named-paths.ts';
import type { StaleCitation } from './stale.ts';
import { firstFew } from './ties.ts';

/** A sign that a decision and the code have parted ways. */
export interface Drift {
  entry: Entry;
  kind: 'cited-after-end' | 'paths-gone';
  /** The files that cite it, or what it names and is gone. */
  paths: string[];
}

export const describeDrift = ({ kind, paths }: Drift): Message => message(`drift.${kind}`, firstFew(paths));

/** Those that are up for review. What cites an ended decision is mended in the code. */
export const withPathsGone = (drift: Drift[]): Drift[] => drift.filter(({ kind }) => kind === 'paths-gone');

export const citedAfterEnd = (stale: StaleCitation[]): Drift[] =>
  [...groupBy(stale, ({ entry }) => entry)].map(([entry, lines]) => ({
    entry,
    kind: 'cited-after-end',
    paths: [...new Set(lines.map(({ path }) => path))],
  }));

/** An active decision, with its globs or else the names in its text that may be paths. */
export interface Naming extends FollowUp {
  names: string[];
}

/** A decision to remove or replace something names what is meant to go. */
const isAboutRemoval = ({ title }: Entry) => ['stop', 'replace'].includes(actionOf(keyWords(title)[0] ?? '') ?? '');

/** `logs` are the paths of all decisions, which link to each other by a bare file name too. */
export function namingPaths(followUps: FollowUp[], logs: string[], isCode: PathTest): Naming[] {
  const logNames = new Set(logs.map((path) => posix.basename(path)));
  const isSubject = (name: string) => isCode(name) && !logNames.has(posix.basename(name));
  return followUps.flatMap((followUp) => {
    const { entry } = followUp;
    if (!isActive(entry) || (!entry.paths && isAboutRemoval(entry))) return [];
    const names = entry.paths ?? namedPaths(entry.text).filter(isSubject);
    return names.length > 0 ? { ...followUp, names } : [];
  });
}

/** Those of which no name fits any file or folder. Only history can tell whether one ever did. */
export function orphansAmong(naming: Naming[], files: string[]): Naming[] {
  const steps = new Set(files.flatMap((path) => path.split('/')));
  const stems = new Set([...steps].map((step) => step.replace(/\.\w+$/, '')));
  const listing = `/${files.join('/\n/')}/`;
  const leaves = new Set(files);
  const isThere = (name: string) => {
    const path = name.replace(/\/$/, '');
    // Git lists a link or a submodule, and nothing inside it.
    if (path.split('/').some((_, n, all) => leaves.has(all.slice(0, n).join('/')))) return true;
    return stems.has(path) || (path.split('/').every((step) => steps.has(step)) && listing.includes(`/${path}/`));
  };
  return naming.filter(({ entry, names }) => !(entry.paths ? files.some(pathMatcher(names)) : names.some(isThere)));
}

/** The orphans whose paths were deleted after they were decided, and that have had no note since. */
export function pathsGone(orphans: Naming[], deletedOn: Map<string, string>, files: string[]): Drift[] {
  const topFolderOf = (path: string) => /^[^/]+\/(?=.)/.exec(path)?.[0];
  const topFolders = new Set([...files, ...deletedOn.keys()].flatMap((path) => topFolderOf(path) ?? []));
  return orphans.flatMap(({ entry, notes, names }): Drift[] => {
    const daysOf = (name: string) => {
      const folder = name.replace(/\/?$/, '/');
      const isNamed = entry.paths ? pathMatcher([name]) : (path: string) => path === name || path.startsWith(folder);
      return [...deletedOn].flatMap(([path, day]) => (isNamed(path) ? day : []));
    };
    const days = new Map(names.map((name) => [name, daysOf(name)]));
    const gone = names.filter((name) => days.get(name)?.length);
    const goneOn = [...days.values()].flat().sort().at(-1);
    // Most of what never existed is no path at all, but one in a folder of the repository is still to be built.
    const isPlanned = (name: string) => !gone.includes(name) && topFolders.has(topFolderOf(name) ?? '');
    if (!goneOn || goneOn < (entry.date ?? '') || names.some(isPlanned)) return [];
    // A page that the text points to is further reading, and not what was decided on.
    if (!entry.paths && gone.every(isProse)) return [];
    const isAnswered = notes.some(({ kind, date }) => kind === 'note' && (date ?? '') >= goneOn);
    return isAnswered ? [] : [{ entry, kind: 'paths-gone', paths: gone }];
  });
}
