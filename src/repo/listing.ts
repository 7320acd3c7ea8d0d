import { setImmediate } from 'node:timers/promises';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { git, splitAtNul, type Repo } from './git.ts';
import { lookUp, type Blob } from './objects.ts';

const SUBMODULE_MODE = '160000';

export const isPresent = (blob: Blob): boolean => blob.mode !== '000000';

/** The later side of `--raw -z` records. A file that went has the mode 000000. */
export function parseRawDiff(fields: string[]): Blob[] {
  const blobs: Blob[] = [];
  for (let n = 0; n + 1 < fields.length; n += 2) {
    const [, mode = '', , oid = ''] = (fields[n] ?? '').split(' ');
    blobs.push({ path: fields[n + 1] ?? '', mode: mode === SUBMODULE_MODE ? '000000' : mode, oid });
  }
  return blobs;
}

interface Batch {
  commits: string[];
  listings: Promise<Blob[][]>;
}

/** The listings asked of a repository in this turn of the event loop, by their pathspecs. They share a process. */
const batches = new WeakMap<Repo, Map<string, Batch>>();

/** The files of a commit that the pathspecs match. */
export async function listCommit(repo: Repo, commit: string, pathspecs: string[]): Promise<Blob[]> {
  if (commit === repo.emptyTree) return [];
  const key = pathspecs.join('\0');
  const open = batches.get(repo) ?? new Map<string, Batch>();
  batches.set(repo, open);
  let batch = open.get(key);
  if (!batch) {
    const commits: string[] = [];
    const listings = setImmediate().then(() => {
      open.delete(key);
      return listAll(repo, commits, pathspecs);
    });
    open.set(key, (batch = { commits, listings }));
  }
  const place = batch.commits.push(commit) - 1;
  return (await batch.listings)[place] ?? [];
}

/** Git lists the first, and says only how each of the others differs from the one before it. */
async function listAll(repo: Repo, commits: string[], pathspecs: string[]): Promise<Blob[][]> {
  const trees = await lookUp(
    repo,
    commits.map((commit) => `${commit}^{tree}`),
  );
  const pairs = trees.map((tree, n) => {
    if (!tree) throw new UserError(message('git.noObject', { oid: commits[n] ?? '' }));
    return `${trees[n - 1] ?? repo.emptyTree} ${tree}\n`;
  });
  // Unlike ls-tree, diff-tree takes wildcards. It repeats each pair before its records.
  const asked = ['diff-tree', '--stdin', '-r', '-z', '--raw', '--no-renames', '--', ...pathspecs];
  const output = await git(repo, asked, { input: pairs.join('') });
  const files = new Map<string, Blob>();
  let position = 0;
  return pairs.map((pair) => {
    if (!output.startsWith(pair, position)) throw new UserError(message('git.noObject', { oid: pair.trim() }));
    const start = (position += pair.length);
    while (output[position] === ':')
      position = output.indexOf('\0', output.indexOf('\0', position) + 1) + 1 || output.length;
    for (const blob of parseRawDiff(splitAtNul(output.slice(start, position)))) {
      if (isPresent(blob)) files.set(blob.path, blob);
      else files.delete(blob.path);
    }
    return [...files.values()];
  });
}
