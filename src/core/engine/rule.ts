import type { Config } from '../config/config.ts';
import type { Inputs } from './inputs.ts';
import type { Level, Problem } from '../files/problem.ts';

/**
 * What is being checked:
 * - `change`: a pull request, a push or the work tree, against its base.
 * - `all`: every file as it stands. Old entries cannot be edited, so findings only warn.
 * - `message`: one commit message.
 * - `history`: one past commit.
 * - `write`: what a command is about to write.
 */
export type Mode = 'change' | 'all' | 'message' | 'history' | 'write';

export interface Context {
  mode: Mode;
  config: Config;
  today: string;
}

export interface Rule<Id extends string = string, Need extends keyof Inputs = keyof Inputs> {
  id: Id;
  /** Unless the config says otherwise. A rule added after a release starts as a warning. */
  level: Level;
  /** Its line in docs/rules.md. */
  about: string;
  needs: Need[];
  modes: Mode[];
  /** It keeps its level in the mode `all` too. */
  alwaysFails?: true;
  check: (inputs: Pick<Inputs, Need>, context: Context) => Iterable<Problem>;
}

export const rule = <const Id extends string, Need extends keyof Inputs>(definition: Rule<Id, Need>): Rule<Id, Need> =>
  definition;
