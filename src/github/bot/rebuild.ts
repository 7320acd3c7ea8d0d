import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { commitsSince, replaceRemoteBranch, type StoredCommit } from '../../repo/commit.ts';
import { fetchCommits, remoteTips } from '../../repo/remote.ts';
import type { Job } from '../job.ts';
import { advanceBranch, publishCommits } from '../publish.ts';
import { labelledIssues, withUnlabelled, type OwnIssue } from '../review/own-issues.ts';
import type { Request } from './accept.ts';
import { build } from './build.ts';
import { closePull, keepPull, latestPull } from './pull-request.ts';
import { BOT_BRANCH, type Applied } from './replay.ts';

export const BOT_PERMISSIONS = ['contents: write', 'issues: write', 'pull-requests: write'];

/** Each round that is lost is won by another run, so this many can race. */
const ROUNDS = 20;

interface Rebuilt {
  applied: Applied[];
  /** Null where there is none: nothing is left, this is a dry run, or the repository forbids it. */
  pull: number | null;
}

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
    throw new UserError(message('bot.isDefault', { branch: BOT_BRANCH }), message('bot.isDefault.fix'));

  for (let round = 0; round < ROUNDS; round += 1) {
    const [base, old = null] = await remoteTips(repo, [defaultBranch, BOT_BRANCH]);
    if (!old && !request) return { applied: [], pull: null };
    if (!base)
      throw new UserError(message('remote.noBranch', { branch: defaultBranch }), message('remote.noBranch.fix'));
    await fetchCommits(repo, old ? [base, old] : [base]);
    const api = await job.api();
    const pull = await latestPull(api);
    // Merged in whatever way, or turned down: either way its commands are settled.
    const settled = pull?.state === 'closed' && pull.head.sha === old;
    const openIssues =
      issues?.filter(({ closedOn }) => !closedOn) ??
      (await withUnlabelled(api, await labelledIssues(api, 'open'), 'glance'));

    const { commits, applied, body } = await build(job, { base, earlier: settled ? null : old, openIssues, request });
    if (job.dryRun) return { applied, pull: null };
    const head = await publishBranch(job, commits, base, old);
    if (head === false) continue;
    if (!head) {
      await closePull(api, pull);
      return { applied, pull: null };
    }
    // Merged during this round, it lacks what was just pushed, which needs a new one on the new tip.
    if (pull?.state === 'open' && head !== old && (await latestPull(api))?.state === 'closed') continue;
    const number = await keepPull(api, pull, { base: defaultBranch, title: job.say('bot.pull.title'), body });
    // If another run has pushed meanwhile, this one may have written over its newer text.
    if ((await remoteTips(repo, [BOT_BRANCH]))[0] === head) return { applied, pull: number };
  }
  throw new UserError(message('bot.keptChanging', { branch: BOT_BRANCH }), message('github.runAgain'));
}

/** Resolves to the branch's new tip: null where nothing is left, and false where another run moved it first. */
async function publishBranch(
  job: Job,
  commits: StoredCommit[],
  base: string,
  old: string | null,
): Promise<string | null | false> {
  const { repo } = job;
  // Commits that are still right stay, since replacing one dismisses reviews and starts checks.
  const published = old ? await commitsSince(repo, base, old) : [];
  let [tip, kept] = [base, 0];
  for (const { sha, tree, parents, message: text } of published) {
    if (parents.join() !== tip || tree !== commits[kept]?.tree || text !== commits[kept]?.message) break;
    [tip, kept] = [sha, kept + 1];
  }
  const head = commits.length > 0 ? await publishCommits(job, commits.slice(kept), tip) : null;
  if (head === old) return head;
  if (head && (!old || tip === old)) return (await advanceBranch(job, BOT_BRANCH, old, head)) && head;
  // The API cannot replace a branch only if nobody else has moved it. Git can, and sends no commit of its own here.
  if (head) await fetchCommits(repo, [head]);
  return old !== null && (await replaceRemoteBranch(repo, BOT_BRANCH, { from: old, to: head })) && head;
}
