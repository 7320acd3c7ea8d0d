import { decodeFile, unreadableFile, type RawFile, type RepoFile } from '../core/files/files.ts';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import type { Repo } from './git.ts';
import { readObject } from './object-reader.ts';

export interface Blob {
  path: string;
  mode: string;
  oid: string;
}

const LINK_MODE = '120000';

/** The ids of what names such as `main^{commit}` stand for. Null for one that git does not know. */
export const lookUp = (repo: Repo, names: string[]): Promise<(string | null)[]> =>
  Promise.all(names.map(async (name) => (await readObject(repo, name))?.oid ?? null));

/** An object that is missing is a failure: it must never read as empty. Null for one that is too large. */
async function bytesOf(repo: Repo, oid: string, mostBytes?: number): Promise<Buffer | null> {
  const object = await readObject(repo, oid, mostBytes);
  if (!object) throw new UserError(message('git.noObject', { oid }));
  return object.bytes;
}

/** The bytes of objects of any size. */
export async function readObjects(repo: Repo, oids: string[]): Promise<Map<string, Buffer>> {
  const read = async (oid: string) => [oid, await bytesOf(repo, oid, Infinity)] as [string, Buffer];
  return new Map(await Promise.all(oids.map(read)));
}

/** Files from git's store, in the order asked. */
export const readBlobs = async (repo: Repo, blobs: Blob[]): Promise<RepoFile[]> =>
  (await readRawBlobs(repo, blobs)).map(decodeFile);

/** The versions of a change share most of their files, and ask for them at the same time. */
const underWay = new WeakMap<Repo, Map<string, Promise<Buffer | null>>>();

export function readRawBlobs(repo: Repo, blobs: Blob[]): Promise<RawFile[]> {
  const reads = underWay.get(repo) ?? new Map<string, Promise<Buffer | null>>();
  underWay.set(repo, reads);
  return Promise.all(
    blobs.map(async ({ path, mode, oid }) => {
      if (mode === LINK_MODE) return unreadableFile(path, 'isLink');
      const read = reads.get(oid) ?? bytesOf(repo, oid).finally(() => reads.delete(oid));
      reads.set(oid, read);
      const bytes = await read;
      return bytes ? { path, bytes } : unreadableFile(path, 'tooLarge');
    }),
  );
}
