import { resolve } from 'node:path';
import { logSources } from '../core/config/config.ts';
import { isActive, type Entry } from '../core/decisions/entry.ts';
import { logFinder } from '../core/decisions/locations.ts';
import { LONGEST_LINE_SHOWN } from '../core/agents/agent.ts';
import { renderIndex } from '../render/briefing.ts';
import { pathInRepo } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { withLock } from '../repo/lock.ts';
import { workTree } from '../repo/tree.ts';
import { workTreeConfig } from './config.ts';
import { readJournal, writeReceipt } from './read.ts';
import { openWorkspace } from './workspace.ts';
import { readReceipts, review } from './review.ts';

/** Past 10,000 characters, Claude Code shows the agent only a preview. */
const INDEX_BYTES = 9000;

/** An index is no read, so it leaves no receipt. */
export async function sessionIndex(repo: Repo, today: string): Promise<string> {
  const { states } = await review(repo, today);
  return renderIndex(states, readJournal(repo), INDEX_BYTES);
}

/** Writes a receipt for the active entries that stand whole within some lines of a file. */
export async function recordLinesRead(
  repo: Repo,
  { file, first, last }: { file: string; first: number; last: number },
  today: string,
): Promise<void> {
  const path = pathInRepo(repo, resolve(repo.root, repo.prefix, file));
  // Most files that an agent opens are no log, and cost only this much.
  if (!/\.md$/i.test(path) && !logFinder(logSources(await workTreeConfig(repo)))(path)) return;
  const workspace = await openWorkspace(repo);
  const isWhole = ({ line, endLine, text }: Entry) =>
    line >= first && endLine <= last && text.split('\n').every(({ length }) => length <= LONGEST_LINE_SHOWN);
  const shown = workspace.decisions.entries.filter((entry) => entry.path === path && isActive(entry) && isWhole(entry));
  if (shown.length === 0) return;
  // Where the hook fires twice at once, the second finds the receipt of the first.
  await withLock(repo, async () =>
    writeReceipt(workspace, (await readReceipts(workTree(repo))).receipts, shown, today),
  );
}
