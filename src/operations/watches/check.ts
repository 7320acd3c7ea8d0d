import { compile } from '../../core/conditions/compile.ts';
import type { LookUp } from '../../core/facts/github.ts';
import { watchInForce, type Watched, type WatchSubject } from '../../core/conditions/in-force.ts';
import { byState } from '../../core/conditions/verdict.ts';
import { saidBack, type SaidBack } from '../../render/watches.ts';
import type { Tree } from '../../repo/tree.ts';

/** The verdicts on the subjects that have a watch: met first, then unknown. Only `lookUp` uses the network. */
export async function checkWatches(
  tree: Tree,
  subjects: readonly WatchSubject[],
  today: string,
  lookUp?: LookUp,
): Promise<Watched[]> {
  const watches = subjects.flatMap((subject) => {
    const inForce = watchInForce(subject);
    return inForce ? [{ entry: subject.entry, inForce }] : [];
  });
  if (watches.length === 0) return [];
  const { judgeWatches } = await import('./judge.ts');
  return (await judgeWatches(tree, watches, today, lookUp))
    .map(([{ entry, inForce }, verdict]) => ({ entry, text: inForce.text, ...verdict }))
    .sort(byState);
}

/** How Tinjau reads a new condition, and what it finds today. Nothing for a sentence meant for people. */
export async function sayBack(tree: Tree, condition: string, since: string, today: string): Promise<SaidBack> {
  const compiled = compile(condition);
  if (!compiled.condition) return { summary: [], warnings: [] };
  const { judgeWatches } = await import('./judge.ts');
  const [judged] = await judgeWatches(tree, [{ inForce: { compiled, since, answer: null, reviewed: null } }], today);
  return judged ? saidBack(compiled.condition, judged[1]) : { summary: [], warnings: [] };
}
