import { english, type Say } from '../core/messages/say.ts';
import { resolve } from 'node:path';
import { dateAt, isDate } from '../core/dates.ts';
import { UserError } from '../core/errors.ts';
import { quoted } from '../core/text.ts';
import { openRepo, type Repo } from '../repo/git.ts';
import type { Api, Pacing } from './client.ts';
import type { Runner } from './runner.ts';

/** All that the Action takes from the world. */
export interface Setting {
  event: { name: string; payload: object; ref: string; sha?: string; repository: string };
  workspace: string;
  serverUrl: string;
  apiUrl: string;
  now: Date;
  runner: Runner;
  pacing?: Pacing;
}

/** One run of the Action, with its inputs read. */
export interface Job extends Pick<Setting, 'event' | 'now' | 'runner'> {
  repo: Repo;
  /** The repository's page. */
  webUrl: string;
  /** Whether the repository is another than the one whose workflow this is. */
  foreign: boolean;
  today: string;
  say: Say;
  comments: boolean;
  dryRun: boolean;
  api: () => Promise<Api>;
  warn: (message: string) => void;
}

export async function openJob({ event, workspace, serverUrl, apiUrl, now, runner, pacing }: Setting): Promise<Job> {
  const token = runner.input('token');
  const settings = token ? authorise(serverUrl, token, runner) : [];
  const repository = runner.input('repository') || event.repository;
  const [, owner, name] = /^([\w-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !name) throw badInput('repository', repository, 'OWNER/NAME');
  const today = runner.input('today') || dateAt(now.getTime());
  if (!isDate(today)) throw badInput('today', today, 'a date such as 2027-01-15');

  let api: Promise<Api> | undefined;
  return {
    event,
    now,
    runner,
    today,
    say: english,
    comments: readFlag(runner, 'comment') ?? true,
    dryRun: readFlag(runner, 'dry-run') ?? false,
    repo: await openCheckout(resolve(workspace, runner.input('path')), settings),
    webUrl: `${serverUrl}/${repository}`,
    foreign: repository.toLowerCase() !== event.repository.toLowerCase(),
    api: () =>
      (api ??= import('./client.ts').then(({ connect }) => connect({ token, apiUrl, owner, repo: name, pacing }))),
    warn: (message) => runner.annotate({ level: 'warning', title: 'Tinjau', message }),
  };
}

const badInput = (name: string, value: string, wanted: string) =>
  new UserError(`The input \`${name}\` is ${quoted(value)}.`, `Set it to ${wanted}.`);

function readFlag(runner: Runner, name: string): boolean | undefined {
  const value = runner.input(name);
  if (!/^(?:true|false|)$/i.test(value)) throw badInput(name, value, 'true or false');
  return value ? value.toLowerCase() === 'true' : undefined;
}

/** Git settings that send the token. The empty value drops a header that the checkout stored: two are refused. */
function authorise(serverUrl: string, token: string, runner: Runner): string[] {
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  runner.mask(token);
  runner.mask(credentials);
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  return [`${key}=`, `${key}=AUTHORIZATION: basic ${credentials}`];
}

// In a container job another user owns the checkout, and actions/checkout trusts it for its own step alone.
const openCheckout = (folder: string, settings: string[]) =>
  openRepo(folder, [...settings, `safe.directory=${folder}`]).catch((error: unknown) => {
    if (!(error instanceof UserError) || english(error.fix ?? '').startsWith('Install git')) throw error;
    throw new UserError(error.message, 'Run actions/checkout before Tinjau, and give both the same `path`.');
  });
