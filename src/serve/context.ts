import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { Repo } from '../repo/git.ts';

/** What a server gets of the world. It runs for days, so it asks the clock at each request. */
export interface ServerContext {
  repo: Repo;
  now: () => Date;
  today: () => string;
  /** A line for the server's own log. */
  note: (message: Message) => void;
  say: Say;
}
