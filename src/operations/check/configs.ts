import { CONFIG_PATH, DEFAULT_CONFIG, type Config } from '../../core/config/config.ts';
import type { Problem } from '../../core/files/problem.ts';
import { configFileIn, configFrom } from '../config.ts';
import type { Range } from './range.ts';
import { sameFile } from './versions.ts';

export interface Configs {
  /** What the change is judged by, so that a change cannot loosen its own check. */
  onBase: Config;
  afterMerge: Config;
  /** Those of the config that the change leaves. */
  problems: Problem[];
  changed: boolean;
}

/** A config that is given replaces those of both ends. */
export async function chooseConfigs({ before, after, tip, changed }: Range, given?: Config): Promise<Configs> {
  if (given) return { onBase: given, afterMerge: given, problems: [], changed: false };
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
  return {
    onBase,
    afterMerge: head.config ?? onBase,
    problems: head.problems ?? [],
    changed: edited && !head.problems && !base.problems,
  };
}
