import { byAge, type Origin } from './change.ts';
import { isUndecided, slotOf, type Entry, type Log } from './entry.ts';

/** Adds to `origins` the wanted entries of the logs that it lacks. A record first lands when it is decided. */
export function noteOrigins(origins: Map<string, Origin>, logs: Log[], isWanted: (entry: Entry) => boolean): void {
  for (const log of logs) {
    const entries = byAge(log.entries);
    let slots: string[] | undefined;
    entries.forEach((entry, n) => {
      if (!isWanted(entry) || isUndecided(entry) || origins.has(slotOf(entry))) return;
      origins.set(slotOf(entry), originOf(entry, (slots ??= entries.map(slotOf)), n));
    });
  }
}

/** Apart from the loop, so that an origin keeps the names of its log in memory and not the entries. */
function originOf(entry: Entry, slots: string[], position: number): Origin {
  let older: Set<string> | undefined;
  return { entry, isOlder: (other) => (older ??= new Set(slots.slice(0, position))).has(slotOf(other)) };
}
