import { lines, verbatim, type Message, type Text } from './messages/message.ts';
import { english } from './messages/say.ts';

/** A failure that the user can mend. Front ends show the problem and the fix, never a stack trace. */
export class UserError extends Error {
  readonly problem: Message;

  constructor(
    problem: Text,
    readonly fix?: Text,
    /** The argument at fault, for front ends that answer in JSON. */
    readonly field?: string,
  ) {
    super(english(problem));
    this.problem = typeof problem === 'string' ? verbatim(problem) : problem;
  }
}

/** Any failure as a message, with its fix on a second line. */
export function errorMessage(error: unknown): Message {
  if (error instanceof UserError) return lines(error.problem, error.fix);
  return verbatim(error instanceof Error ? error.message.trim() : String(error));
}

export const describeError = (error: unknown): string => english(errorMessage(error));
