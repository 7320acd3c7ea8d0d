import type { Inputs } from '../../core/rules/inputs.ts';
import { needsOf, runRules, type Run } from '../../core/check/run.ts';
import type { Finding } from '../../core/check/findings.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';

/** How to get each input. Those of rules that are off are never called. */
export type Loaders = { [Need in keyof Inputs]?: () => Inputs[Need] | Promise<Inputs[Need]> };

/** Inputs that are costly to learn and can only take findings away, such as the words that an entry first had. */
export type Excuses = (findings: Finding[]) => Promise<Partial<Inputs>>;

/** Loads what the rules need and runs them. */
export async function loadAndRun(loaders: Loaders, run: Run, excusesFor?: Excuses): Promise<Finding[]> {
  const loaded = await Promise.all([...needsOf(run)].map(async (need) => [need, await loaders[need]?.()]));
  const inputs = Object.fromEntries(loaded) as Partial<Inputs>;
  const findings = await withFormatter(() => runRules(inputs, run));
  const excuses = findings.length > 0 ? await excusesFor?.(findings) : undefined;
  if (!excuses || Object.keys(excuses).length === 0) return findings;
  return withFormatter(() => runRules({ ...inputs, ...excuses }, run));
}

export const loadMoodJudge: Loaders['judgeMood'] = async () =>
  (await import('../../core/commits/mood.ts')).whyNoCommand;
