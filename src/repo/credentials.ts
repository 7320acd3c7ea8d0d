import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RepoFile } from '../core/files.ts';
import { namesInFolder, readFromDisk } from './disk.ts';
import type { Repo } from './git.ts';
import { replaceFile } from './replace-file.ts';

// Under the git directory, which no commit, push or clone carries and which linked work trees share.
const FOLDER = 'tinjau/credentials';

const inGitDir = (repo: Repo): Repo => ({ ...repo, root: repo.commonDir });

export const readCredential = (repo: Repo, key: string): RepoFile | null =>
  readFromDisk(inGitDir(repo), `${FOLDER}/${key}.md`);

export const readCredentials = (repo: Repo): RepoFile[] =>
  namesInFolder(inGitDir(repo), FOLDER).flatMap((name) => readFromDisk(inGitDir(repo), `${FOLDER}/${name}`) ?? []);

export function writeCredential(repo: Repo, key: string, text: string): void {
  mkdirSync(join(repo.commonDir, FOLDER), { recursive: true, mode: 0o700 });
  replaceFile(join(repo.commonDir, FOLDER, `${key}.md`), text, { mode: 0o600 });
}

export const removeCredential = (repo: Repo, key: string): void =>
  rmSync(join(repo.commonDir, FOLDER, `${key}.md`), { force: true });
