import type { ChangeReport } from '../../core/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import { fetchBranch, fetchCommits, isAncestor } from '../../repo/remote.ts';
import { defaultBranchOf, required } from '../event.ts';
import type { Job } from '../job.ts';
import { checkMerged, checkQueued, pullRequestsIn } from './landing.ts';
import type { GatePayload } from './payloads.ts';

const isNoCommit = (sha: string) => /^0+$/.test(sha);

/** Null for a push that brings no change: a tag, or a branch that was deleted. */
export async function checkPush(job: Job, payload: GatePayload, head: string): Promise<ChangeReport | null> {
  const { repo, today } = job;
  const branch = /^refs\/heads\/(.+)/.exec(required(payload.ref ?? job.event.ref, 'ref'))?.[1];
  if (!branch || isNoCommit(head)) return null;
  const defaultBranch = await defaultBranchOf(job);
  const onDefault = branch === defaultBranch;
  const base = onDefault ? required(payload.before, 'before') : (payload.before ?? '0');

  const queuedFor = /^gh-readonly-queue\/(.+)\/pr-/.exec(branch)?.[1];
  if (queuedFor) return checkQueued(job, { base: await fetchBranch(repo, queuedFor), head }, branch);

  // Only on the default branch does a force push matter, and only there must what it dropped be fetched.
  await fetchCommits(repo, onDefault && !isNoCommit(base) ? [base, head] : [head]);
  const movedOn = !isNoCommit(base) && (await isAncestor(repo, base, head).catch(() => false));
  const pulls = movedOn ? await pullRequestsIn(job, { base, head }, branch) : null;
  if (pulls) return checkMerged(job, { base, head }, pulls);

  if (!onDefault) return checkChange(repo, { base: await fetchBranch(repo, defaultBranch), head, today });
  return checkChange(repo, { base: isNoCommit(base) ? null : base, head, today, direct: true, via: 'pushed' });
}
