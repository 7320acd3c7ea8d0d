import type { Config, LogSource } from '../core/config/config.ts';
import { logFinder, logSources } from '../core/formats/claims.ts';
import { decisionsReader, type Decisions } from '../core/decisions/reader.ts';
import { UserError } from '../core/messages/errors.ts';
import type { RepoFile } from '../core/files/files.ts';
import { formatOf } from '../core/formats/index.ts';
import { lines, message, type Message } from '../core/messages/message.ts';
import type { Repo } from '../repo/git.ts';
import { workTree, type Tree } from '../repo/tree.ts';
import { workTreeConfig } from './config.ts';
import { sourcesIn } from './find-records.ts';

/** Globs that cover all files of the sources. */
export const logGlobs = (sources: LogSource[]): string[] =>
  sources.map((source) => formatOf(source).globOf(source.path));

export async function logPaths(tree: Tree, sources: LogSource[]): Promise<string[]> {
  const kindOf = logFinder(sources);
  return (await tree.candidates(logGlobs(sources))).filter((path) => kindOf(path));
}

/** The work tree's config and decisions, as most commands start from them. */
export interface Workspace {
  repo: Repo;
  tree: Tree;
  config: Config;
  sources: LogSource[];
  decisions: Decisions;
  /** The logs' files, as stored. */
  files: RepoFile[];
}

/** A tree other than the work tree needs its own config given. */
export async function openWorkspace(repo: Repo, given?: Config, tree = workTree(repo)): Promise<Workspace> {
  const [config] = await Promise.all([given ?? workTreeConfig(repo), tree.candidates([])]);
  const sources = await sourcesIn(tree, config);
  const files = await tree.read(await logPaths(tree, sources));
  return { repo, tree, config, sources, files, decisions: decisionsReader()(files, logFinder(sources)) };
}

/** For work whose result would be wrong with a log left out. */
export function requireReadable({ unreadable }: Decisions): void {
  if (unreadable.length > 0)
    throw new UserError(lines(...unreadable.map(({ problem }) => problem)), unreadable[0]?.fix);
}

/** Why there are no entries, so that this cannot pass for a clean result. */
export function noEntriesNote(config: Config, { logs }: Decisions): Message {
  const places = logSources(config).map(({ path }) => path);
  const files = logs.slice(0, 3).map(({ path }) => path);
  return logs.length === 0
    ? message('records.noLog', { places })
    : message('records.noEntries', { files, more: logs.length > 3 });
}
