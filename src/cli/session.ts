import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { Colours } from '../render/colours.ts';
import type { Repo } from '../repo/git.ts';

/** What a command gets of the world. Text handed to `print` must be printable already. */
export interface Session {
  /** The path of the running program. */
  program: string;
  /** The folder to work in, after `-C`. */
  directory: () => string;
  repo: () => Promise<Repo>;
  now: () => Date;
  /** What `--today` says, or else the date in UTC. */
  today: () => string;
  /** Whether `--format json` was given. */
  wantsJson: () => boolean;
  env: Record<string, string | undefined>;
  /** Whether a person is there to answer questions. */
  interactive: boolean;
  /** All of standard input. */
  input: () => Promise<string>;
  colours: Colours;
  say: Say;
  print: (text: string) => void;
  /** A line beside the result, on standard error. It is made printable. */
  note: (message: Message) => void;
  /** Replaces a passing line on standard error, where that is a terminal. An empty text clears it. */
  progress: (text: string) => void;
  exitWith: (status: number) => void;
}
