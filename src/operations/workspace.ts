import { logSources, type Config, type LogSource } from '../core/config/config.ts';
import { logFinder } from '../core/decisions/locations.ts';
import { decisionsReader, type Decisions } from '../core/decisions/reader.ts';
import { UserError } from '../core/errors.ts';
import { describeUnreadable, type RepoFile } from '../core/files.ts';
import type { Repo } from '../repo/git.ts';
import { workTree, type Tree } from '../repo/tree.ts';
import { sourcesIn } from './adr-folders.ts';
import { workTreeConfig } from './config.ts';

/** Globs that cover the logs and their archives, whose names differ in their endings. */
export const logGlobs = (sources: LogSource[]): string[] =>
  sources.map(({ path, style }) => (style === 'adr' ? '*.md' : path.replace(/^[^!].*(?=\.\w+$)/, '*')));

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

export async function openWorkspace(repo: Repo): Promise<Workspace> {
  const tree = workTree(repo);
  const [config] = await Promise.all([workTreeConfig(repo), tree.candidates([])]);
  const sources = await sourcesIn(tree, config);
  const files = await tree.read(await logPaths(tree, sources));
  return { repo, tree, config, sources, files, decisions: decisionsReader()(files, logFinder(sources)) };
}

/** For work whose result would be wrong with a log left out. */
export function requireReadable({ unreadable }: Decisions): void {
  if (unreadable.length > 0) throw new UserError(unreadable.map(describeUnreadable).join('\n'), unreadable[0]?.fix);
}

/** Why there are no entries, so that this cannot pass for a clean result. */
export function noLogNote(config: Config, { logs }: Decisions): string {
  const places = logSources(config)
    .map(({ path }) => path)
    .join(', ');
  if (logs.length === 0) return `No decision log found. Looked in ${places}.`;
  const files = logs
    .slice(0, 3)
    .map(({ path }) => path)
    .join(', ');
  return `No decision log with an entry found: ${files}${logs.length > 3 ? ' and others' : ''} had none. Looked in ${places}.`;
}
