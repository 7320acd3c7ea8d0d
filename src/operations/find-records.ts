import type { Tree } from '../repo/tree.ts';
import type { Config } from '../core/config/config.ts';
import type { Decisions } from '../core/decisions/reader.ts';
import type { Documents, Source } from '../core/formats/sources.ts';
import type { Message } from '../core/messages/message.ts';
import { findSources, unreadAmong, worthOpening } from '../core/formats/find.ts';
import { groupBy } from '../core/text/collections.ts';
import { isPointer, sourcesNamedBy } from '../core/formats/find.ts';
import { logSources, namesNoLogs } from '../core/formats/claims.ts';

/** With no more documents than this, even a check may open them all. */
const FEW_DOCUMENTS = 50;

export const documentsOf = async (tree: Tree): Promise<Documents> => ({
  paths: await tree.candidates([]),
  read: (paths) => tree.read(paths),
});

/** The folders that `.adr-dir` files name. */
export const pointedSources = async (tree: Tree): Promise<Source[]> =>
  sourcesNamedBy(await tree.read((await tree.candidates([])).filter(isPointer)));

/**
 * What a config with no logs of its own leaves Tinjau to find. Most is known by its name. For the rest it opens the
 * likeliest documents, or those `among` some paths, which is enough to protect these.
 */
export async function foundSources(tree: Tree, config: Config, among?: string[]): Promise<Source[]> {
  if (!namesNoLogs(config)) return [];
  const documents = await documentsOf(tree);
  const opened = documents.paths.length <= FEW_DOCUMENTS ? undefined : (among ?? worthOpening(documents.paths));
  const [wanted, known] = [new Set(opened), [...logSources(config), ...(await pointedSources(tree))]];
  return findSources(documents, known, (path) => !opened || wanted.has(path));
}

/** Everywhere that one version of a repository keeps decisions. */
export const sourcesIn = async (tree: Tree, config: Config, among?: string[]): Promise<Source[]> => [
  ...logSources(config),
  ...(await pointedSources(tree)),
  ...(await foundSources(tree, config, among)),
];

export const unreadNotes = async (tree: Tree, sources: Source[], now: Decisions, before = now): Promise<Message[]> =>
  unreadAmong(await documentsOf(tree), sources, now, before);

/** The status words that neither Tinjau nor the config knows, the most used first. */
export const unknownStatuses = ({ entries }: Decisions): { word: string; count: number }[] =>
  [...groupBy(entries, ({ unknownStatus }) => unknownStatus?.toLowerCase())]
    .flatMap(([word, records]) => (word ? { word, count: records.length } : []))
    .sort((a, b) => b.count - a.count);
