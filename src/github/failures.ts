import { errorMessage } from '../core/messages/errors.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import { shorten } from '../core/text/strings.ts';

interface RequestError {
  status?: number;
  response?: { headers: Record<string, string | number | undefined> };
}

/** The status of a failed request. Octokit gives 500 where no answer came. */
export const statusOf = (error: unknown): number | undefined => (error as RequestError | null)?.status;

export const headerOf = (error: unknown, name: string): string | number | undefined =>
  (error as RequestError).response?.headers[name];

/** GitHub tells a limit from a missing permission only by a header, or by its own words. */
export const isRateLimit = (error: unknown): boolean =>
  statusOf(error) === 429 || (statusOf(error) === 403 && /rate limit/i.test(String(error)));

/** A locked conversation takes no comment from a workflow, whatever its permissions. */
export const isLocked = (error: unknown): boolean =>
  [403, 422].includes(statusOf(error) ?? 0) && /\bis locked\b/i.test(String(error));

/** The cause of any failure, and its fix. `permissions` are what the token needs for the work, as a workflow grants it. */
export function explain(error: unknown, ...permissions: string[]): Message {
  const status = statusOf(error);
  if (status === undefined) return errorMessage(error);
  const said = shorten((error as Error).message.replace(/ - https:\/\/docs\.github\.com\S*/, ''), 300);
  return sentences(
    (error as RequestError).response
      ? message('github.answered', { status, said })
      : message('github.noAnswer', { said }),
    isRateLimit(error)
      ? message('github.rateLimit.fix')
      : isLocked(error)
        ? message('github.locked.fix')
        : fixFor(status, permissions),
  );
}

function fixFor(status: number, permissions: string[]): Message | false {
  if (status === 401) return message('github.badToken.fix');
  if (status === 403 || status === 404) return message('github.permissions.fix', { permissions });
  if (status === 410) return message('github.issuesOff.fix');
  return status >= 500 && message('github.runAgain');
}

/** For a request that may well find nothing: null on one of these statuses. */
export const nullOn =
  (...statuses: number[]) =>
  (error: unknown): null => {
    if (statuses.includes(statusOf(error) ?? 0)) return null;
    throw error;
  };
