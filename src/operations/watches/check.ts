import { parseWatch } from '../../core/watches/grammar.ts';
import type { LookUp } from '../../core/watches/upstream.ts';
import { freshWatch, watchInForce, type Watched, type WatchSubject } from '../../core/watches/watched.ts';
import { saidBack, type SaidBack } from '../../render/watches.ts';
import type { Tree } from '../../repo/tree.ts';

const STATES: Watched['state'][] = ['met', 'unknown', 'not-met'];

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
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** How Tinjau reads a new condition, and what it finds today. Nothing for a sentence meant for people. */
export async function sayBack(tree: Tree, condition: string, since: string, today: string): Promise<SaidBack> {
  const { watch } = parseWatch(condition);
  if (!watch) return { summary: [], warnings: [] };
  const { judgeWatches } = await import('./judge.ts');
  const [judged] = await judgeWatches(tree, [{ inForce: freshWatch(condition, watch, since) }], today);
  return judged ? saidBack(watch, judged[1]) : { summary: [], warnings: [] };
}
