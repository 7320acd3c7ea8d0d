import { message, sentences, type Message } from '../../core/messages/message.ts';
import { causesOf, closingReason } from '../../core/review/causes.ts';
import { planIssues } from '../../core/review/plan.ts';
import type { ReviewResult } from '../../operations/review.ts';
import type { Linker } from '../../render/markdown/blocks.ts';
import { renderIssue } from '../../render/markdown/issue.ts';
import { leftAlone, type IssueLine } from '../../render/markdown/review.ts';
import { explain, isRateLimit, statusOf } from '../failures.ts';
import type { Job } from '../job.ts';
import { applyStep, type IssueStep } from './apply.ts';
import { createLabels } from './labels.ts';
import { labelledIssues, withUnlabelled, type OwnIssue } from './own-issues.ts';

export const ISSUES_PERMISSION = 'issues: write';

/** After one of these, every other write would fail too. */
const GENERAL_REFUSALS = [401, 403, 410];
/** GitHub allows 500 an hour. This leaves some for the bot, and for the step that is under way. */
const MOST_WRITES = 450;

export interface Synced {
  lines: IssueLine[];
  failures: Message[];
  /** Set where the run reached GitHub's limit on writes. That is no failure: the next run goes on. */
  stopped?: Message;
  /** Ours, as they were before the run. Absent where they could not be listed. */
  seen?: OwnIssue[];
}

/** Brings the repository's issues in line with a review. Where the look-up fails, it throws and has written nothing. */
export async function syncIssues(job: Job, result: ReviewResult, link: Linker): Promise<Synced> {
  const { config, decisions } = result.workspace;
  const view = { say: job.say, link, config, hasReceipts: result.evidence.receipts.length > 0 };
  const wanted = causesOf(result, config.reads.cycles).map((cause) => renderIssue(cause, view));
  const planFor = (issues: OwnIssue[]) =>
    planIssues({
      wanted,
      issues,
      closingReason: (issue) => closingReason(issue, result),
      settings: config.review,
      today: job.today,
    });

  const api = await job.api();
  const seen = await withUnlabelled(api, await labelledIssues(api), 'glance');
  let plan = planFor(seen);
  if (plan.steps.length > 0) plan = planFor(await withUnlabelled(api, seen, 'complete'));
  const lineOf = (step: IssueStep, what: 'would' | 'failed' | 'left'): IssueLine => ({
    what: message(`sync.${what}`, { action: step.action }),
    number: step.action === 'open' ? undefined : step.issue.number,
    about: step.action === 'close' ? job.say(step.reason) : step.wanted.title,
  });
  if (job.dryRun)
    return { lines: [...plan.steps.map((step) => lineOf(step, 'would')), ...leftAlone(plan)], failures: [], seen };

  const lines: IssueLine[] = [];
  const failures: Message[] = [];
  let [atLimit, refused, left] = [false, false, 0];
  try {
    // An organisation's review also visits repositories that keep no log.
    if (decisions.logs.length > 0) await createLabels(api, job.say);
  } catch (error) {
    atLimit = isRateLimit(error);
    if (!atLimit) job.warn(sentences(message('sync.noLabels'), explain(error, ISSUES_PERMISSION)));
  }
  for (const step of plan.steps) {
    atLimit ||= api.writes() >= MOST_WRITES;
    let number: number | undefined;
    try {
      if (!atLimit && !refused) number = await applyStep(job, step, config);
    } catch (error) {
      atLimit = isRateLimit(error);
      refused = GENERAL_REFUSALS.includes(statusOf(error) ?? 0);
      if (!atLimit) failures.push(sentences(message('sync.notWritten'), explain(error, ISSUES_PERMISSION)));
    }
    if (atLimit) left += 1;
    const line = lineOf(step, atLimit ? 'left' : 'failed');
    lines.push(number ? { ...line, what: message(`sync.${step.action}`), number } : line);
  }
  const stopped = left > 0 ? message('sync.writeLimit', { count: left }) : undefined;
  return { lines: [...lines, ...leftAlone(plan)], failures, seen, stopped };
}
