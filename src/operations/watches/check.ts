import type { LookUp } from '../../core/facts/github.ts';
import {
  BOTH_ROLES,
  watchInForce,
  type Role,
  type WatchInForce,
  type WatchSubject,
} from '../../core/conditions/in-force.ts';
import { byUrgency, type Watched } from '../../core/conditions/watched.ts';
import type { Message } from '../../core/messages/message.ts';
import { saidBack, type SaidBack } from '../../render/watches.ts';
import type { Tree } from '../../repo/tree.ts';

/** The verdicts on the subjects' watches of these roles, the most urgent first. Only `lookUp` uses the network. */
export async function checkWatches(
  tree: Tree,
  subjects: readonly WatchSubject[],
  today: string,
  lookUp?: LookUp,
  roles: Role[] = BOTH_ROLES,
): Promise<Watched[]> {
  const watches = roles.flatMap((role) =>
    subjects.flatMap((subject) => {
      const inForce = watchInForce(subject, role);
      return inForce ? [{ entry: subject.entry, inForce }] : [];
    }),
  );
  if (watches.length === 0) return [];
  const { judgeOf } = await import('./judge.ts');
  const all = watches.map(({ inForce }) => inForce);
  const { verdictOn } = await judgeOf(tree, all, today, lookUp);
  return watches.map(({ entry, inForce }) => ({ ...verdictOn(inForce), entry })).sort(byUrgency);
}

/** How Tinjau reads new watches, and what it finds today. `lacking` is of a column that their files do not have. */
export async function sayBack(
  tree: Tree,
  watches: (WatchInForce | null)[],
  today: string,
): Promise<SaidBack & { lacking?: Message }> {
  const readable = watches.flatMap((watch) => (watch?.compiled.condition ? watch : []));
  if (readable.length === 0) return { summary: [], warnings: [] };
  const { judgeOf } = await import('./judge.ts');
  const { verdictOn, lackingIn } = await judgeOf(tree, readable, today);
  const said = readable.flatMap((watch) =>
    watch.compiled.condition ? saidBack(watch.compiled.condition, verdictOn(watch)) : [],
  );
  return {
    summary: said.flatMap(({ summary }) => summary),
    warnings: said.flatMap(({ warnings }) => warnings),
    lacking: readable.map(lackingIn).find(Boolean),
  };
}
