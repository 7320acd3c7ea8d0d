import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { sameStatus } from '../compare.ts';
import { displayName, partOffset, placeOf, type Entry } from '../entry.ts';
import { idKey } from '../ids.ts';

/** Statuses that the change sets, and that lead nowhere. */
export function successorFaults({ after, tip, earlier }: DecisionChange): Fault[] {
  const changed = after.entries.filter((entry) => {
    const old = earlier.get(entry);
    return entry.supersededBy !== null && !(old && sameStatus(old, entry));
  });
  if (changed.length === 0) return [];

  // A successor that the base has named since is part of what would land.
  const next = new Map<string | null, string | null>();
  for (const { key, supersededBy } of [...tip.entries, ...after.entries]) {
    if (key) next.set(key, idKey(supersededBy ?? '') ?? next.get(key) ?? null);
  }
  const inCircle = keysInCircles(next);
  const complaint = ({ key, supersededBy }: Entry) => {
    const successor = idKey(supersededBy ?? '');
    if (successor === key) return 'itself';
    if (!next.has(successor))
      return after.unreadable.length > 0 ? null : `${supersededBy ?? ''}, which is in no log or archive`;
    return inCircle.has(key) ? `${supersededBy ?? ''}, whose successors lead back to it` : null;
  };
  return changed.flatMap((entry): Fault[] => {
    const fault = complaint(entry);
    if (!fault) return [];
    const hint = entry.record
      ? 'Link to the newer record that replaces it, or set the status to `deprecated`.'
      : 'Name the id of the newer entry that replaces it, or set the status to `cancelled`.';
    const message = `${displayName(entry)} is superseded by ${fault}.`;
    return [{ rule: 'decision-successor', ...placeOf(entry, partOffset(entry, 'status')), message, hint }];
  });
}

function keysInCircles<Key>(next: Map<Key | null, Key | null>): Set<Key | null> {
  const [seen, circling] = [new Set<Key>(), new Set<Key | null>()];
  for (const start of next.keys()) {
    const trail: Key[] = [];
    let key = start;
    for (; key !== null && !seen.has(key); key = next.get(key) ?? null) {
      seen.add(key);
      trail.push(key);
    }
    if (key !== null && trail.includes(key)) for (const member of trail.slice(trail.indexOf(key))) circling.add(member);
  }
  return circling;
}
