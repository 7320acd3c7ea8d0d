import { setImmediate } from 'node:timers/promises';
import { UserError } from '../core/messages/errors.ts';
import { decodeFile, MAX_FILE_BYTES, unreadableFile, type RawFile, type RepoFile } from '../core/files/files.ts';
import { message } from '../core/messages/message.ts';
import { catFile, type Repo } from './git.ts';

export interface Blob {
  path: string;
  mode: string;
  oid: string;
}

const LINK_MODE = '120000';

/** Looks up names such as `main^{commit}` in one process. Null for one that git does not know. */
export async function lookUp(
  repo: Repo,
  names: string[],
): Promise<({ oid: string; type: string; size: number } | null)[]> {
  if (names.length === 0) return [];
  const oneLine = names.map((name) => name.replace(/[\r\n]/g, '?'));
  const lines = (await catFile(repo, ['--batch-check'], oneLine)).toString().split('\n');
  return names.map((_, n) => {
    const [, oid, type, size] = /^([\da-f]+) (\w+) (\d+)$/.exec(lines[n] ?? '') ?? [];
    return oid && type ? { oid, type, size: Number(size) } : null;
  });
}

/** The bytes of objects, in one process. One that is missing is a failure: it must never read as empty. */
export async function readObjects(repo: Repo, oids: string[], mostBytes?: number): Promise<Map<string, Buffer>> {
  const objects = new Map<string, Buffer>();
  if (oids.length === 0) return objects;
  const output = await catFile(repo, ['--batch'], oids, mostBytes);
  let position = 0;
  for (const oid of oids) {
    const start = output.indexOf('\n', position) + 1;
    const size = Number(output.toString('latin1', position, start).split(' ')[2]);
    if (!(start + size < output.length)) throw new UserError(message('git.noObject', { oid }));
    objects.set(oid, output.subarray(start, start + size));
    position = start + size + 1;
  }
  return objects;
}

/** The objects asked of a repository in this turn of the event loop. They share a process. */
const batches = new WeakMap<Repo, { oids: Set<string>; objects: Promise<Map<string, Buffer>> }>();

function readTogether(repo: Repo, wanted: string[]): Promise<Map<string, Buffer>> {
  let batch = batches.get(repo);
  if (!batch) {
    const oids = new Set<string>();
    const objects = setImmediate().then(() => {
      batches.delete(repo);
      return readWithinLimit(repo, [...oids]);
    });
    batches.set(repo, (batch = { oids, objects }));
  }
  for (const oid of wanted) batch.oids.add(oid);
  return batch.objects;
}

/** Nearly always one process reads them all. Where they are large, sizes come first, so that a huge file is never loaded. */
async function readWithinLimit(repo: Repo, oids: string[]): Promise<Map<string, Buffer>> {
  const all = await readObjects(repo, oids, MAX_FILE_BYTES / 2).catch(() => null);
  if (all) return all;
  const found = await lookUp(repo, oids);
  return readObjects(
    repo,
    oids.filter((_, n) => (found[n]?.size ?? 0) <= MAX_FILE_BYTES),
  );
}

/** Files from git's store, in the order asked. */
export const readBlobs = async (repo: Repo, blobs: Blob[]): Promise<RepoFile[]> =>
  (await readRawBlobs(repo, blobs)).map(decodeFile);

export async function readRawBlobs(repo: Repo, blobs: Blob[]): Promise<RawFile[]> {
  if (blobs.length === 0) return [];
  const objects = await readTogether(
    repo,
    blobs.filter(({ mode }) => mode !== LINK_MODE).map(({ oid }) => oid),
  );
  return blobs.map(({ path, mode, oid }) => {
    const bytes = objects.get(oid);
    if (mode === LINK_MODE) return unreadableFile(path, 'isLink');
    return bytes ? { path, bytes } : unreadableFile(path, 'tooLarge');
  });
}
