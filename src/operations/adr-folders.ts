import { ADR_POINTER, type Config, type LogSource } from '../core/config/config.ts';
import { folderOf, resolvePath } from '../core/formats/adr/names.ts';
import { impliedRecords, logSources } from '../core/decisions/locations.ts';
import { isText, type RepoFile } from '../core/files/files.ts';
import { splitLines } from '../core/text/strings.ts';
import type { Tree } from '../repo/tree.ts';

export const isPointer = (path: string): boolean => path === ADR_POINTER || path.endsWith(`/${ADR_POINTER}`);

export const sourcesNamedBy = (pointers: RepoFile[]): LogSource[] =>
  pointers.filter(isText).flatMap(({ path, text }) => {
    const named = splitLines(text.trim())[0]?.trim().replaceAll('\\', '/');
    const folder = named && named.length < 1000 && resolvePath(folderOf(path), named);
    // The file names a folder to read, and can leave none out.
    return folder && !folder.startsWith('!') ? impliedRecords(folder) : [];
  });

/** The folders that `.adr-dir` files name. Where there is none, this costs no git process. */
export const pointedSources = async (tree: Tree): Promise<LogSource[]> =>
  sourcesNamedBy(await tree.read((await tree.candidates([])).filter(isPointer)));

/** Everywhere that one version of a repository keeps decisions. */
export const sourcesIn = async (tree: Tree, config: Config): Promise<LogSource[]> => [
  ...logSources(config),
  ...(await pointedSources(tree)),
];
