import { oneLine } from '../text.ts';
import { byAge, type Origin } from './change.ts';
import { isUndecided, historyKey, type Entry, type Log } from './entry.ts';

/** Adds to `origins` the wanted entries of the logs that it lacks. A record first lands when it is decided. */
export function noteOrigins(origins: Map<string, Origin>, logs: Log[], isWanted: (entry: Entry) => boolean): void {
  for (const log of logs) {
    const entries = byAge(log.entries);
    let names: string[] | undefined;
    entries.forEach((entry, n) => {
      if (!isWanted(entry) || isUndecided(entry) || origins.has(historyKey(entry))) return;
      // Records stand in no order.
      names ??= entry.record ? [] : entries.map(nameIn);
      origins.set(historyKey(entry), originOf(entry, names, n));
    });
  }
}

const nameIn = ({ key, heading }: Entry) => key ?? heading;

/** Apart from the loop, so that an origin keeps the names of its log in memory and not the entries. */
function originOf(entry: Entry, names: string[], position: number): Origin {
  let older: Set<string> | undefined;
  return {
    entry,
    isOlder: (other) => (older ??= new Set(names.slice(0, position).map(oneLine))).has(historyKey(other)),
  };
}
