import type { Commit } from '../core/commits/commit.ts';
import type { RepoFile } from '../core/files/files.ts';
import type { Departure } from '../core/files/moves.ts';
import type { PathTest } from '../core/text/globs.ts';
import { asLines, git, splitAtNul, type Repo } from './git.ts';
import { isPresent, parseRawDiff } from './listing.ts';
import { readBlobs, type Blob } from './objects.ts';
import { prefetch } from './remote.ts';
import { pathspecsFor } from './tree.ts';
import { dateAt } from '../core/text/calendar.ts';

/** The last second of the year 9999: git stores any number as a date. */
const LATEST_SECOND = 253_402_300_799;

/** The commits that rev-list gives for the arguments, oldest first. Plumbing, so that no `log.*` setting changes it. */
export async function listCommits(repo: Repo, revisions: string[], pathspecs: string[] = []): Promise<Commit[]> {
  const format = ['--encoding=UTF-8', '--format=%x00%H%x00%P%x00%an%x00%ce%x00%ct%x00%B%x00'];
  const fields = (await git(repo, ['rev-list', '--reverse', ...format, ...revisions, '--', ...pathspecs])).split('\0');
  const commits: Commit[] = [];
  for (let n = 1; n < fields.length; n += 7) {
    const [sha = '', parents = '', author = '', committerEmail, seconds = '', message = ''] = fields.slice(n, n + 6);
    const date = dateAt(Math.min(Number(seconds), LATEST_SECOND) * 1000);
    commits.push({ sha, parents: parents ? parents.split(' ') : [], author, committerEmail, date, message });
  }
  return commits;
}

/** The commits up to HEAD whose message has the text, in any letter case. */
export const commitsMentioning = (repo: Repo, text: string): Promise<Commit[]> =>
  listCommits(repo, ['--fixed-strings', '--regexp-ignore-case', `--grep=${text}`, '--ignore-missing', 'HEAD']);

/** Whether any commit up to HEAD had a file that the glob matches, or one in a folder that it matches. */
export async function wasEverCommitted(repo: Repo, glob: string): Promise<boolean> {
  const pathspecs = [glob, `${glob.replace(/\/$/, '')}/**`].map((one) => `:(glob)${one}`);
  // Git refuses a path outside the repository, which no commit can have had.
  return (
    (await git(repo, ['rev-list', '-1', '--ignore-missing', 'HEAD', '--', ...pathspecs], { tolerate: 128 })) !== ''
  );
}

/** For each commit, the files in which it differs from its first parent. */
export async function changesByCommit(
  repo: Repo,
  commits: Pick<Commit, 'sha' | 'parents'>[],
  pathspecs: string[] = [],
): Promise<Map<string, Blob[]>> {
  const changes = new Map<string, Blob[]>();
  if (commits.length === 0) return changes;
  const input = commits.map(({ sha, parents }) => `${[sha, ...parents.slice(0, 1)].join(' ')}\n`).join('');
  const args = ['diff-tree', '--stdin', '--root', '-r', '-z', '--raw', '--no-renames', '--', ...pathspecs];
  const fields = splitAtNul(await git(repo, args, { input }));
  for (let n = 0; n < fields.length;) {
    let end = n + 1;
    while (fields[end]?.startsWith(':')) end += 2;
    changes.set(fields[n] ?? '', parseRawDiff(fields.slice(n + 1, end)));
    n = end;
  }
  return changes;
}

/** The files that a git command shows to be moved or deleted, by commit. Those of no commit are under ''. */
export async function departuresBy(repo: Repo, [command = '', ...args]: string[], commits: string[] = []) {
  const asked = [command, '-r', '-z', '--name-status', '--diff-filter=RD', ...args];
  const fields = splitAtNul(await git(repo, asked, { input: asLines(commits) }));
  let group: Departure[] = [];
  const groups = new Map([['', group]]);
  for (let at = 0; at < fields.length;) {
    const [status = '', from = '', to = ''] = fields.slice(at, at + 3);
    const length = status === 'D' ? 2 : status.startsWith('R') ? 3 : 1;
    if (length === 1) groups.set(status, (group = []));
    else group.push({ from, to: length === 3 ? to : null });
    at += length;
  }
  return groups;
}

/** A commit, with the files of interest that it wrote and removed. */
export interface Revision {
  commit: Commit;
  written: RepoFile[];
  removed: string[];
  /** How far the walk has come, counting only commits that touch such files. */
  position: number;
  total: number;
}

/** Enough to keep git busy, and few enough that large logs fit in memory. */
const REVISIONS_AT_A_TIME = 40;

/** The commits that rev-list gives for `range` and that touch the wanted files, oldest first. Nothing is read yet. */
export async function commitsTouching(
  repo: Repo,
  range: string[],
  globs: string[],
  wanted: PathTest,
): Promise<{ commit: Commit; blobs: Blob[] }[]> {
  const commits = await listCommits(repo, range);
  const changes = await changesByCommit(repo, commits, pathspecsFor(globs));
  const steps = commits
    .map((commit) => ({ commit, blobs: (changes.get(commit.sha) ?? []).filter(({ path }) => wanted(path)) }))
    .filter(({ blobs }) => blobs.length > 0);
  await prefetch(repo, steps.flatMap(({ blobs }) => blobs).filter(isPresent));
  return steps;
}

/** Walks those commits with their files. */
export async function* revisions(
  repo: Repo,
  range: string[],
  globs: string[],
  wanted: PathTest,
): AsyncGenerator<Revision> {
  const steps = await commitsTouching(repo, range, globs, wanted);
  for (let start = 0; start < steps.length; start += REVISIONS_AT_A_TIME) {
    const batch = steps.slice(start, start + REVISIONS_AT_A_TIME);
    const files = await readBlobs(repo, batch.flatMap(({ blobs }) => blobs).filter(isPresent));
    for (const [n, { commit, blobs }] of batch.entries()) {
      const removed = blobs.filter((blob) => !isPresent(blob)).map(({ path }) => path);
      yield {
        commit,
        written: files.splice(0, blobs.length - removed.length),
        removed,
        position: start + n + 1,
        total: steps.length,
      };
    }
  }
}
