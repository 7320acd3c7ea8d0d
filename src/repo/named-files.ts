import type { RepoFile } from '../core/files/files.ts';
import { nameOfFile } from '../core/files/names.ts';
import { namesInFolder, readFromDisk } from './disk.ts';
import type { Repo } from './git.ts';

// Worklogs and memories are read from the disk and not through git, so that they work where git ignores them too.

const pathsIn = (repo: Repo, folder: string) =>
  namesInFolder(repo, folder).flatMap((name) => (/\.md$/i.test(name) ? `${folder}/${name}` : []));

export const readFolder = (repo: Repo, folder: string): RepoFile[] =>
  pathsIn(repo, folder).flatMap((path) => readFromDisk(repo, path) ?? []);

/** The file of a key or task, in whatever letter case it was saved. */
export function readByName(repo: Repo, folder: string, name: string): RepoFile | null {
  const spelled = () => pathsIn(repo, folder).find((path) => nameOfFile(path) === name);
  return readFromDisk(repo, `${folder}/${name}.md`) ?? readFromDisk(repo, spelled() ?? `${folder}/${name}.md`);
}
