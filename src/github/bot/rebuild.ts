import { UserError } from '../../core/errors.ts';
import { moveRemoteBranch } from '../../repo/commit.ts';
import { fetchCommits, remoteTips } from '../../repo/remote.ts';
import type { Job } from '../job.ts';
import { labelledIssues, withUnlabelled, type OwnIssue } from '../review/own-issues.ts';
import type { Request } from './accept.ts';
import { build } from './build.ts';
import { closePull, keepPull, latestPull } from './pull-request.ts';
import { BOT_BRANCH, type Applied } from './replay.ts';

export const BOT_PERMISSIONS = ['issues: write', 'pull-requests: write'];

/** Each round that is lost is won by another run, so this many can race. */
const ROUNDS = 20;

export type Rebuilt =
  | { refusal: UserError }
  | {
      refusal?: undefined;
      applied: Applied[];
      /** Null where there is none: nothing is left, this is a dry run, or the repository forbids it. */
      pull: number | null;
    };

/**
 * Makes the bot's branch anew on the default branch's tip, with a new `request` if there is one, and keeps its pull
 * request. A caller that has listed our `issues` already passes them on.
 */
export async function rebuild(
  job: Job,
  defaultBranch: string,
  { request, issues }: { request?: Request; issues?: OwnIssue[] },
): Promise<Rebuilt> {
  const { repo } = job;
  if (defaultBranch === BOT_BRANCH)
    throw new UserError(`${BOT_BRANCH} is the default branch, to which Tinjau never pushes.`, 'Rename that branch.');

  for (let round = 0; round < ROUNDS; round += 1) {
    const [base, old = null] = await remoteTips(repo, [defaultBranch, BOT_BRANCH]);
    if (!old && !request) return { applied: [], pull: null };
    if (!base) throw new UserError(`Origin has no branch "${defaultBranch}".`, 'Check out this repository itself.');
    await fetchCommits(repo, old ? [base, old] : [base]);
    const api = await job.api();
    const pull = await latestPull(api);
    // Merged in whatever way, or turned down: either way its commands are settled.
    const settled = pull?.state === 'closed' && pull.head.sha === old;
    const openIssues =
      issues?.filter(({ closedOn }) => !closedOn) ??
      (await withUnlabelled(api, await labelledIssues(api, 'open'), 'glance'));

    const built = await build(job, { base, earlier: settled ? null : old, openIssues, request });
    if (built.refusal) return built;
    const { head, applied, body } = built;
    if (job.dryRun) return { applied, pull: null };
    if (head !== old && !(await moveRemoteBranch(repo, BOT_BRANCH, { from: old, to: head }))) continue;
    if (!head) {
      await closePull(api, pull);
      return { applied, pull: null };
    }
    // Merged during this round, it lacks what was just pushed, which needs a new one on the new tip.
    if (pull?.state === 'open' && head !== old && (await latestPull(api))?.state === 'closed') continue;
    const number = await keepPull(api, pull, defaultBranch, body);
    // If another run has pushed meanwhile, this one may have written over its newer text.
    if ((await remoteTips(repo, [BOT_BRANCH]))[0] === head) return { applied, pull: number };
  }
  throw new UserError(`Other runs kept changing ${BOT_BRANCH}.`, 'Run this job again.');
}
