import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { statSync } from 'node:fs';
import { isGuardedEnvKey } from '@simple-git/argv-parser';
import { simpleGit, type SimpleGit } from 'simple-git';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';

export interface Repo {
  /** The top of the work tree. */
  root: string;
  /** This work tree's git directory, and the one that all linked work trees share. */
  gitDir: string;
  commonDir: string;
  /** The folder that the user is in, from the root, with its closing slash. */
  prefix: string;
  emptyTree: string;
  /** `key=value` settings for every git command, such as the header that authorises a fetch. Never stored. */
  settings: string[];
  /** Variables for every git command, beside the user's own. */
  variables: Record<string, string>;
}

export interface GitOptions {
  input?: string;
  /** The highest exit status that is an answer and no failure. */
  tolerate?: number;
  onStatus?: (status: number) => void;
  /** Use the index that git has given to a hook. */
  hooksIndex?: boolean;
}

const EMPTY_TREES: Record<string, string | undefined> = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};

// The user's own variables for config, identity and transport hold. Those with which a hook points git at a
// directory or an index do not, since Tinjau runs git in other folders too.
const USERS_VARIABLES =
  /^(?:GIT_(?:CONFIG_|LFS_|SSL_|SSH|HTTP_|PROXY_|ASKPASS|TERMINAL_PROMPT|CEILING_|AUTHOR_|COMMITTER_)|SSH_ASKPASS)/;

/** Settings go by the environment, since a command line, and a token in it, can be read by others and is logged. */
function asVariables(settings: string[]): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables: Record<string, string> = {};
  for (const [n, setting] of settings.entries()) {
    const [key = '', ...value] = setting.split('=');
    variables.GIT_CONFIG_COUNT = String(first + n + 1);
    variables[`GIT_CONFIG_KEY_${first + n}`] = key;
    variables[`GIT_CONFIG_VALUE_${first + n}`] = value.join('=');
  }
  return variables;
}

type Place = Pick<Repo, 'root' | 'settings' | 'variables'>;

let inherited: NodeJS.ProcessEnv | undefined;

function environmentFor({ settings, variables }: Place): NodeJS.ProcessEnv {
  // Reading the process's variables is slow.
  inherited ??= Object.fromEntries(
    Object.entries(process.env).filter(([name]) => USERS_VARIABLES.test(name) || !isGuardedEnvKey(name)),
  );
  return { ...inherited, ...asVariables(settings), ...variables };
}

function client(place: Place, { input, tolerate = 0, onStatus, hooksIndex }: GitOptions): SimpleGit {
  const index = hooksIndex ? process.env.GIT_INDEX_FILE : undefined;
  const env = index ? { ...environmentFor(place), GIT_INDEX_FILE: index } : environmentFor(place);
  return simpleGit({
    baseDir: place.root,
    allowConfig: [
      'fetch.negotiationAlgorithm',
      'safe.directory',
      'tinjau.cli',
      'core.hooksPath',
      'core.bigFileThreshold',
      'diff.suppressBlankEmpty',
    ],
    // Given an empty string, the library leaves git waiting for more.
    input: () => (input === undefined ? undefined : Buffer.from(input)),
    allowEnvironment: ['GIT_INDEX_FILE', ...Object.keys(env).filter((name) => USERS_VARIABLES.test(name))],
    // The default gives up on output 50 ms after git exits, which can cut a large one short.
    completion: { onClose: true, onExit: false },
    errors: (error, { exitCode, stdErr }) => {
      onStatus?.(exitCode);
      // A git that a signal has ended has no status.
      if (Number.isInteger(exitCode) && exitCode >= 0 && exitCode <= tolerate) return undefined;
      const said = Buffer.concat(stdErr).toString().trim();
      return said ? Buffer.from(said) : (error ?? Buffer.from(`git ended with status ${exitCode}`));
    },
  })
    .env(env)
    .outputHandler((_, stdout) => {
      // simple-git waits 50 ms after a command that printed nothing, in case output is still to come.
      stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
    });
}

export const git = (repo: Repo, args: string[], options: GitOptions = {}): Promise<string> =>
  client(repo, options).raw(args);

/** For a conversation with git, which simple-git cannot hold. */
export const startGit = (repo: Repo, args: string[]): ChildProcessWithoutNullStreams =>
  spawn('git', args, { cwd: repo.root, env: environmentFor(repo), windowsHide: true });

export const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

export const splitAtNul = (output: string): string[] => output.split('\0').slice(0, -1);

export async function openRepo(
  directory: string,
  settings: string[] = [],
  variables: Repo['variables'] = {},
): Promise<Repo> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(message('git.noFolder', { directory }), message('git.noFolder.fix'));
  }
  const asked = ['--show-toplevel', '--git-dir', '--git-common-dir', '--show-object-format', '--show-prefix'];
  const answer = await client({ root: directory, settings, variables }, {})
    .raw(['rev-parse', '--path-format=absolute', ...asked])
    .catch((error: unknown) => {
      const cause = (error as Error).message.trim();
      if (cause.includes('ENOENT')) throw new UserError(message('git.notInstalled'), message('git.install'));
      throw new UserError(message('git.noRepository', { directory, cause }), message('git.noRepository.fix'));
    });
  const [root = '', gitDir = '', commonDir = '', format = '', prefix = ''] = answer.split('\n');
  const emptyTree = EMPTY_TREES[format];
  if (!emptyTree) throw new UserError(message('git.tooOld'), message('git.install'));
  return { root, gitDir, commonDir, prefix, emptyTree, settings, variables };
}

/** What starts a comment in a commit message: some characters, or `auto`. */
export async function commentSetting(repo: Repo): Promise<string> {
  const listed = await git(repo, ['config', '--get-regexp', '^core\\.comment(char|string)$'], { tolerate: 1 });
  return /.* (.+)$/.exec(listed.trim().split('\n').at(-1) ?? '')?.[1] ?? '#';
}
