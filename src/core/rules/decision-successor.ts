import { sameStatus } from '../decisions/compare.ts';
import { displayName, partOffset, placeOf, type Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'decision-successor',
  level: 'error',
  about: 'A status names a successor that does not exist, the entry itself, or one that leads back to it.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions: { after, tip, earlier } }) {
    const changed = after.entries.filter((entry) => {
      const old = earlier.get(entry);
      return entry.supersededBy !== null && !(old && sameStatus(old, entry));
    });
    if (changed.length === 0) return;

    // A successor that the base has named since is part of what a merge gives.
    const next = new Map<string | null, string | null>();
    for (const { key, supersededBy } of [...tip.entries, ...after.entries]) {
      if (key) next.set(key, idKey(supersededBy ?? '') ?? next.get(key) ?? null);
    }
    const inCircle = keysInCircles(next);
    const complaint = ({ key, supersededBy }: Entry) => {
      const successor = idKey(supersededBy ?? '');
      if (successor === key) return 'decision.ownSuccessor';
      if (!next.has(successor)) return after.unreadable.length > 0 ? null : 'decision.noSuccessor';
      return inCircle.has(key) ? 'decision.successorCircle' : null;
    };
    for (const entry of changed) {
      const id = complaint(entry);
      if (!id) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: message(id, { name: displayName(entry), successor: entry.supersededBy ?? '' }),
        hint: formatOf(entry).advice.successor(entry),
      };
    }
  },
});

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
