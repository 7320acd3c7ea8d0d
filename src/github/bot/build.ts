import { isMerge, type Commit } from '../../core/commits/commit.ts';
import { UserError } from '../../core/errors.ts';
import { isError } from '../../core/findings.ts';
import { causesOf, subjectId } from '../../core/review/causes.ts';
import { checkChange } from '../../operations/check/change.ts';
import { review, type ReviewResult } from '../../operations/review.ts';
import { ANSWERS_TITLE, renderAnswers } from '../../render/markdown/bot.ts';
import type { Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import { lookUp } from '../../repo/objects.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { isAncestor } from '../../repo/remote.ts';
import { withWorkTree } from '../../repo/scratch.ts';
import type { Job } from '../job.ts';
import { ACTIONS_BOT } from '../people.ts';
import type { OwnIssue } from '../review/own-issues.ts';
import type { Request } from './accept.ts';
import { orderIn, reasonOf } from './orders.ts';
import { replay, WAY_OUT, type Applied } from './replay.ts';

export interface BranchRequest {
  /** The default branch's tip. */
  base: string;
  /** The tip of the bot's branch, where its commands still count. */
  earlier: string | null;
  openIssues: OwnIssue[];
  request?: Request;
}

export interface Built {
  /** What the branch should be: `earlier` where that is still right, and null where nothing is left. */
  head: string | null;
  applied: Applied[];
  /** The pull request's text. */
  body: string;
  refusal?: undefined;
}

const causeIds = (result: ReviewResult) =>
  new Set(causesOf(result, result.workspace.config.reads.cycles).map(subjectId));

/** Makes the bot's branch in a scratch work tree, and holds it to the gate. Nothing leaves this machine. */
export function build(
  { repo, today, say }: Job,
  branchRequest: BranchRequest,
): Promise<Built | { refusal: UserError }> {
  const { base, earlier, openIssues, request } = branchRequest;
  return withWorkTree(repo, base, async (scratch) => {
    const [before, old] = await Promise.all([review(scratch, today), earlier ? botCommits(repo, base, earlier) : []]);
    const replayed = await replay(before.workspace, old, request);
    if (replayed.refusal) return replayed;
    const { applied } = replayed;
    const [head] = await resolveCommits(scratch, ['HEAD']);
    if (!head || head === base) return { head: null, applied, body: '' };

    const [stood, stands] = [causeIds(before), causeIds(await review(scratch, today))];
    const closes = openIssues.filter((issue) => stood.has(subjectId(issue)) && !stands.has(subjectId(issue)));
    const body = renderAnswers(
      applied.flatMap(({ order, summary, committed }) =>
        committed ? { ...order, summary, reason: reasonOf(order) } : [],
      ),
      closes.map(({ number }) => number).sort((a, b) => a - b),
    );
    const via = { title: ANSWERS_TITLE, body, author: ACTIONS_BOT };
    const error = (await checkChange(scratch, { base, head, today, via })).findings.find(isError);
    if (error)
      throw new UserError(`The pull request would fail the gate (${error.rule}): ${say(error.message)}`, WAY_OUT);
    return { head: earlier && (await isSameWork(repo, base, earlier, head)) ? earlier : head, applied, body };
  });
}

/** From the bot's first commit on. What lies before that was on the default branch, until a force push dropped it. */
async function botCommits(repo: Repo, base: string, tip: string): Promise<Commit[]> {
  const commits = (await listCommits(repo, ['--first-parent', tip, `^${base}`])).filter((commit) => !isMerge(commit));
  const start = commits.findIndex(({ message }) => orderIn(message));
  return commits.slice(Math.max(start, 0));
}

/** A push that changes nothing would still dismiss reviews and start checks. */
async function isSameWork(repo: Repo, base: string, earlier: string, head: string): Promise<boolean> {
  const messages = async (tip: string) =>
    JSON.stringify((await botCommits(repo, base, tip)).map(({ message }) => message));
  const [oldTree, newTree] = await lookUp(repo, [`${earlier}^{tree}`, `${head}^{tree}`]);
  if (oldTree?.oid !== newTree?.oid || !(await isAncestor(repo, base, earlier))) return false;
  return (await messages(earlier)) === (await messages(head));
}
