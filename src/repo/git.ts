import { statSync } from 'node:fs';
import { simpleGit, type SimpleGit } from 'simple-git';
import { describeError, UserError } from '../core/errors.ts';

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
}

export interface GitOptions {
  input?: string;
  /** The highest exit status that is an answer and no failure. */
  tolerate?: number;
  onStatus?: (status: number) => void;
}

const EMPTY_TREES: Record<string, string | undefined> = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};

// The user's own variables for config, identity and transport hold. Those with which a hook points git at a
// directory or an index do not, since Tinjau runs git in other folders too.
const USERS_VARIABLES =
  /^(?:GIT_(?:CONFIG_|SSL_|SSH|HTTP_|PROXY_|ASKPASS|TERMINAL_PROMPT|CEILING_|AUTHOR_|COMMITTER_)|SSH_ASKPASS)/;

function client(
  { root, settings }: Pick<Repo, 'root' | 'settings'>,
  { input, tolerate = 0, onStatus }: GitOptions,
): SimpleGit {
  return simpleGit({
    baseDir: root,
    config: settings,
    allowConfig: ['fetch.negotiationAlgorithm', 'safe.directory', 'tinjau.cli'],
    input: () => input,
    allowEnvironment: Object.keys(process.env).filter((name) => USERS_VARIABLES.test(name)),
    // The default gives up on output 50 ms after git exits, which can cut a large one short.
    completion: { onClose: true, onExit: false },
    errors: (error, { exitCode, stdErr }) => {
      onStatus?.(exitCode);
      if (exitCode >= 0 && exitCode <= tolerate) return undefined;
      const said = Buffer.concat(stdErr).toString().trim();
      return said ? Buffer.from(said) : (error ?? Buffer.from(`git ended with status ${exitCode}`));
    },
  }).outputHandler((_, stdout) => {
    // simple-git waits 50 ms after a command that printed nothing, in case output is still to come.
    stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
  });
}

export const git = (repo: Repo, args: string[], options: GitOptions = {}): Promise<string> =>
  client(repo, options).raw(args);

export const catFile = (repo: Repo, args: string[], names: string[]): Promise<Buffer> =>
  client(repo, { input: `${names.join('\n')}\n` }).binaryCatFile(args) as Promise<Buffer>;

export const splitAtNul = (output: string): string[] => output.split('\0').slice(0, -1);

export async function openRepo(directory: string, settings: string[] = []): Promise<Repo> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`There is no folder ${directory}.`, 'Name a folder inside a git repository.');
  }
  const asked = ['--show-toplevel', '--git-dir', '--git-common-dir', '--show-object-format', '--show-prefix'];
  const answer = await client({ root: directory, settings }, {})
    .raw(['rev-parse', '--path-format=absolute', ...asked])
    .catch((error: unknown) => {
      const cause = describeError(error);
      if (cause.includes('ENOENT'))
        throw new UserError('Git is not installed, or not on the PATH.', 'Install git 2.31 or later.');
      throw new UserError(
        `${directory} is not in the work tree of a git repository. Git said: ${cause}`,
        'Run Tinjau inside a repository, or start one with `git init`.',
      );
    });
  const [root = '', gitDir = '', commonDir = '', format = '', prefix = ''] = answer.split('\n');
  const emptyTree = EMPTY_TREES[format];
  if (!emptyTree) throw new UserError('This git is too old for Tinjau.', 'Install git 2.31 or later.');
  return { root, gitDir, commonDir, prefix, emptyTree, settings };
}

/** What starts a comment in a commit message: some characters, or `auto`. */
export async function commentSetting(repo: Repo): Promise<string> {
  const listed = await git(repo, ['config', '--get-regexp', '^core\\.comment(char|string)$'], { tolerate: 1 });
  return /.* (.+)$/.exec(listed.trim().split('\n').at(-1) ?? '')?.[1] ?? '#';
}
