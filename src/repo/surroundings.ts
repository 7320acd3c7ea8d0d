import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { WORKLOG_FOLDER } from '../core/worklog/tasks.ts';
import { git, type Repo } from './git.ts';
import { resolveCommits } from './refs.ts';

export const isFileFrom = (directory: string, path: string): boolean => existsSync(resolve(directory, path));

/** Those of the texts that name a revision, or stand as whole words in a tracked file. None goes on a command line. */
export async function foundInRepository(repo: Repo, texts: string[]): Promise<Set<string>> {
  const lines = texts.filter((text) => /^[^\p{Cc}]{1,200}$/u.test(text));
  if (lines.length === 0) return new Set();
  const names = lines.filter((text) => /^\w[\w./~^-]*$/.test(text));
  // Without the worklogs, so that a command is spelled the same at its next run.
  const search = [
    'grep',
    '--no-color',
    '--no-line-number',
    '--no-column',
    '-hIowF',
    '-f',
    '-',
    '--',
    `:!${WORKLOG_FOLDER}`,
  ];
  const [commits, matches] = await Promise.all([
    names.length > 0 ? resolveCommits(repo, names) : [],
    git(repo, search, { input: `${lines.join('\n')}\n`, tolerate: 1 }),
  ]);
  return new Set([...names.filter((_, n) => commits[n]), ...matches.split('\n')]);
}

// Node's own `parseEnv` is newer than the oldest Node that Tinjau runs on.
const DOT_ENV_LINE = /^\uFEFF?[ \t]*(?:export )?(\w+) *= *(?:(["'])([^]*?)\2|(.*))/gm;

/** Many programs add these files to their environment themselves. */
export const dotEnvVariables = (folders: string[]): [string, string | undefined][] =>
  [...new Set(folders)]
    .flatMap((folder) => ['.env', '.env.local'].map((name) => join(folder, name)))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(DOT_ENV_LINE)])
    .map(([, name = '', , quoted, bare]) => [name, quoted ?? bare?.replace(/\s+#.*|\s+$/, '')]);
