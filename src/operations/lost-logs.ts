import { posix } from 'node:path';
import { CONFIG_PATH } from '../core/config/config.ts';
import { logFinder } from '../core/formats/claims.ts';
import { message, type Message } from '../core/messages/message.ts';
import { wasEverCommitted } from '../repo/history.ts';
import type { Source } from '../core/formats/sources.ts';
import type { Workspace } from './workspace.ts';

const MOST_GUESSES = 3;

export interface LostLog {
  /** As the config has it. */
  path: string;
  /** Files of the same name that no line of the config covers. */
  guesses: string[];
}

/** The paths in the config that match nothing, though they did in some commit: mostly a folder was renamed. */
export async function lostLogs({
  repo,
  tree,
  sources,
  files,
}: Pick<Workspace, 'repo' | 'tree' | 'files'> & { sources: Source[] }): Promise<LostLog[]> {
  const [paths, isCovered] = [await tree.candidates([]), logFinder(sources)];
  const matchesNothing = (source: Source) => {
    const covers = logFinder([source]);
    const holds = (path: string) => path.startsWith(`${source.path.replace(/\/$/, '')}/`);
    return !files.some(({ path }) => covers(path)) && !paths.some(holds);
  };
  const empty = sources.filter((source) => !source.implied && !source.path.startsWith('!') && matchesNothing(source));
  const once = await Promise.all(empty.map(({ path }) => wasEverCommitted(repo, path)));
  return empty
    .filter((_, n) => once[n])
    .map(({ path }) => ({
      path,
      guesses: paths.filter((other) => posix.basename(other) === posix.basename(path) && !isCovered(other)),
    }));
}

export const lostLogNote = ({ path, guesses }: LostLog): Message =>
  message('scope.lost', { path, config: CONFIG_PATH, guesses: guesses.slice(0, MOST_GUESSES) });
