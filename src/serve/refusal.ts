import { UserError } from '../core/messages/errors.ts';

/** A UserError with an HTTP status other than 400. */
export const withStatus = (status: number, error: UserError): UserError => Object.assign(error, { status });

export const statusOf = (error: unknown): number =>
  error instanceof UserError ? ((error as { status?: number }).status ?? 400) : 500;
