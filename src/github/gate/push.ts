import { message, sentences } from '../../core/messages/message.ts';
import type { ChangeReport } from '../../core/check/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import { isAncestor } from '../../repo/refs.ts';
import { fetchBranch, fetchCommits } from '../../repo/remote.ts';
import { defaultBranchOf, required } from '../event.ts';
import { explain } from '../failures.ts';
import type { Job } from '../job.ts';
import { checkMerged, checkQueued, LOOK_UP, pullRequestsIn, queueTarget } from './merged.ts';
import type { GatePayload } from './payloads.ts';

/** GitHub can take some 13 seconds in all to tie a merged commit to its pull request. */
const INDEX_WAITS_SECONDS = [3, 5, 7];

const isNoCommit = (sha: string) => /^0+$/.test(sha);

/** Null for a push that brings no change: a tag, or a branch that was deleted. */
export async function checkPush(job: Job, payload: GatePayload, head: string): Promise<ChangeReport | null> {
  const { repo, today } = job;
  const branch = /^refs\/heads\/(.+)/.exec(required(payload.ref ?? job.event.ref, 'ref'))?.[1];
  if (!branch || isNoCommit(head)) return null;
  const defaultBranch = await defaultBranchOf(job);
  const onDefault = branch === defaultBranch;
  const base = onDefault ? required(payload.before, 'before') : (payload.before ?? '0');

  const target = queueTarget(branch);
  if (target) return checkQueued(job, { head, branch, target });

  // Only on the default branch does a force push matter, and only there must what it dropped be fetched.
  await fetchCommits(repo, onDefault && !isNoCommit(base) ? [base, head] : [head]);
  let mayBeMerge = !isNoCommit(base) && (await isAncestor(repo, base, head).catch(() => false));
  let direct: ChangeReport | undefined;
  for (let attempt = 0; ; attempt += 1) {
    const pulls =
      mayBeMerge &&
      (await pullRequestsIn(job, { base, head }, branch).catch((error: unknown) => {
        job.warn(sentences(message('gate.takenAsDirect'), explain(error, LOOK_UP)));
        mayBeMerge = false;
        return null;
      }));
    if (pulls) return checkMerged(job, { base, head }, pulls);

    direct ??= await (onDefault
      ? checkChange(repo, { base: isNoCommit(base) ? null : base, head, today, direct: true, via: 'pushed' })
      : checkChange(repo, { base: await fetchBranch(repo, defaultBranch), head, today }));
    // With no finding, a pull request would change nothing, so there is no need to wait for one.
    const seconds = mayBeMerge && direct.findings.length > 0 && INDEX_WAITS_SECONDS[attempt];
    if (!seconds) return direct;
    await (await job.api()).pause(seconds);
  }
}
