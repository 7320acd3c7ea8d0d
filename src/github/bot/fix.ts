import { OWN_COMMIT_TRAILER } from '../../core/commits/commit.ts';
import { DEFAULT_CONFIG } from '../../core/config/config.ts';
import { errorMessage, UserError } from '../../core/messages/errors.ts';
import { hasLabel, OVERRIDE_LABEL, type Finding } from '../../core/check/findings.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import { fixChange } from '../../operations/fix/fix.ts';
import { resolve } from '../../operations/resolve/resolve.ts';
import { linker } from '../../render/markdown/blocks.ts';
import { renderByHand, renderFixed, renderRefusal } from '../../render/markdown/bot.ts';
import {
  abortMerge,
  changesBetween,
  commitFiles,
  commitsSince,
  pathsInConflict,
  readCommits,
  startMerge,
} from '../../repo/commit.ts';
import type { Repo } from '../../repo/git.ts';
import { isAncestor } from '../../repo/refs.ts';
import { fetchBranch } from '../../repo/remote.ts';
import { withWorkTree } from '../../repo/scratch.ts';
import type { Api } from '../client.ts';
import { defaultBranchOf } from '../event.ts';
import { explain, isRateLimit, nullOn, statusOf } from '../failures.ts';
import { isFork, labelsOf, type PullRequest } from '../gate/payloads.ts';
import { requestOf } from '../gate/pull-request.ts';
import type { Job } from '../job.ts';
import { asBot } from '../people.ts';
import { advanceBranch, hasWorkflow, publishCommits } from '../publish.ts';
import { rebuild } from './rebuild.ts';
import { BOT_BRANCH } from './replay.ts';
import { botCommitMessage, type Origin } from './stored.ts';

/** After each push that it loses to, it starts again from the new tip. */
const ROUNDS = 3;
const MERGEABLE_WAITS_SECONDS = [1, 3, 6];

type OpenPull = PullRequest & { mergeable?: boolean | null };

/** `/tinjau fix`: mends the pull request by new commits on its branch. Resolves to the reply. */
export async function fixPullRequest(job: Job, origin: Origin): Promise<string> {
  const { repo, say } = job;
  const { rest, at } = await job.api();
  const pull = (await rest.pulls.get({ ...at, pull_number: origin.issue }).catch(nullOn(404)))?.data;
  if (pull?.state !== 'open') return renderRefusal(new UserError(message('bot.fix.noPull')), say);

  const [branch, defaultBranch] = [pull.head.ref, await defaultBranchOf(job)];
  const byHand = (reason: Message, details: Message[] = []) =>
    renderByHand(maskPatterns({ reason, details }), { ...pull, remote: isFork(pull) ? job.webUrl : 'origin' }, say);
  if (isFork(pull)) return byHand(message('bot.fix.fork'));
  if (branch === defaultBranch) return byHand(message('bot.isDefault', { branch }));
  if (branch === BOT_BRANCH) {
    await rebuild(job, defaultBranch, {});
    return say(job.dryRun ? 'sync.dryRun' : 'bot.fix.rebuilt');
  }
  if (await takesNoPush(await job.api(), branch)) return byHand(message('bot.fix.protected', { branch }));

  for (let round = 0; round < ROUNDS; round += 1) {
    const [head, base] = [await fetchBranch(repo, branch), await fetchBranch(repo, pull.base.ref)];
    // An earlier run may have pushed, and then failed to reply.
    const [tip] = await readCommits(repo, [head]);
    if (tip?.message.endsWith(`${OWN_COMMIT_TRAILER}: ${trailerOf(origin)}`))
      return `${say('bot.fix.pushedBefore', { commit: head.slice(0, 7) })}\n\n${say('bot.fix.approve')}`;

    const mended = await withWorkTree(asBot(repo), head, async (scratch) => {
      const result = await mendIn(scratch, job, { pull, base, origin });
      return { ...result, commits: await commitsSince(scratch, head, 'HEAD') };
    });
    if ('refusal' in mended) return byHand(mended.refusal, mended.details);
    const last = job.dryRun ? undefined : mended.commits.at(-1);
    let pushed: string | null = null;
    try {
      if (last) pushed = await publishCommits(job, mended.commits, head);
      if (pushed && !(await advanceBranch(job, branch, head, pushed))) continue;
    } catch (error) {
      const isRefused = [403, 404, 422].includes(statusOf(error) ?? 0) && !isRateLimit(error);
      if (!isRefused || !last) throw error;
      if (hasWorkflow((await changesBetween(repo, head, last.tree)).changes))
        return byHand(message('bot.fix.workflows', { branch: pull.base.ref }));
      // A rule on the branch would refuse a second run too. Any other refusal may pass.
      if (/rule violation|protected (?:branch|ref)/i.test(String(error))) return byHand(explain(error));
      throw error;
    }
    return renderFixed({ ...mended, pushed }, { say, link: linker(job.webUrl, pushed ?? head) });
  }
  throw new UserError(message('bot.keptChanging', { branch }));
}

/** The rules that ask more of a change than a push. */
const GUARDING_RULES = ['update', 'pull_request', 'merge_queue', 'required_status_checks', 'required_deployments'];

/**
 * Asked beforehand, since a person's token may be allowed to bypass what the commenter is not. The branch's `protected`
 * cannot tell: any ruleset that matches makes it true.
 */
async function takesNoPush({ rest, paginate, at }: Api, branch: string): Promise<boolean> {
  const found = (await rest.repos.getBranch({ ...at, branch }).catch(nullOn(404)))?.data;
  if (!found?.protected) return false;
  if (found.protection.enabled !== false) return true;
  const rules = await paginate(rest.repos.getBranchRules, { ...at, branch, per_page: 100 });
  return rules.some(({ type }) => GUARDING_RULES.includes(type));
}

const trailerOf = ({ comment }: Origin) => `fix ${comment}`;

type Mended = { done: Message[]; left: Message[]; findings: Finding[] } | { refusal: Message; details: Message[] };

/** Commits in a scratch work tree of the pull request, whose files are only read as data. */
async function mendIn(
  scratch: Repo,
  job: Job,
  { pull, base, origin }: { pull: OpenPull; base: string; origin: Origin },
): Promise<Mended> {
  const [{ say, today }, branch] = [job, pull.base.ref];
  const commit = (kind: 'merge' | 'fix', paths: string[]) => {
    const subject = (name: string) =>
      kind === 'merge' ? message('bot.commit.merge', { name }) : message('bot.commit.fix');
    const parts = { subject, name: branch, why: message(`bot.commit.${kind}.why`), trailer: trailerOf(origin) };
    const wording = { say, maxLength: DEFAULT_CONFIG.commits['max-length'] };
    return commitFiles(scratch, paths, botCommitMessage(parts, origin, wording));
  };
  const merged: Message[] = [];
  try {
    if (await startsInConflict(scratch, base, () => isMergeable(job, pull))) {
      const { conflicts, renumbered } = await resolve(scratch, { base });
      const paths = new Set([...conflicts.map(({ path }) => path), ...(await pathsInConflict(scratch))]);
      const details = [...paths].map((path) =>
        message('bot.fix.conflictIn', {
          path,
          problems: conflicts.flatMap((one) => (one.path === path ? one.message : [])),
        }),
      );
      if (details.length > 0) return { refusal: message('bot.fix.conflict', { branch }), details };
      await commit('merge', []);
      merged.push(message('bot.fix.merged', { branch }), ...maskPatterns(renumbered));
    }
    // Whoever asks only for the merge must not get back what they removed on purpose.
    if (hasLabel(labelsOf(pull), OVERRIDE_LABEL))
      return { done: merged, left: [message('bot.fix.overridden', { label: OVERRIDE_LABEL })], findings: [] };
    const { done, left, paths, report } = await fixChange(scratch, { base, today, ...requestOf(pull) });
    if (paths.length > 0) await commit('fix', paths);
    return { done: [...merged, ...done], left, findings: report.findings };
  } catch (error) {
    if (error instanceof UserError) return { refusal: errorMessage(error), details: [] };
    throw error;
  }
}

/** Leaves the merge under way only where it is needed. GitHub ignores merge drivers, so its word counts too. */
async function startsInConflict(scratch: Repo, base: string, mergeable: () => Promise<boolean>): Promise<boolean> {
  if (await isAncestor(scratch, base, 'HEAD')) return false;
  await startMerge(scratch, base);
  if ((await pathsInConflict(scratch)).length > 0 || !(await mergeable())) return true;
  await abortMerge(scratch);
  return false;
}

/** GitHub answers null until it has worked that out, which the first question only starts. */
async function isMergeable(job: Job, { number, mergeable }: OpenPull): Promise<boolean> {
  const { rest, at, pause } = await job.api();
  for (const seconds of MERGEABLE_WAITS_SECONDS) {
    if (mergeable !== null) break;
    await pause(seconds);
    ({ mergeable } = (await rest.pulls.get({ ...at, pull_number: number })).data);
  }
  return mergeable !== false;
}
