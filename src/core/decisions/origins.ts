import { formatOf, inOwnFormat } from '../formats/index.ts';
import { oneLine } from '../text/strings.ts';
import { groupBy } from '../text/collections.ts';
import { sameEntryWords } from './compare.ts';
import { byAge, type EverDecided, type Origin } from './change.ts';
import { isUndecided, historyKey, type Entry, type Log } from '../logs/entry.ts';

/** Adds to `origins` the wanted entries of the logs that it lacks. An origin starts when the entry is decided. */
export function noteOrigins(origins: Map<string, Origin>, logs: Log[], isWanted: (entry: Entry) => boolean): void {
  for (const inFile of logs.flatMap((log) => [...groupBy(log.entries, ({ path }) => path).values()])) {
    const entries = byAge(inFile);
    let names: string[] | undefined;
    entries.forEach((entry, n) => {
      if (!isWanted(entry)) return;
      const known = origins.get(historyKey(entry));
      if (known ? known.isFinal || !mayFollow(known.entry, entry) : isUndecided(entry)) return;
      origins.set(historyKey(entry), originOf(entry, (names ??= entries.map(nameIn)), n));
    });
  }
}

/**
 * A reason or an amendment is frozen once it is there, so an entry may not "return" to the words from before it. Links
 * and paths are taken to have followed their files, since the gate has judged them.
 */
function mayFollow(earlier: Entry, later: Entry): boolean {
  const difference = formatOf(later).difference(earlier, later);
  return !difference || !!difference.moves || !!later.living;
}

/** Of a record's versions, oldest first, the last that no rewrite led to. Undefined if it was never decided. */
export const lastSoundVersion = (versions: Entry[]): Entry | undefined =>
  versions.reduce<Entry | undefined>(
    (sound, version) =>
      (sound ? version.living === true || sameEntryWords(sound, version) : !isUndecided(version)) ? version : sound,
    undefined,
  );

/** Adds to `decided` the entries that one commit wrote as decided, and those that it renamed from such a one. */
export function noteDecided(decided: EverDecided, written: Entry[], removed: string[]): void {
  const left = removed.flatMap((path) => [...(decided.get(path)?.values() ?? [])]);
  for (const entry of written) {
    const format = formatOf(entry);
    if (isUndecided(entry) && !left.some((old) => formatOf(old) === format && format.isRecast(old, entry))) continue;
    const inFile = decided.get(entry.path) ?? new Map<string, Entry>();
    decided.set(entry.path, inFile.set(historyKey(entry), entry));
  }
}

const nameIn = ({ lastingKey, key, heading }: Entry) => lastingKey ?? key ?? heading;

/** Apart from the loop, so that an origin keeps the names of its log in memory and not the entries. */
function originOf(entry: Entry, names: string[], position: number): Origin {
  let older: Set<string> | undefined;
  return {
    entry,
    isFinal: inOwnFormat([entry]).length > 0,
    isOlder: (other) => (older ??= new Set(names.slice(0, position).map(oneLine))).has(historyKey(other)),
  };
}
