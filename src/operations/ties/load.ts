import { setImmediate } from 'node:timers/promises';
import type { Config } from '../../core/config/config.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { profilesOf } from '../../core/ties/profile.ts';
import type { TieIndex } from '../../core/ties/rank.ts';
import { pastChanges } from '../../core/ties/ties.ts';
import { latestCommits } from '../../repo/code.ts';
import type { Repo } from '../../repo/git.ts';

/** Five times as many found no more of the decisions that changes were about. */
const COMMITS_READ = 300;

/** Files that the config names, and that tell of decisions where code would lean on them. */
export const notCode = ({ changelog, decisions }: Config): string[] => [...changelog.files, ...decisions.rulebook];

/** The decisions with the history up to `tip`, as far as the clone has it. Nothing is fetched. */
export async function loadIndex(
  repo: Repo,
  entries: Entry[],
  tip: string | null,
  count = COMMITS_READ,
): Promise<TieIndex> {
  // Git reads the history while the records are read here.
  const reading = tip && entries.length > 0 ? latestCommits(repo, tip, count) : [];
  await setImmediate();
  const profiles = profilesOf(entries);
  return { profiles, past: pastChanges(profiles, await reading) };
}
