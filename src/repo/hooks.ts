import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { git, type Repo } from './git.ts';

/** The folder that git runs hooks from. `own` is false where other repositories share it. */
export async function hooksFolder(repo: Repo): Promise<{ folder: string; own: boolean }> {
  const folder = resolve(repo.root, (await git(repo, ['rev-parse', '--git-path', 'hooks'])).trim());
  const isUnder = (parent: string) => folder.startsWith(`${resolve(parent)}${sep}`);
  const scope = await git(repo, ['config', '--show-scope', '--default=', '--get', 'core.hooksPath']);
  return { folder, own: isUnder(repo.root) || isUnder(repo.commonDir) || scope.startsWith('local') };
}

export const readHook = (folder: string, name: string): string | null =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : null;

export function createHook(folder: string, name: string, script: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), script, { mode: 0o755, flag: 'wx' });
}

/** Lets the hooks find the running program, in a clone that has it on no PATH. */
export const rememberProgram = (repo: Repo, path: string): Promise<string> =>
  git(repo, ['config', '--local', 'tinjau.cli', path]);
