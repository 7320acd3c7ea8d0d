import { UserError } from '../../core/messages/errors.ts';
import { isError } from '../../core/check/findings.ts';
import { message } from '../../core/messages/message.ts';
import { causesOf, closingReason, subjectId } from '../../core/review/causes.ts';
import { checkChange } from '../../operations/check/change.ts';
import { review, type ReviewResult } from '../../operations/review.ts';
import { renderAnswers } from '../../render/markdown/bot.ts';
import { commitsSince, type StoredCommit } from '../../repo/commit.ts';
import type { Repo } from '../../repo/git.ts';
import { withWorkTree } from '../../repo/scratch.ts';
import type { Job } from '../job.ts';
import { ACTIONS_BOT, asBot } from '../people.ts';
import type { OwnIssue } from '../review/own-issues.ts';
import type { Request } from './accept.ts';
import { replay, WAY_OUT, type Applied } from './replay.ts';
import { commandIn, reasonOf } from './stored.ts';

interface BranchRequest {
  /** The default branch's tip. */
  base: string;
  /** The tip of the bot's branch, where its commands still count. */
  earlier: string | null;
  openIssues: OwnIssue[];
  request?: Request;
}

interface Built {
  /** What the branch should have on top of the base. */
  commits: StoredCommit[];
  applied: Applied[];
  /** The pull request's text. */
  body: string;
}

/** The issues that a review with this result would close. */
function issuesOver(issues: OwnIssue[], result: ReviewResult): OwnIssue[] {
  const causes = new Set(causesOf(result, result.workspace.config.reads.cycles).map(subjectId));
  return issues.filter((issue) => !causes.has(subjectId(issue)) && closingReason(issue, result));
}

/** Makes the bot's branch in a scratch work tree, and holds it to the gate. Nothing is written to GitHub. */
export function build(job: Job, wanted: BranchRequest): Promise<Built> {
  const { repo, today, say } = job;
  const { base, openIssues, request } = wanted;
  return withWorkTree(asBot(repo), base, async (scratch) => {
    const [before, earlier] = await Promise.all([
      review(scratch, today, { lookUp: job.lookUp }),
      pendingCommits(repo, wanted),
    ]);
    const applied = await replay(job, before, earlier, request);
    const commits = await commitsSince(scratch, base, 'HEAD');
    if (commits.length === 0) return { commits, applied, body: '' };

    const after = await review(scratch, today, { lookUp: job.lookUp });
    const wereOver = issuesOver(openIssues, before);
    const closes = issuesOver(openIssues, after).filter((issue) => !wereOver.includes(issue));
    const body = renderAnswers(
      applied.flatMap(({ command, summary, committed }) =>
        committed ? { ...command, summary, reason: reasonOf(command) } : [],
      ),
      closes.map(({ number }) => number).sort((a, b) => a - b),
      say,
    );
    const via = { title: say('bot.pull.title'), body, author: ACTIONS_BOT };
    const error = (await checkChange(scratch, { base, head: 'HEAD', today, via })).findings.find(isError);
    if (error) throw new UserError(message('bot.wouldFail', { rule: error.rule, problem: error.message }), WAY_OUT);
    return { commits, applied, body };
  });
}

/** From the bot's first commit on. What lies before that was on the default branch, until a force push dropped it. */
async function pendingCommits(repo: Repo, { base, earlier }: BranchRequest): Promise<StoredCommit[]> {
  if (!earlier) return [];
  const commits = (await commitsSince(repo, base, earlier)).filter(({ parents }) => parents.length < 2);
  const start = commits.findIndex((commit) => commandIn(commit.message));
  return commits.slice(Math.max(start, 0));
}
