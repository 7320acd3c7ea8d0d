import type { WatchInForce } from '../../core/conditions/in-force.ts';
import { factsFor, judge } from '../../core/conditions/judge.ts';
import { lackingColumn } from '../../core/conditions/lacking.ts';
import { movesBetween } from '../../core/conditions/moves.ts';
import type { LookUp } from '../../core/facts/github.ts';
import { unreadable } from '../../core/conditions/verdict.ts';
import { judgementOf, type Judgement } from '../../core/conditions/watched.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Tree } from '../../repo/tree.ts';
import { loadSeries } from '../exports/load.ts';
import { repositoryFiles } from './files.ts';

export interface Judge {
  /** With no `since`, every period counts. */
  verdictOn: (watch: WatchInForce) => Judgement;
  lackingIn: (watch: WatchInForce) => Message | undefined;
}

/** Reads the files of these watches, once. */
export async function judgeOf(tree: Tree, watches: WatchInForce[], today: string, lookUp?: LookUp): Promise<Judge> {
  const conditions = watches.flatMap(({ compiled }) => compiled.condition ?? []);
  const moves = watches.flatMap(({ earlier, text }) =>
    earlier.flatMap((old, n) => movesBetween(old, earlier[n + 1] ?? text)),
  );
  const facts = await factsFor(conditions, {
    today,
    lookUp,
    repository: repositoryFiles(tree, today),
    series: (requests) => loadSeries(tree, requests, moves),
  });
  return {
    verdictOn(watch) {
      const { condition, fault } = watch.compiled;
      return judgementOf(watch, condition ? judge(condition, watch, facts, today) : unreadable(fault));
    },
    lackingIn: ({ compiled: { condition } }) => condition && lackingColumn(condition, facts),
  };
}
