import type { Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import type { DecisionChange } from '../../core/decisions/change.ts';
import { isActive } from '../../core/logs/entry.ts';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { once } from '../../core/text/remember.ts';
import { codeFinder } from '../../core/ties/code-files.ts';
import { parsePatch, type Touched } from '../../core/ties/patch.ts';
import { related, type Related } from '../../core/ties/rank.ts';
import { newlyStale, overturned, type StaleCitation } from '../../core/ties/stale.ts';
import { readPatch } from '../../repo/code.ts';
import { readCode } from '../../repo/code-on-disk.ts';
import type { Range } from '../check/range.ts';
import { loadIndex, notCode } from './load.ts';

/** A change to more files than this is about nothing in particular, and is shown only what declares them. */
const MOST_FILES = 200;

export interface ChangeTies {
  stale: () => Promise<StaleCitation[]>;
  related: (commits: Commit[]) => Promise<Related[]>;
  /** Why those may be incomplete. */
  notes: Message[];
}

export const NO_TIES: ChangeTies = { stale: () => Promise.resolve([]), related: () => Promise.resolve([]), notes: [] };

/** What joins a change to the decisions. Git is asked only for what is wanted, and only where the change has code. */
export function changeTies(range: Range, config: Config, { before, after, earlier }: DecisionChange): ChangeTies {
  const { entries } = after;
  const logs = [...before.entries, ...entries, ...after.logs, ...after.unreadable];
  const paths = range.changed.filter(codeFinder(logs, notCode(config)));
  const notes: Message[] = [];
  // Ties only advise, so a file that cannot be fetched must not cost the verdict.
  const without = (error: unknown) => {
    notes.push(message('ties.notRead', { cause: errorMessage(error) }));
    return [];
  };
  const files = once(() => touchedFiles(range, paths).catch(without));
  return {
    notes,
    stale: async () => (overturned(entries).size > 0 ? newlyStale(entries, await files()) : []),
    async related(commits) {
      if (!config.decisions.related || !entries.some((entry) => isActive(entry) && earlier.has(entry))) return [];
      const infers = paths.length > 0 && paths.length <= MOST_FILES;
      const [touched, index] = await Promise.all([
        infers ? files() : [],
        loadIndex(range.repo, entries, infers ? range.tipCommit : null),
      ]);
      // A decision that the change adds is shown as such.
      const isOld = (position: number) => entries[position] !== undefined && earlier.has(entries[position]);
      return related(index, { paths: range.changed, files: touched, commits: infers ? commits : [] }, isOld).flatMap(
        ({ decision, isDeclared, because }) => {
          const entry = entries[decision];
          return entry ? { entry, isDeclared, because } : [];
        },
      );
    },
  };
}

async function touchedFiles({ repo, ends: [start, end] }: Range, paths: string[]): Promise<Touched[]> {
  if (paths.length === 0) return [];
  const patch = await readPatch(repo, start, end, paths.length <= MOST_FILES ? paths : undefined);
  const lines = parsePatch(patch);
  // What git does not track yet is in no patch.
  return paths.map((path) =>
    lines.has(path) || end ? { path, lines: lines.get(path) ?? [] } : readCode(repo.root, path, () => '+'),
  );
}
