import { changelogFinder } from '../../core/changelog/scope.ts';
import { CONFIG_PATH, type LogSource } from '../../core/config/config.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { logFinder } from '../../core/formats/claims.ts';
import type { Files } from '../../core/merge/renumber.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import { isText } from '../../core/files/files.ts';
import { formatOf } from '../../core/formats/index.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { NOTES_GLOB } from '../../core/notes/notes.ts';
import { RECEIPT_GLOB } from '../../core/review/receipts.ts';
import { WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import { readFromDisk, requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import type { Merge } from '../../repo/merge.ts';
import { commitTree, workTree, type Tree } from '../../repo/tree.ts';
import { configFileIn, configFrom, requireConfig } from '../config.ts';
import { logGlobs, requireReadable } from '../workspace.ts';
import { sourcesIn } from '../find-records.ts';

/** What a file is to Tinjau, which decides how it is merged. */
export type FileKind = 'log' | 'record' | 'rulebook' | 'notes' | 'worklog' | 'receipt' | 'changelog';

/** Reads the files that `resolve` knows, from any version of the repository. */
export interface VersionReader {
  sources: LogSource[];
  kindOf: (path: string) => FileKind | undefined;
  filesOf: (tree: Tree) => Promise<Files>;
  entriesOf: (files: Files) => Entry[];
  /** Those of logs alone, without records. */
  logEntriesOf: (files: Files) => Entry[];
}

export async function versionReader(repo: Repo, { commits }: Merge): Promise<VersionReader> {
  // The work tree's config, unless it is in conflict itself.
  const { config: own } = await configFrom(readFromDisk(repo, CONFIG_PATH));
  const config = own ?? (await requireConfig(await configFileIn(commitTree(repo, commits.ours))));
  const sources = await sourcesIn(workTree(repo), config);
  const [logKindOf, read] = [logFinder(sources), decisionsReader()];
  const others = [
    ['rulebook', pathMatcher(config.decisions.rulebook)],
    ['notes', pathMatcher([NOTES_GLOB])],
    ['worklog', pathMatcher([WORKLOG_GLOB])],
    ['receipt', pathMatcher([RECEIPT_GLOB])],
    ['changelog', changelogFinder(config.changelog.files)],
  ] as const;
  const kindOf = (path: string) => {
    const log = logKindOf(path);
    if (log) return formatOf(log).editInPlace ? 'record' : 'log';
    return others.find(([, covers]) => covers(path))?.[0];
  };
  /** Git merges these unless Tinjau can do better, so one that cannot be read stops nothing. */
  const isOptional = ({ path }: { path: string }) => kindOf(path) === 'record' || kindOf(path) === 'changelog';

  const filesOf = async (tree: Tree) => {
    const paths = await tree.candidates([
      ...logGlobs(sources),
      ...config.decisions.rulebook,
      ...config.changelog.files,
    ]);
    const files = (await tree.read(paths.filter(kindOf))).filter((file) => isText(file) || !isOptional(file));
    return new Map(files.map(requireText).map(({ path, text }) => [path, text]));
  };
  const entriesOf = (files: Files) => {
    const decisions = read(
      [...files].map(([path, text]) => ({ path, text })),
      logKindOf,
    );
    requireReadable({ ...decisions, unreadable: decisions.unreadable.filter((file) => !isOptional(file)) });
    return decisions.entries;
  };
  const logEntriesOf = (files: Files) => entriesOf(new Map([...files].filter(([path]) => kindOf(path) === 'log')));
  return { sources, kindOf, filesOf, entriesOf, logEntriesOf };
}
