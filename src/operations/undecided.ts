import { matchEntries } from '../core/decisions/match.ts';
import { isUndecided, type Entry } from '../core/logs/entry.ts';
import { addMonths } from '../core/text/dates.ts';
import { listCommits } from '../repo/history.ts';
import { resolveWithDefaultBranch } from '../repo/default-branch.ts';
import { commitTree } from '../repo/tree.ts';
import type { OpenLogs } from './list.ts';
import { openWorkspace } from './workspace.ts';

const MONTHS_TO_DECIDE = 3;

/** The proposals that the default branch had as such over three months ago. They are probably in force, and not frozen. */
export async function findUndecided({ workspace, followUps }: OpenLogs, today: string): Promise<Entry[]> {
  const { repo, config, decisions } = workspace;
  const proposals = followUps.all.map(({ entry }) => entry).filter((entry) => isUndecided(entry) && !entry.archived);
  if (proposals.length === 0) return [];
  const tip = (await resolveWithDefaultBranch(repo, ['HEAD'], { offline: true })).find(Boolean);
  const before = `--before=${addMonths(today, -MONTHS_TO_DECIDE)}T00:00:00Z`;
  const [commit] = tip ? await listCommits(repo, ['--first-parent', '--max-count=1', before, tip]) : [];
  if (!commit) return [];
  const then = await openWorkspace(repo, config, commitTree(repo, commit.sha));
  const { earlier } = matchEntries(then.decisions.entries, decisions.entries);
  return proposals.filter((entry) => earlier.get(entry)?.undecided);
}
