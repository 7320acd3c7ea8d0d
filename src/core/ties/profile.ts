import { isActive, type Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { groupBy } from '../text/collections.ts';
import { namedPaths } from './named-paths.ts';

/** What a text may cite a decision by. With a `folder` it is a record: a file of its own, which links can name. */
export type Citable = Pick<Entry, 'id' | 'path' | 'folder'>;

/** What ties need to know of a decision. It is plain data, so that the agents' hook can keep it between its runs. */
export interface Profile extends Citable {
  title: string;
  /** The position of the active decision that stands for it: its own, or that of its last successor. */
  current: number | null;
  /** The globs of its `paths`. */
  declared: string[];
  /** The files and folders that its text names. Only an active decision has any. */
  named: string[];
  /** An active decision's text, or the start of a very long one. */
  text: string;
}

const MOST_OF_A_TEXT = 20_000;

/** A profile for each entry, in the same order. */
export function profilesOf(entries: Entry[]): Profile[] {
  const successors = successorFinder(entries);
  const positions = new Map(entries.map((entry, n) => [entry, n]));
  return entries.map((entry) => {
    const { id, path, folder, title, paths, text } = entry;
    const current = [entry, ...successors(entry)].find(isActive);
    return {
      id,
      path,
      folder,
      title,
      current: (current && positions.get(current)) ?? null,
      declared: paths ?? [],
      named: current === entry ? namedPaths(text) : [],
      text: current === entry ? text.slice(0, MOST_OF_A_TEXT) : '',
    };
  });
}

/** Gives the entries that followed one, nearest first. */
export function successorFinder(entries: Entry[]): (entry: Entry) => Entry[] {
  const byKey = groupBy(entries, ({ key }) => key);
  return (entry) => {
    const chain = new Set([entry]);
    for (const { supersededBy } of chain) {
      const next = supersededBy && byKey.get(idKey(supersededBy) ?? '')?.[0];
      if (next) chain.add(next);
    }
    return [...chain].slice(1);
  };
}
