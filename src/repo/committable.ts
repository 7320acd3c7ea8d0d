import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { pathOfWrite } from './write.ts';

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Throws for a file that `git add` would leave out, since nobody else would ever see what is written in it. */
export async function requireCommittable(repo: Repo, written: string[]): Promise<void> {
  if (written.length === 0) return;
  const paths = written.map((path) => pathOfWrite(repo, path));
  const tagged = await indexRecords(repo, [...new Set([...paths, ...paths.flatMap(foldersAbove)])]);
  // A submodule need not be checked out, and a repository may merely stand inside this one.
  const isRepository = (folder: string) =>
    tagged.get(folder)?.mode === '160000' || existsSync(join(repo.root, folder, '.git'));
  for (const path of paths) {
    const folder = foldersAbove(path).find(isRepository);
    if (folder)
      throw new UserError(message('writing.inSubmodule', { path, folder }), message('writing.inSubmodule.fix'));
    // The tags of `--skip-worktree` and `--assume-unchanged`. A sparse checkout sets the first on files that are absent.
    if (/[Sa-z]/.test(tagged.get(path)?.tag ?? '') && existsSync(join(repo.root, path)))
      throw new UserError(message('writing.unwatched', { path }), message('writing.unwatched.fix', { path }));
  }
  // With `./`, a name that starts with a colon is no pathspec.
  const input = paths.map((path) => `./${path}\0`).join('');
  const [ignored] = splitAtNul(await git(repo, ['check-ignore', '-z', '--stdin'], { input, tolerate: 1 }));
  const path = ignored?.slice(2);
  if (path) throw new UserError(message('writing.ignored', { path }), message('writing.ignored.fix', { path }));
}

async function indexRecords(repo: Repo, paths: string[]): Promise<Map<string, { tag: string; mode: string }>> {
  const listed = await git(repo, [
    'ls-files',
    '-z',
    '-v',
    '--stage',
    '--',
    ...paths.map((path) => `:(literal)${path}`),
  ]);
  return new Map(
    splitAtNul(listed).map((record) => {
      const [, tag = '', mode = '', path = ''] = /^(.) (\d+) [^\t]*\t(.*)/s.exec(record) ?? [];
      return [path, { tag, mode }];
    }),
  );
}
