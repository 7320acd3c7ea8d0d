import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { git } from '../support/repos.js';

const CLI = resolve('dist/cli.js');
const CLONES = process.env.TINJAU_CLONES ?? join(tmpdir(), 'tinjau-clones');

export const rowsOf = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
export const table = (name) => rowsOf(readFileSync(new URL(name, import.meta.url), 'utf8')).slice(1);
export const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** Status 1 only says that there are findings. */
export async function tinjau(cwd, ...args) {
  const run = promisify(execFile)(process.execPath, [CLI, ...args], { cwd, maxBuffer: 1 << 28 });
  return (await run.catch((failure) => (failure.code === 1 && failure.stdout ? failure : Promise.reject(failure))))
    .stdout;
}

export function cloneOf(name) {
  const dir = join(CLONES, name.replace('/', '+'), 'repo');
  if (!existsSync(dir)) git('.', 'clone', '--quiet', '--bare', `https://github.com/${name}.git`, dir);
  return dir;
}
