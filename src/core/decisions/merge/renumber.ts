import { groupBy } from '../../collections.ts';
import { otherSide, type Side, type Sides } from '../../sides.ts';
import { sameEntryWords } from '../compare.ts';
import type { Entry } from '../entry.ts';
import { renameIds } from '../ids.ts';

/** From an id's key to the new id. */
export type Renames = Map<string, string>;

const byKey = (entries: Entry[]) => groupBy(entries, ({ key }) => key);
/** What stays of an entry when it, or one that it cites, gets another number. */
const gist = ({ heading, why }: Entry) => `${heading}\n${why ?? ''}`.replace(/-\d+/g, '-');

/**
 * The ids that a side has given to another entry, having moved the old holder to a fresh one. A rebase meets
 * these when an earlier step of it was resolved.
 */
export function renumberedOn(ancestor: Entry[], side: Entry[]): Renames {
  const [known, holders] = [byKey(ancestor), byKey(side)];
  const fresh = groupBy(side, (entry) => (entry.key === null || known.has(entry.key) ? null : gist(entry)));
  const renames: Renames = new Map();
  for (const [key, [old, twin]] of known) {
    const displaced = old && !twin && holders.get(key)?.every((holder) => gist(holder) !== gist(old));
    const id = displaced ? fresh.get(gist(old))?.at(-1)?.id : null;
    if (id) renames.set(key, id);
  }
  return renames;
}

/** Which side has more of its new entries on the default branch. Ours, where that does not tell. */
export function landedSide(sides: Sides<Entry[]>, onDefault: Entry[]): Side {
  const [known, landed] = [byKey(sides.ancestor), byKey(onDefault)];
  const isLanded = (entry: Entry) =>
    !known.has(entry.key ?? '') && landed.get(entry.key ?? '')?.some((twin) => sameEntryWords(twin, entry));
  return sides.theirs.filter(isLanded).length > sides.ours.filter(isLanded).length ? 'theirs' : 'ours';
}

/** Fresh ids for the entries of the side that yields, where both sides gave one id to different entries. */
export function renumberClashes(sides: Sides<Entry[]>, yielding: Side, nextId: (like: string) => string): Renames {
  const [known, rivals] = [byKey(sides.ancestor), byKey(sides[otherSide(yielding)])];
  const renames: Renames = new Map();
  for (const entry of sides[yielding]) {
    const { key, id } = entry;
    if (key === null || id === null || known.has(key) || renames.has(key)) continue;
    if (rivals.get(key)?.every((rival) => !sameEntryWords(rival, entry))) renames.set(key, nextId(id));
  }
  return renames;
}

/** Renames ids in all lines but those given, which are older than the id and so cannot mean it. */
export const renameInLines = (text: string, renames: Renames, older: ReadonlySet<string> = new Set()): string =>
  renames.size === 0 ? text : text.replace(/[^\r\n]+/g, (line) => (older.has(line) ? line : renameIds(line, renames)));
