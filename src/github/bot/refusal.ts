import { UserError } from '../../core/messages/errors.ts';

/** A comment is turned down whole, for a fault of its own. That gets a reply, and is no failure of the run. */
export class Refusal extends Error {
  constructor(readonly reason: UserError) {
    super(reason.message);
  }
}

/** Does work in which any UserError is the comment's fault. */
export async function refusing<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError ? new Refusal(error) : error;
  }
}
