import { resolve } from 'node:path';
import { CONFIG_PATH } from '../core/config/config.ts';
import { dateAt, isDate } from '../core/text/dates.ts';
import { UserError } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { sayIn, type Say } from '../core/messages/say.ts';
import { once } from '../core/text/remember.ts';
import { quoted } from '../core/text/strings.ts';
import type { LookUp } from '../core/facts/github.ts';
import { configFrom } from '../operations/config.ts';
import { readFromDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { openTrusted } from '../repo/trust.ts';
import type { Api, Connection, Pacing } from './client.ts';
import type { Runner } from './runner.ts';
import { upstreamLookUp } from './upstream.ts';

/** All that the Action takes from the world. */
export interface World {
  event: { name: string; payload: object; ref: string; sha?: string; repository: string };
  workspace: string;
  serverUrl: string;
  apiUrl: string;
  now: Date;
  runner: Runner;
  pacing?: Pacing;
}

/** One run of the Action, with its inputs read. */
export interface Job extends Pick<World, 'event' | 'now' | 'runner'> {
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
  /** Asks GitHub about the upstream issues and releases that watches name. */
  lookUp: LookUp;
  warn: (warning: Message) => void;
}

/** No checkout step would mend these. */
const GIT_ITSELF: string[] = ['git.notInstalled', 'git.tooOld'];

/** The repository, and the language that its config asks for. A config that is invalid is reported by the work itself. */
export async function openCheckout({ workspace, serverUrl, runner }: World): Promise<Pick<Job, 'repo' | 'say'>> {
  const [token, folder] = [runner.input('token'), resolve(workspace, runner.input('path'))];
  const repo = await openTrusted(folder, token ? authorise(serverUrl, token, runner) : []).catch((error: unknown) => {
    if (!(error instanceof UserError) || GIT_ITSELF.includes(error.problem.id)) throw error;
    throw new UserError(error.problem, message('github.noCheckout.fix'));
  });
  const { config } = await configFrom(readFromDisk(repo, CONFIG_PATH));
  return { repo, say: await sayIn(config?.language ?? 'en') };
}

export function jobOf(world: World, { repo, say }: Pick<Job, 'repo' | 'say'>): Job {
  const { event, serverUrl, apiUrl, now, runner, pacing } = world;
  const repository = runner.input('repository') || event.repository;
  const [, owner, name] = /^([\w-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !name) throw badInput('repository', repository, 'repository');
  const today = runner.input('today') || dateAt(now.getTime());
  if (!isDate(today)) throw badInput('today', today, 'date');

  const connection = { token: runner.input('token'), apiUrl, owner, repo: name, pacing };
  const api = lazyApi(connection);
  return {
    event,
    now,
    runner,
    repo,
    say,
    today,
    comments: readFlag(runner, 'comment') ?? true,
    dryRun: readFlag(runner, 'dry-run') ?? false,
    webUrl: `${serverUrl}/${repository}`,
    foreign: repository.toLowerCase() !== event.repository.toLowerCase(),
    api,
    lookUp: upstreamLookUp(api, lazyApi({ ...connection, token: '' })),
    warn: (warning) => runner.annotate({ level: 'warning', title: 'Tinjau', message: say(warning) }),
  };
}

/** Octokit loads with the first request. */
const lazyApi = (connection: Connection) => once(async () => (await import('./client.ts')).connect(connection));

const badInput = (name: string, value: string, wanted: 'repository' | 'date' | 'flag') =>
  new UserError(message('github.badInput', { name, value: quoted(value) }), message(`github.badInput.${wanted}`));

function readFlag(runner: Runner, name: string): boolean | undefined {
  const value = runner.input(name);
  if (!/^(?:true|false|)$/i.test(value)) throw badInput(name, value, 'flag');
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
