import { describeError } from '../core/errors.ts';
import { shorten } from '../core/text.ts';

interface RequestError {
  status?: number;
  response?: { headers: Record<string, string | number | undefined> };
}

/** The status of a failed request. Octokit gives 500 where no answer came. */
export const statusOf = (error: unknown): number | undefined => (error as RequestError | null)?.status;

export const headerOf = (error: unknown, name: string): string | number | undefined =>
  (error as RequestError).response?.headers[name];

/** The cause of any failure, and its fix. `permissions` are what the token needs for the work, as a workflow grants it. */
export function explain(error: unknown, ...permissions: string[]): string {
  const status = statusOf(error);
  if (status === undefined) return describeError(error);
  const said = shorten(describeError(error).replace(/ - https:\/\/docs\.github\.com\S*/, ''), 300);
  const cause = (error as RequestError).response ? `GitHub answered ${status}` : 'GitHub did not answer';
  return `${cause} (${said}). ${fixFor(status, said, permissions)}`.trim();
}

function fixFor(status: number, said: string, permissions: string[]): string {
  if (status === 429 || /rate limit/i.test(said)) return 'Run the job again once the rate limit has passed.';
  if (status === 401) return 'The input `token` is empty, wrong or has expired.';
  if (status === 403 || status === 404) return `The token needs \`${permissions.join('` and `')}\` on this repository.`;
  if (status === 410) return "Turn issues on in the repository's settings.";
  return status >= 500 ? 'Run the job again.' : '';
}

/** For a request that may well find nothing: null on one of these statuses. */
export const nullOn =
  (...statuses: number[]) =>
  (error: unknown): null => {
    if (statuses.includes(statusOf(error) ?? 0)) return null;
    throw error;
  };
