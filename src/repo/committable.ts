import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { pathOfWrite } from './write.ts';

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Throws for a file that `git add` would leave out, since nobody else would ever see what is written in it. */
export async function requireCommittable(repo: Repo, written: string[]): Promise<void> {
  if (written.length === 0) return;
  const paths = written.map((path) => pathOfWrite(repo, path));
  const submodules = await submodulesAmong(repo, [...new Set(paths.flatMap(foldersAbove))]);
  for (const path of paths) {
    const folder = foldersAbove(path).find((above) => submodules.includes(above));
    if (folder)
      throw new UserError(message('writing.inSubmodule', { path, folder }), message('writing.inSubmodule.fix'));
  }
  // With `./`, a name that starts with a colon is no pathspec.
  const input = paths.map((path) => `./${path}\0`).join('');
  const [ignored] = splitAtNul(await git(repo, ['check-ignore', '-z', '--stdin'], { input, tolerate: 1 }));
  const path = ignored?.slice(2);
  if (path) throw new UserError(message('writing.ignored', { path }), message('writing.ignored.fix', { path }));
}

/** Submodules, checked out or not, and repositories that merely stand inside this one. */
async function submodulesAmong(repo: Repo, folders: string[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const listed = await git(repo, ['ls-files', '-z', '--stage', '--', ...folders.map((path) => `:(literal)${path}`)]);
  const recorded = splitAtNul(listed).flatMap((record) => /^160000 [^\t]*\t(.*)/s.exec(record)?.[1] ?? []);
  return [...recorded, ...folders.filter((folder) => existsSync(join(repo.root, folder, '.git')))];
}
