import { retry } from '@octokit/plugin-retry';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '../core/text/remember.ts';
import { headerOf, statusOf } from './failures.ts';
import { sender } from './send.ts';

/** Replaces the waits that GitHub asks for. `retryAfterBaseValue` is the length of a second. */
export type Pacing = Pick<ThrottlingOptions, 'write' | 'notifications' | 'retryAfterBaseValue'>;

export interface Api {
  rest: Octokit['rest'];
  paginate: Octokit['paginate'];
  /** The repository, as every request names it. */
  at: { owner: string; repo: string };
  /** The person whose token this is. Null for a workflow's or an app's token. */
  login: () => Promise<string | null>;
  pause: (seconds: number) => Promise<void>;
  /** How many requests of this run have tried to write. */
  writes: () => number;
}

/** The one version that GitHub Enterprise Server has too. Tinjau reads nothing that 2026-03-10 removes. */
const API_VERSION = '2022-11-28';
const LONGEST_WAIT_SECONDS = 300;
const RETRIES = 2;
/** Sending these again would change nothing. A rate limit is waited out by the throttling plugin. */
const FINAL_STATUSES = [400, 401, 403, 404, 409, 410, 422, 429, 451];

const ignore = () => undefined;

function safeguards(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.before('request', (options) => {
    options.headers['x-github-api-version'] = API_VERSION;
    // A create that seems to have failed may have happened: see `createOnce`.
    if (options.method === 'POST') options.request = { ...options.request, retries: 0 };
  });
  octokit.hook.error('request', (error) => {
    // The throttling plugin honours retry-after only where the message has these words.
    if (headerOf(error, 'retry-after') && !error.message.includes('secondary rate'))
      error.message += ' (secondary rate limit)';
    throw error;
  });
}

export type Connection = Api['at'] & { token: string; apiUrl: string; pacing?: Pacing };

export function connect({ token, apiUrl, owner, repo, pacing }: Connection): Api {
  const secondMs = pacing?.retryAfterBaseValue ?? 1000;
  const waitsItOut = (seconds: number, _request: unknown, _octokit: unknown, tries: number) =>
    seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
  const octokit = new (Octokit.plugin(safeguards, retry, throttling))({
    auth: token || undefined,
    baseUrl: apiUrl,
    userAgent: 'tinjau',
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: { fetch: sender() },
    retry: { retries: RETRIES, retryAfterBaseValue: secondMs, doNotRetry: FINAL_STATUSES },
    throttle: { ...pacing, onRateLimit: waitsItOut, onSecondaryRateLimit: waitsItOut },
  });

  async function askLogin(): Promise<string | null> {
    // Tokens of installations, a workflow's among them, have this prefix and no user.
    if (token.startsWith('ghs_')) return null;
    try {
      return (await octokit.rest.users.getAuthenticated()).data.login;
    } catch (error) {
      if (statusOf(error) === 404 || String(error).includes('by integration')) return null;
      throw error;
    }
  }
  let writes = 0;
  octokit.hook.before('request', ({ method }) => {
    if (method !== 'GET') writes += 1;
  });
  return {
    rest: octokit.rest,
    paginate: octokit.paginate,
    at: { owner, repo },
    login: once(askLogin),
    pause: (seconds) => sleep(seconds * secondMs),
    writes: () => writes,
  };
}
