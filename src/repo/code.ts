import { MOST_BYTES_READ } from '../core/ties/patch.ts';
import { dateAt } from '../core/text/dates.ts';
import { git, splitAtNul, type Repo } from './git.ts';

// What ties ask git about the repository's code. Each question takes one process.

const literal = (paths: string[]) => paths.map((path) => `:(literal)${path}`);

/**
 * The patch from a commit to another, or to the tracked files of the work tree. With `paths`, it has those files whole;
 * without, a few lines around each change. A large file counts as binary, and a partial clone fetches what it lacks at once.
 */
export function readPatch(repo: Repo, from: string, to: string | null, paths?: string[]): Promise<string> {
  const options = ['--patch', '--no-renames', '--ignore-submodules', `--unified=${paths ? MOST_BYTES_READ : 3}`];
  const command = to ? ['diff-tree', '-r', ...options, from, to] : ['diff-index', ...options, from];
  const settings = [...repo.settings, `core.bigFileThreshold=${MOST_BYTES_READ}`, 'diff.suppressBlankEmpty=false'];
  return git({ ...repo, settings }, [...command, '--', ...literal(paths ?? [])]);
}

export interface CommitWithFiles {
  sha: string;
  message: string;
  date: string;
  files: string[];
}

/** Newest first. The options undo every `log.*` and `diff.*` setting that would change the output. */
async function logWithFiles(repo: Repo, args: string[]): Promise<CommitWithFiles[]> {
  const plain = ['--no-show-signature', '--no-notes', '--no-follow', '--no-color', '--no-renames', '--encoding=UTF-8'];
  const format = '--format=%x00%x00%H %ct%x00%B';
  const output = await git(repo, ['log', '-z', '--name-only', '--ignore-missing', ...plain, format, ...args]);
  return output.split(/\0\0(?=[\da-f]{40,64} \d+\0)/).flatMap((record) => {
    const [head = '', message = '', ...files] = record.split('\0');
    const [sha, seconds] = head.split(' ');
    if (!sha) return [];
    const date = dateAt(Math.min(Number(seconds) * 1000, Date.UTC(9999, 0)));
    return { sha, message, date, files: files.map((path) => path.replace(/^\n/, '')).filter(Boolean) };
  });
}

/** Merges are left out, and so is a first commit, which in a shallow clone seems to have written every file. */
export const latestCommits = (repo: Repo, tip: string, count: number): Promise<CommitWithFiles[]> =>
  logWithFiles(repo, ['--min-parents=1', '--max-parents=1', `--max-count=${count}`, tip, '--']);

/** The last day on which a branch lost each file, or each below a folder. It walks the whole history. */
export async function deletionDays(repo: Repo, tip = 'HEAD', folder = ''): Promise<Map<string, string>> {
  const args = ['--first-parent', '--diff-merges=first-parent', '--diff-filter=D', tip, '--'];
  const commits = await logWithFiles(repo, folder ? [...args, `:(icase,literal)${folder}`] : args);
  return new Map(commits.reverse().flatMap(({ files, date }) => files.map((path) => [path, date])));
}

/** Tracked and new files, less the ignored: all of them, or those at and below some paths. */
export const allFiles = async (repo: Repo, paths: string[] = []): Promise<string[]> =>
  splitAtNul(
    await git(repo, [
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
      '--deduplicate',
      '--',
      ...literal(paths),
    ]),
  );

/** Those of these paths that git is told to ignore, whether they exist or not. */
export async function ignoredAmong(repo: Repo, paths: string[]): Promise<string[]> {
  // With `./` no name is a pathspec, and with a file below it a pattern for folders fits one that is missing. A closing
  // slash alone would fit a blank line that ends in CRLF.
  const asked = (path: string) => `./${path.replace(/\/?$/, '/')}file`;
  const input = paths.map((path) => `${asked(path)}\0`).join('');
  const ignored = splitAtNul(await git(repo, ['check-ignore', '-z', '--stdin', '--no-index'], { input, tolerate: 1 }));
  return paths.filter((path) => ignored.includes(asked(path)));
}

/** The text files of the work tree that have a line with the pattern, in any letter case. */
export async function filesMatching(repo: Repo, pattern: RegExp): Promise<string[]> {
  const options = ['-z', '-l', '-I', '-i', '-E', '--untracked', '--no-recurse-submodules', '--no-color'];
  return splitAtNul(await git(repo, ['grep', ...options, '-e', pattern.source], { tolerate: 1 }));
}
