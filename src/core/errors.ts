/** A failure that the user can mend. Front ends show the message and the fix, never a stack trace. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly fix?: string,
    /** The argument at fault, for front ends that answer in JSON. */
    readonly field?: string,
  ) {
    super(message);
  }
}

export function describeError(error: unknown): string {
  if (error instanceof UserError && error.fix) return `${error.message}\n${error.fix}`;
  return error instanceof Error ? error.message.trim() : String(error);
}
