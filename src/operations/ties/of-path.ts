import type { Entry } from '../../core/logs/entry.ts';
import type { Message } from '../../core/messages/message.ts';
import { codeFinder } from '../../core/ties/code-files.ts';
import { rank } from '../../core/ties/rank.ts';
import { readCode } from '../../repo/code-on-disk.ts';
import { allFiles } from '../../repo/code.ts';
import type { Workspace } from '../workspace.ts';
import { loadIndex, notCode } from './load.ts';

const MOST_FILES = 500;
/** Someone who asks about one path will wait for older history than a check does. */
const COMMITS_READ = 2000;

/**
 * The active decisions tied to a file or a folder, best first, each with its reason. Of the paths that a query may
 * mean, the first that is there counts. A file that is yet to be written has the ties of its name.
 */
export async function tiedToPath(
  { repo, config, decisions: { entries } }: Workspace,
  meant: string[],
): Promise<Map<Entry, Message>> {
  const inside = meant
    .map((path) => path.replace(/\/$/, ''))
    .filter((path) => !/^(?:\.\.(?:\/|$)|\/|$)|:\//.test(path));
  const all = inside.length > 0 && entries.length > 0 ? await allFiles(repo, inside) : [];
  const within = (path: string) => all.filter((file) => path === '.' || `${file}/`.startsWith(`${path}/`));
  const paths =
    inside.map(within).find((files) => files.length > 0) ??
    inside.slice(0, 1).filter((path) => /^\S+\/\S+\.\w+$/.test(path));
  if (paths.length === 0) return new Map();
  const code = paths.filter(codeFinder(entries, notCode(config))).slice(0, MOST_FILES);
  const index = await loadIndex(repo, entries, code.length > 0 ? 'HEAD' : null, COMMITS_READ);
  const files = code.map((path) => readCode(repo.root, path, () => '+'));
  return new Map(
    rank(index, { paths, files }).flatMap(({ decision, because }) =>
      entries[decision] ? [[entries[decision], because]] : [],
    ),
  );
}
