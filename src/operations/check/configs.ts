import { CONFIG_PATH, DEFAULT_CONFIG, type Config, type ConfigProblem } from '../../core/config/config.ts';
import type { Fault } from '../../core/findings.ts';
import { configFileIn, configFrom } from '../config.ts';
import type { Range } from './range.ts';
import { sameFile } from './versions.ts';

export interface Configs {
  /** What the change is judged by: the base's, so that a change cannot loosen its own check. */
  onBase: Config;
  /** What holds once the change has landed. */
  afterMerge: Config;
  faults: Fault[];
}

export const invalidConfigFaults = (problems: ConfigProblem[] = []): Fault[] =>
  problems.map((problem) => ({ rule: 'config-invalid', path: CONFIG_PATH, ...problem }));

export async function chooseConfigs({ before, after, tip, changed }: Range): Promise<Configs> {
  const touched = changed.includes(CONFIG_PATH);
  const [atTip, atHead, atStart] = await Promise.all([
    configFileIn(tip),
    touched ? configFileIn(after) : undefined,
    touched && tip !== before ? configFileIn(before) : undefined,
  ]);
  const base = await configFrom(atTip);
  const edited = touched && !sameFile(atHead, atTip) && (tip === before || !sameFile(atHead, atStart));
  const head = edited ? await configFrom(atHead) : base;
  const onBase = base.config ?? head.config ?? DEFAULT_CONFIG;

  const faults = invalidConfigFaults(head.problems);
  if (edited && head.config && base.config) {
    const hint = "It takes effect once merged: this check goes by the base's.";
    faults.push({ rule: 'config-changed', path: CONFIG_PATH, message: 'The config changed.', hint });
  }
  return { onBase, afterMerge: head.config ?? onBase, faults };
}
