import { message, sentences } from '../../core/messages/message.ts';
import { review } from '../../operations/review.ts';
import { reviewJson } from '../../render/entries-json.ts';
import { linker } from '../../render/markdown/blocks.ts';
import { describeIssueLine, renderReviewSummary } from '../../render/markdown/review.ts';
import { describeDue } from '../../render/terminal-entries.ts';
import { currentBranch } from '../../repo/branches.ts';
import { mergeBase, resolveCommits } from '../../repo/refs.ts';
import { deepen, fetchBranch } from '../../repo/remote.ts';
import { withWorkTree } from '../../repo/scratch.ts';
import { BOT_PERMISSIONS, rebuild } from '../bot/rebuild.ts';
import { defaultBranchOf } from '../event.ts';
import { explain } from '../failures.ts';
import type { Job } from '../job.ts';
import type { OwnIssue } from './own-issues.ts';
import { ISSUES_PERMISSION, syncIssues, type Synced } from './sync.ts';

/** Reviews the repository and brings its issues in line. Resolves to whether all of that was done. */
export async function runReview(job: Job): Promise<boolean> {
  const { repo, runner, say } = job;
  const [head] = await resolveCommits(repo, ['HEAD']);
  if (head) await deepen(repo, [head]);
  const defaultBranch = await defaultBranchOf(job);
  const { onDefault, newer } = await placeOfCheckout(job, head ?? null, defaultBranch);
  const result = await (newer
    ? withWorkTree(repo, newer, (tip) => review(tip, job.today, { lookUp: job.lookUp }))
    : review(repo, job.today, { lookUp: job.lookUp }));
  const commit = newer ?? head ?? 'HEAD';
  const unread = result.states.filter((state) => state.unread).length;
  runner.output({ overdue: result.overdue.length, unread }, reviewJson(result, say), say);

  const dryRun = job.dryRun || !onDefault;
  const link = linker(job.webUrl, commit);
  const { lines, failures, seen, stopped } = await syncIssues({ ...job, dryRun }, result, link).catch(
    (error: unknown): Synced => ({
      lines: [],
      failures: [sentences(message('sync.notListed'), explain(error, ISSUES_PERMISSION))],
    }),
  );
  if (result.workspace.decisions.unreadable.length > 0) failures.push(message('sync.unreadableLog'));
  if (stopped) job.warn(stopped);
  else if (!dryRun) await refreshBotBranch(job, defaultBranch, seen);

  const notes = [
    describeDue(result),
    ...failures,
    stopped,
    job.dryRun && message('sync.dryRun'),
    !onDefault && message('sync.otherBranch', { branch: defaultBranch }),
    ...result.notes,
  ].flatMap((note) => (note ? say(note) : []));
  runner.log([...notes, ...lines.map((line) => describeIssueLine(line, say))].join('\n'));
  for (const failure of failures) runner.annotate({ level: 'error', title: 'Tinjau', message: say(failure) });
  await runner.summarise(renderReviewSummary(notes, lines, job.webUrl, say), say);
  return failures.length === 0;
}

/** So that it never stays in conflict. The review itself does not depend on it. */
async function refreshBotBranch(job: Job, defaultBranch: string, issues?: OwnIssue[]): Promise<void> {
  await rebuild(job, defaultBranch, { issues }).catch((error: unknown) =>
    job.warn(sentences(message('sync.notRebuilt'), explain(error, ...BOT_PERMISSIONS))),
  );
}

/**
 * Whether the checkout is of the default branch, and that branch's tip where it has moved since. A run that waited, or
 * is repeated later, has an old checkout, from which it would reopen what has been settled.
 */
async function placeOfCheckout(
  { repo, event, foreign }: Job,
  head: string | null,
  defaultBranch: string,
): Promise<{ onDefault: boolean; newer?: string }> {
  const branch = await currentBranch(repo);
  if (branch && branch !== defaultBranch) return { onDefault: false };
  const tip = head && (await fetchBranch(repo, defaultBranch).catch(() => null));
  if (!head || !tip) return { onDefault: branch !== null || (!foreign && event.ref === `refs/heads/${defaultBranch}`) };
  const shared = await mergeBase(repo, head, tip);
  // A commit that was checked out by its id may be any pull request's.
  if (!branch && shared !== head) return { onDefault: false };
  return { onDefault: true, newer: shared === tip ? undefined : tip };
}
