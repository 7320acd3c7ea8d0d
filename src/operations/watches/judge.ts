import type { WatchInForce } from '../../core/conditions/in-force.ts';
import { factsFor, judge } from '../../core/conditions/judge.ts';
import type { LookUp } from '../../core/facts/github.ts';
import { unreadable, type Verdict } from '../../core/conditions/verdict.ts';
import type { Tree } from '../../repo/tree.ts';
import { loadSeries } from '../exports/load.ts';

/** Judges many conditions from one reading of their files. With no `since`, every period counts. */
export async function judgeWatches<Item extends { inForce: Omit<WatchInForce, 'text'> }>(
  tree: Tree,
  items: Item[],
  today: string,
  lookUp?: LookUp,
): Promise<[Item, Verdict][]> {
  const conditions = items.flatMap(({ inForce }) => inForce.compiled.condition ?? []);
  const facts = await factsFor(conditions, { today, lookUp, series: (requests) => loadSeries(tree, requests) });
  return items.map((item) => {
    const { condition, fault } = item.inForce.compiled;
    return [item, condition ? judge(condition, item.inForce, facts, today) : unreadable(fault)];
  });
}
