import { lines, verbatim, type Message } from './message.ts';
import { english } from './say.ts';

/** A failure that the user can mend. Front ends show the problem and the fix, never a stack trace. */
export class UserError extends Error {
  constructor(
    readonly problem: Message,
    readonly fix?: Message,
    /** The argument at fault, for front ends that answer in JSON. */
    readonly field?: string,
  ) {
    super(english(problem));
  }
}

/** Any failure as a message, with its fix on a second line. */
export function errorMessage(error: unknown): Message {
  if (error instanceof UserError) return lines(error.problem, error.fix);
  return verbatim(error instanceof Error ? error.message.trim() : String(error));
}
