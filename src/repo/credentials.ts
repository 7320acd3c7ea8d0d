import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../core/messages/errors.ts';
import type { RepoFile } from '../core/files/files.ts';
import { nameOfFile } from '../core/files/names.ts';
import { message } from '../core/messages/message.ts';
import { namesInFolder, readFromDisk } from './disk.ts';
import type { Repo } from './git.ts';
import { isDenied } from './lock-folder.ts';
import { currentTurn } from './lock.ts';
import { replaceFile } from './replace-file.ts';

// Under the git directory, which no commit, push or clone carries and which linked work trees share.
const FOLDER = 'tinjau/credentials';

const inGitDir = (repo: Repo): Repo => ({ ...repo, root: repo.commonDir });

export const readCredential = (repo: Repo, key: string): RepoFile | null =>
  readFromDisk(inGitDir(repo), `${FOLDER}/${key}.md`);

export const readCredentials = (repo: Repo): RepoFile[] =>
  namesInFolder(inGitDir(repo), FOLDER).flatMap((name) => readFromDisk(inGitDir(repo), `${FOLDER}/${name}`) ?? []);

export const credentialKeys = (repo: Repo): string[] => readCredentials(repo).map(({ path }) => nameOfFile(path));

export function writeCredential(repo: Repo, key: string, text: string): void {
  changeCredential(repo, key, (file) => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, text, { mode: 0o600, draftFolder: currentTurn(repo)?.inGitDir });
  });
}

export function removeCredential(repo: Repo, key: string): void {
  const claim = currentTurn(repo)?.inGitDir;
  if (readCredential(repo, key))
    changeCredential(repo, key, (file) => (claim ? renameSync(file, join(claim, randomUUID())) : rmSync(file)));
}

function changeCredential(repo: Repo, key: string, change: (file: string) => void): void {
  try {
    change(join(repo.commonDir, FOLDER, `${key}.md`));
  } catch (error) {
    if (!isDenied(error)) throw error;
    throw new UserError(message('writing.credentialsReadOnly'), message('writing.credentialsReadOnly.fix'));
  }
  const turn = currentTurn(repo);
  if (turn) turn.hasWritten = true;
}
