import type { Commit } from '../core/commits/commit.ts';
import type { LogSource } from '../core/config/config.ts';
import type { EverDecided, Origin } from '../core/decisions/change.ts';
import { historyKey, type Entry } from '../core/logs/entry.ts';
import { logFinder } from '../core/formats/claims.ts';
import { noteDecided, noteOrigins } from '../core/decisions/origins.ts';
import { decisionsReader, type Decisions } from '../core/decisions/reader.ts';
import { withFormatter } from '../core/markdown/fenced-code.ts';
import type { Repo } from '../repo/git.ts';
import { revisions, type Revision } from '../repo/history.ts';
import { logGlobs } from './workspace.ts';

/** A past commit, with the logs and records that it wrote. */
export interface DecisionRevision extends Revision {
  /** Those files alone, parsed. */
  decisions: () => Decisions;
}

/** The one walk through the past of decisions: the commits of a rev-list range that touch them, oldest first. */
export async function* decisionHistory(
  repo: Repo,
  range: string[],
  sources: LogSource[],
): AsyncGenerator<DecisionRevision> {
  const [read, kindOf] = [decisionsReader({ forHistory: true }), logFinder(sources)];
  const covers = (path: string) => kindOf(path) !== null;
  for await (const revision of revisions(repo, range, logGlobs(sources), covers))
    yield { ...revision, decisions: () => read(revision.written, kindOf) };
}

/** How the wanted entries, by `historyKey`, first stood on a branch. The walk ends once no origin can change. */
export async function findOrigins(
  repo: Repo,
  tip: string,
  sources: LogSource[],
  wanted: Set<string>,
): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  for await (const { decisions } of decisionHistory(repo, ['--first-parent', tip], sources)) {
    const { logs } = decisions();
    await withFormatter(() => {
      noteOrigins(origins, logs, (entry) => wanted.has(historyKey(entry)));
    });
    if (origins.size === wanted.size && [...origins.values()].every(({ isFinal }) => isFinal)) break;
  }
  return origins;
}

/** What a branch has ever had as decided. */
export async function findEverDecided(repo: Repo, tip: string, sources: LogSource[]): Promise<EverDecided> {
  const decided: EverDecided = new Map();
  const history = decisionHistory(repo, ['--first-parent', tip], sources);
  for await (const { decisions, removed } of history) noteDecided(decided, decisions().entries, removed);
  return decided;
}

/** Every version of the wanted entries, by `historyKey`, that the commits of a range wrote, oldest first. */
export async function versionsOf(
  repo: Repo,
  range: string[],
  sources: LogSource[],
  wanted: Set<string>,
): Promise<{ entry: Entry; commit: Commit }[]> {
  const versions: { entry: Entry; commit: Commit }[] = [];
  for await (const { commit, decisions } of decisionHistory(repo, range, sources)) {
    for (const entry of decisions().entries) if (wanted.has(historyKey(entry))) versions.push({ entry, commit });
  }
  return versions;
}
