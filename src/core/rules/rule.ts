import type { Config } from '../config/config.ts';
import type { Inputs } from './inputs.ts';
import type { Level, Problem } from '../files/problem.ts';
import type { Message } from '../messages/message.ts';
import type { Fixer } from './fix.ts';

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

/**
 * What the rest of Tinjau may know of a rule, in place of its id:
 * - `appendOnly`: it guards the past, so an agent's edit, its turn and a commit are held to it.
 * - `leak`: a turn and a commit are held to it, but no single edit.
 * - `edited`: it finds old words that changed.
 * - `lost`: what it finds is no longer there.
 * - `harm`: it finds words lost or altered, which no fix may bring about.
 * - `repairable`: going back to an entry's first words would look like this, so history is asked.
 * - `style`: `init` fits it to the team's habits.
 * - `strict`: `init --strict` makes it an error.
 */
export type Tag = 'appendOnly' | 'leak' | 'edited' | 'lost' | 'harm' | 'repairable' | 'style' | 'strict';

export interface Rule<Id extends string = string, Need extends keyof Inputs = keyof Inputs> {
  id: Id;
  /** Unless the config says otherwise. A rule added after a release starts as a warning. */
  level: Level;
  /** Its line in docs/rules.md. */
  about: string;
  needs: Need[];
  modes: Mode[];
  tags?: Tag[];
  /** It keeps its level in the mode `all` too. */
  alwaysFails?: true;
  check: (inputs: Pick<Inputs, Need>, context: Context) => Iterable<Problem>;
  /** What `check --fix` does about one of its problems. */
  fix?: Fixer;
  /** What an agent whose edit was refused should do, where that is not to write a new decision. */
  instead?: Message;
}

export const rule = <const Id extends string, Need extends keyof Inputs>(definition: Rule<Id, Need>): Rule<Id, Need> =>
  definition;
