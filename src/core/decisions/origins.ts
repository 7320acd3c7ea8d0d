import { formatOf } from '../formats/index.ts';
import { oneLine } from '../text/strings.ts';
import { byAge, type Origin } from './change.ts';
import { isUndecided, historyKey, type Entry, type Log } from '../logs/entry.ts';

/** Adds to `origins` the wanted entries of the logs that it lacks. A record's origin starts when it is decided. */
export function noteOrigins(origins: Map<string, Origin>, logs: Log[], isWanted: (entry: Entry) => boolean): void {
  for (const log of logs) {
    const entries = byAge(log.entries);
    const { filePerEntry } = formatOf(log);
    let names: string[] | undefined;
    entries.forEach((entry, n) => {
      if (!isWanted(entry)) return;
      const known = origins.get(historyKey(entry));
      if (known ? !filePerEntry || !mayFollow(known.entry, entry) : isUndecided(entry)) return;
      // Records stand in no order.
      names ??= filePerEntry ? [] : entries.map(nameIn);
      origins.set(historyKey(entry), originOf(entry, names, n));
    });
  }
}

/** A reason or an amendment is frozen once it is there, so a record may not "return" to the words from before it. */
function mayFollow(earlier: Entry, later: Entry): boolean {
  const difference = formatOf(later).difference(earlier, later);
  return !difference || !!difference.advisory || !!later.living;
}

/** Of a record's versions, oldest first, the last that no rewrite led to. Undefined if it was never decided. */
export const lastSoundVersion = (versions: Entry[]): Entry | undefined =>
  versions.reduce<Entry | undefined>(
    (sound, version) => ((sound ? mayFollow(sound, version) : !isUndecided(version)) ? version : sound),
    undefined,
  );

/** Adds to `decided` the records that one commit wrote as decided, and those that it renamed from such a one. */
export function noteDecided(decided: Map<string, Entry>, written: Entry[], removed: string[]): void {
  const left = removed.flatMap((path) => decided.get(path) ?? []);
  for (const entry of written) {
    if (entry.record && (!isUndecided(entry) || left.some((old) => mayBeRenamed(old, entry))))
      decided.set(entry.path, entry);
  }
}

const mayBeRenamed = (old: Entry, now: Entry) =>
  old.title === now.title || (!!old.record?.slug && old.record.slug === now.record?.slug);

const nameIn = ({ key, heading }: Entry) => key ?? heading;

/** Apart from the loop, so that an origin keeps the names of its log in memory and not the entries. */
function originOf(entry: Entry, names: string[], position: number): Origin {
  let older: Set<string> | undefined;
  return {
    entry,
    isOlder: (other) => (older ??= new Set(names.slice(0, position).map(oneLine))).has(historyKey(other)),
  };
}
