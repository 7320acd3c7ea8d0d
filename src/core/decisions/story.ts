import { compareText, groupBy } from '../collections.ts';
import type { Commit } from '../commits/commit.ts';
import type { Entry } from './entry.ts';
import { idKey } from './ids.ts';

/** A line of the rulebook. */
export interface StandingRule {
  path: string;
  line: number;
  text: string;
}

/** An entry, with what else tells why it is there. */
export interface Chapter {
  entry: Entry;
  rules: StandingRule[];
  added?: Commit;
  ended?: Commit;
}

export interface Explanation {
  /** Each is a decision with its predecessors and successors, oldest first. */
  stories: Chapter[][];
  /** Matching rules that cite no entry. */
  rules: StandingRule[];
  /** Stories that also match, and are left out. */
  more: number;
}

/** For each of the entries, the chain of successors that it belongs to. A chain is given once. */
export function chainsOf(found: Entry[], all: Entry[]): Entry[][] {
  const successorKey = (entry: Entry) => idKey(entry.supersededBy ?? '');
  const [byKey, bySuccessor] = [groupBy(all, ({ key }) => key), groupBy(all, successorKey)];
  const seen = new Set<Entry>();
  return found.flatMap((start) => {
    if (seen.has(start)) return [];
    const chain = [{ entry: start, step: 0 }];
    seen.add(start);
    for (const { entry, step } of chain) {
      const visit = (others: Entry[] | undefined, next: number) => {
        for (const other of (others ?? []).filter((candidate) => !seen.has(candidate))) {
          seen.add(other);
          chain.push({ entry: other, step: next });
        }
      };
      visit(bySuccessor.get(entry.key ?? ''), step - 1);
      visit(byKey.get(successorKey(entry) ?? ''), step + 1);
    }
    return [
      chain
        .sort((a, b) => a.step - b.step || compareText(a.entry.date ?? '', b.entry.date ?? ''))
        .map(({ entry }) => entry),
    ];
  });
}
