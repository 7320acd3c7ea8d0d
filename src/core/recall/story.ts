import { compareText, groupBy } from '../text/collections.ts';
import type { Commit } from '../commits/commit.ts';
import type { Memory } from '../memory/memory.ts';
import type { Message } from '../messages/message.ts';
import type { FollowUp } from '../notes/follow-ups.ts';
import type { Step } from '../worklog/tasks.ts';
import type { Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import type { StandingRule } from '../logs/standing-rules.ts';

/** An entry, with what else tells why it is there. */
export interface Version extends FollowUp {
  /** The rules that cite it. */
  rules: StandingRule[];
  /** What joins it to the path that was asked about. */
  tie?: Message;
  added?: Commit;
  ended?: Commit;
}

/** One decision. */
export interface Chapter {
  /** Its entry, then each that `keep` carried it over to. */
  versions: Version[];
  /** Later entries that cite it, outside its story. */
  citedBy: FollowUp[];
}

export interface Explanation {
  /** Each is a decision with its predecessors and successors, oldest first. */
  stories: Chapter[][];
  /** Stories that also match, and are left out. */
  more: number;
  /** Matching rules that cite no entry. */
  rules: StandingRule[];
  memories: Memory[];
  steps: (Step & { task: string })[];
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

/** A chain in runs, each of them one decision: an entry and those that `keep` carried it over to. */
export function runsOfKeeps<Link extends FollowUp>(chain: Link[]): Link[][] {
  const runs: Link[][] = [];
  for (const link of chain) {
    const run = runs.find((candidate) => candidate.at(-1)?.entry === link.keptFrom);
    if (run) run.push(link);
    else runs.push([link]);
  }
  return runs;
}
