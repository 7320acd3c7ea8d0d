import { groupBy } from '../text/collections.ts';
import { formatOf } from '../formats/index.ts';
import { inConflict } from '../markdown/conflicts.ts';
import { message, type Message } from '../messages/message.ts';
import { otherSide, winner, type Side, type Sides } from '../files/sides.ts';
import { byAge } from '../decisions/change.ts';
import { sameEntryWords, sameStatus } from '../decisions/compare.ts';
import { displayName, statusName, type Entry } from '../logs/entry.ts';
import { matchEntries } from '../decisions/match.ts';
import { aroundStatus } from '../logs/write-status.ts';

/** One entry as a merge leaves it. */
export interface MergedEntry {
  path: string;
  text: string;
  versions: Partial<Sides<Entry>>;
  /** What a person has to settle. The text then has conflict markers. */
  conflict?: Message;
}

type Versions = Partial<Sides<Entry>>;

/** Merges logs entry by entry. Gives each file's entries in their order, the target side's before the other's. */
export function mergeEntries(sides: Sides<Entry[]>, target: Side): Map<string, MergedEntry[]> {
  const versionsOf = lineUp(sides);
  const merged = new Map<Versions, MergedEntry>();
  const renamed = {
    ours: renamedLogs(versionsOf.values(), sides, 'ours'),
    theirs: renamedLogs(versionsOf.values(), sides, 'theirs'),
  };
  for (const versions of new Set(versionsOf.values())) {
    const entry = mergeOne(versions);
    if (!entry) continue;
    const follows = versions.ancestor ? undefined : (renamed.ours.get(entry.path) ?? renamed.theirs.get(entry.path));
    merged.set(versions, { ...entry, path: follows ?? entry.path });
  }

  const inFiles = (side: Side) =>
    groupBy(
      sides[side].flatMap((entry) => {
        const result = merged.get(versionsOf.get(entry) ?? {});
        const isItsFile = result && (result.path === entry.path || !result.versions.ancestor);
        return isItsFile ? [{ entry, result }] : [];
      }),
      ({ result }) => result.path,
    );
  const [first, second] = [inFiles(target), inFiles(otherSide(target))];
  return new Map(
    [...new Set([...first.keys(), ...second.keys()])].map((path) => {
      const resultOf = new Map(
        [...(first.get(path) ?? []), ...(second.get(path) ?? [])].map(({ entry, result }) => [entry, result]),
      );
      const oldestFirst = (file: typeof first) =>
        byAge((file.get(path) ?? []).map(({ entry }) => entry)).flatMap((entry) => resultOf.get(entry) ?? []);
      const entries = interleave(oldestFirst(first), oldestFirst(second));
      return [path, [...resultOf.keys()][0]?.order === 'newest-first' ? entries.toReversed() : entries];
    }),
  );
}

/** For every entry of either side, all versions of it. */
function lineUp({ ancestor, ours, theirs }: Sides<Entry[]>): Map<Entry, Versions> {
  const [onOurs, onTheirs] = [matchEntries(ancestor, ours), matchEntries(ancestor, theirs)];
  const versionsOf = new Map<Entry, Versions>(ancestor.map((entry) => [entry, { ancestor: entry }]));
  const join = (side: Side, entry: Entry, known: Entry | undefined) =>
    versionsOf.set(entry, Object.assign((known && versionsOf.get(known)) ?? {}, { [side]: entry }));
  for (const entry of ours) join('ours', entry, onOurs.earlier.get(entry));
  // Both sides may have added the same entry, as after a squash merge.
  const onBoth = matchEntries(onOurs.added, onTheirs.added).earlier;
  for (const entry of theirs) {
    const twin = onBoth.get(entry);
    join('theirs', entry, onTheirs.earlier.get(entry) ?? (twin && sameEntryWords(twin, entry) ? twin : undefined));
  }
  return versionsOf;
}

/** The logs that a side has emptied into one other log, so that the other side's new entries follow. */
function renamedLogs(all: Iterable<Versions>, sides: Sides<Entry[]>, side: Side): Map<string, string> {
  const remaining = new Set(sides[side].map(({ path }) => path));
  const renames = new Map<string, string>();
  for (const { ancestor, [side]: now } of all) {
    if (ancestor && now && ancestor.archived === now.archived && !remaining.has(ancestor.path))
      renames.set(ancestor.path, now.path);
  }
  return renames;
}

function mergeOne(versions: Versions): MergedEntry | null {
  const { ancestor, ours, theirs } = versions;
  if (!ours || !theirs) {
    const only = ours ?? theirs;
    // A deletion that got past the gate, as of a leaked secret, stands unless the other side touched the entry.
    const deleted = !only || (ancestor && sameEntryWords(ancestor, only) && sameStatus(ancestor, only));
    return deleted ? null : { versions, path: only.path, text: only.text };
  }
  // An entry that both added began active, in a log.
  const start = ancestor ?? [ours, theirs].find(({ status }) => status === 'active');
  const pick = (same: (a: Entry, b: Entry) => boolean) => {
    const side = start ? winner({ ancestor: start, ours, theirs }, same) : same(ours, theirs) ? 'ours' : null;
    return side && { ours, theirs }[side];
  };
  const [words, status] = [pick((a, b) => a.key === b.key && sameEntryWords(a, b)), pick(sameStatus)];
  const { path } = pick((a, b) => a.path === b.path) ?? (theirs.archived && !ours.archived ? theirs : ours);
  if (!words)
    return {
      versions,
      path,
      text: inConflict([ours.text], [theirs.text]).join('\n'),
      conflict: message('resolve.bothEdited', { name: displayName(ours) }),
    };
  if (status)
    return {
      versions,
      path,
      text: sameStatus(words, status) ? words.text : formatOf(words).withStatusOf(words, status),
    };
  const { above, below, line } = aroundStatus(words);
  const lineOf = ({ status: value, supersededBy }: Entry) => (value ? [line({ status: value, supersededBy })] : []);
  const conflict = message('resolve.twoStatuses', {
    name: displayName(ours),
    one: statusName(ours),
    other: statusName(theirs),
  });
  return {
    versions,
    path,
    conflict,
    text: [...above, ...inConflict(lineOf(ours), lineOf(theirs)), ...below].join('\n'),
  };
}

/** The first list with what only the second has: above the same old entry as there, or else at the end. */
function interleave(first: MergedEntry[], second: MergedEntry[]): MergedEntry[] {
  const shared = new Set(first);
  const above = new Map<MergedEntry, MergedEntry[]>();
  let waiting: MergedEntry[] = [];
  for (const entry of second) {
    if (!shared.has(entry)) {
      waiting.push(entry);
    } else if (entry.versions.ancestor?.path === entry.path && waiting.length > 0) {
      above.set(entry, waiting);
      waiting = [];
    }
  }
  return [...first.flatMap((entry) => [...(above.get(entry) ?? []), entry]), ...waiting];
}
