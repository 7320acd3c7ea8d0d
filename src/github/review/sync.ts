import { causesOf, closingReason } from '../../core/review/causes.ts';
import { planIssues } from '../../core/review/plan.ts';
import type { ReviewResult } from '../../operations/review.ts';
import type { Linker } from '../../render/markdown/blocks.ts';
import { renderIssue } from '../../render/markdown/issue.ts';
import { leftAlone, type Outcome } from '../../render/markdown/review.ts';
import { explain, statusOf } from '../failures.ts';
import type { Job } from '../job.ts';
import { applyStep, type IssueStep } from './apply.ts';
import { createLabels } from './labels.ts';
import { labelledIssues, withUnlabelled, type OwnIssue } from './own-issues.ts';

export const ISSUES_PERMISSION = 'issues: write';

const DONE = { open: 'Opened', update: 'Updated', reopen: 'Reopened', close: 'Closed' };
/** After one of these, every other write would fail too. */
const GENERAL_REFUSALS = [401, 403, 410, 429];

export interface Synced {
  outcomes: Outcome[];
  failures: string[];
  /** Ours, as they were before the run. Absent where they could not be listed. */
  seen?: OwnIssue[];
}

/** Brings the repository's issues in line with a review. Where the look-up fails, it throws and has written nothing. */
export async function syncIssues(job: Job, result: ReviewResult, link: Linker): Promise<Synced> {
  const { config, decisions } = result.workspace;
  const view = { link, config, hasReceipts: result.evidence.receipts.length > 0 };
  const wanted = causesOf(result, config.reads.cycles).map((cause) => renderIssue(cause, view));
  const planFor = (issues: OwnIssue[]) =>
    planIssues({
      wanted,
      issues,
      closingReason: (issue) => closingReason(issue, decisions),
      settings: config.review,
      today: job.today,
    });

  const api = await job.api();
  const seen = await withUnlabelled(api, await labelledIssues(api), 'glance');
  let plan = planFor(seen);
  if (plan.steps.length > 0) plan = planFor(await withUnlabelled(api, seen, 'complete'));
  if (job.dryRun) {
    const planned = plan.steps.map((step) => outcomeOf(step, `Would ${step.action}`));
    return { outcomes: [...planned, ...leftAlone(plan)], failures: [], seen };
  }

  // An organisation's review also visits repositories that keep no log.
  if (decisions.logs.length > 0)
    await createLabels(api).catch((error: unknown) =>
      job.warn(`Tinjau's labels could not be created. ${explain(error, ISSUES_PERMISSION)}`),
    );
  const outcomes: Outcome[] = [];
  const failures: string[] = [];
  let refused = false;
  for (const step of plan.steps) {
    let number: number | undefined;
    try {
      if (!refused) number = await applyStep(job, step, config);
    } catch (error) {
      failures.push(`An issue could not be written. ${explain(error, ISSUES_PERMISSION)}`);
      refused = GENERAL_REFUSALS.includes(statusOf(error) ?? 0);
    }
    outcomes.push(
      number ? { ...outcomeOf(step, DONE[step.action]), number } : outcomeOf(step, `Could not ${step.action}`),
    );
  }
  return { outcomes: [...outcomes, ...leftAlone(plan)], failures, seen };
}

const outcomeOf = (step: IssueStep, what: string): Outcome => ({
  what,
  number: step.action === 'open' ? undefined : step.issue.number,
  about: step.action === 'close' ? step.reason : step.wanted.title,
});
