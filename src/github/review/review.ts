import { review, type ReviewResult } from '../../operations/review.ts';
import { reviewJson } from '../../render/json.ts';
import { linker } from '../../render/markdown/blocks.ts';
import { describeOutcome, renderReviewSummary } from '../../render/markdown/review.ts';
import { describeDue } from '../../render/terminal-entries.ts';
import { deepen, resolveCommits } from '../../repo/refs.ts';
import { currentBranch, fetchBranch, isAncestor } from '../../repo/remote.ts';
import { withWorkTree } from '../../repo/scratch.ts';
import { BOT_PERMISSIONS, rebuild } from '../bot/rebuild.ts';
import { defaultBranchOf } from '../event.ts';
import { explain } from '../failures.ts';
import type { Job } from '../job.ts';
import type { OwnIssue } from './own-issues.ts';
import { ISSUES_PERMISSION, syncIssues, type Synced } from './sync.ts';

/** Reviews the repository and brings its issues in line. Resolves to whether all of that was done. */
export async function runReview(job: Job): Promise<boolean> {
  const { repo, runner } = job;
  const [head] = await resolveCommits(repo, ['HEAD']);
  if (head) await deepen(repo, [head]);
  const defaultBranch = await defaultBranchOf(job);
  const branch = (await currentBranch(repo)) ?? (job.foreign ? null : job.event.ref.replace('refs/heads/', ''));
  const onDefault = branch === defaultBranch;
  const { result, commit } = await reviewLatest(job, head ?? null, onDefault ? defaultBranch : null);
  const unread = result.standings.filter((standing) => standing.unread).length;
  runner.output({ overdue: result.overdue.length, unread }, reviewJson(result));

  const dryRun = job.dryRun || !onDefault;
  const { outcomes, failures, seen } = await syncIssues({ ...job, dryRun }, result, linker(job.webUrl, commit)).catch(
    (error: unknown): Synced => ({
      outcomes: [],
      failures: [`The issues could not be looked up, so none was written. ${explain(error, ISSUES_PERMISSION)}`],
    }),
  );
  if (result.workspace.records.unreadable.length > 0)
    failures.push('A log could not be read. Its issues stay as they are until it is mended.');
  if (!dryRun) await refreshBotBranch(job, defaultBranch, seen);

  const notes = [
    ...(job.dryRun ? ['This is a dry run: nothing was written.'] : []),
    ...(onDefault
      ? []
      : [`Nothing was written: issues follow the default branch, and ${defaultBranch} is not checked out.`]),
    ...result.notes,
  ];
  runner.log([describeDue(result), ...notes, ...outcomes.map(describeOutcome)].join('\n'));
  for (const message of failures) runner.annotate({ level: 'error', title: 'Tinjau', message });
  await runner.summarise(renderReviewSummary(result, outcomes, [...failures, ...notes], job.webUrl));
  return failures.length === 0;
}

/** So that it never stays in conflict. The review itself does not depend on it. */
async function refreshBotBranch(job: Job, defaultBranch: string, issues?: OwnIssue[]): Promise<void> {
  await rebuild(job, defaultBranch, { issues }).catch((error: unknown) =>
    job.warn(`The bot's pull request could not be rebuilt. ${explain(error, ...BOT_PERMISSIONS)}`),
  );
}

/** A run that waited, or is repeated later, has an old checkout, from which it would reopen what has been settled. */
async function reviewLatest(
  { repo, today }: Job,
  head: string | null,
  branch: string | null,
): Promise<{ result: ReviewResult; commit: string }> {
  const tip = head && branch && (await fetchBranch(repo, branch).catch(() => null));
  if (head && tip && tip !== head && (await isAncestor(repo, head, tip)))
    return { result: await withWorkTree(repo, tip, (latest) => review(latest, today)), commit: tip };
  return { result: await review(repo, today), commit: head ?? 'HEAD' };
}
