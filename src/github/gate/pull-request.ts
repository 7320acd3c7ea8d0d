import { hasLabel, isError, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL } from '../../core/findings.ts';
import { verbatim } from '../../core/messages/message.ts';
import { overridden, type ChangeReport } from '../../core/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import type { RangeRequest } from '../../operations/check/range.ts';
import type { Repo } from '../../repo/git.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { fetchBranch, fetchCommits, isAncestor, parentsOf } from '../../repo/remote.ts';
import { required } from '../event.ts';
import type { Job } from '../job.ts';
import { describeOverride, judgeOverride } from './override.ts';
import { labelsOf, type PullRequest } from './payloads.ts';

export async function checkPullRequest(job: Job, pull: PullRequest): Promise<ChangeReport> {
  const labels = labelsOf(pull);
  const report = await checkChange(job.repo, {
    ...(await endsOf(job.repo, pull)),
    today: job.today,
    // The override label is not taken on trust.
    labels: hasLabel(labels, SKIP_CHANGELOG_LABEL) ? [SKIP_CHANGELOG_LABEL] : [],
    via: { title: pull.title, body: pull.body ?? '', author: pull.user?.login ?? '' },
  });
  const label = labels.find((name) => hasLabel([name], OVERRIDE_LABEL));
  if (!label || !report.findings.some(isError)) return report;

  const override = await judgeOverride(job, pull);
  if (override.by === undefined && override.lapsed && !job.dryRun) await takeOff(job, pull, label);
  return {
    ...report,
    findings: override.by ? overridden(report.findings) : report.findings,
    notes: [verbatim(describeOverride(override)), ...report.notes],
  };
}

/**
 * The base is the branch as it is now. The payload's can lag, and the test merge can be onto an older tip, or onto the
 * branch that the pull request went into before.
 */
async function endsOf(repo: Repo, { head, base }: PullRequest): Promise<RangeRequest> {
  const [merged, tracked] = await resolveCommits(repo, ['HEAD', `refs/remotes/origin/${base.ref}`]);
  const [first, second] = merged ? await parentsOf(repo, merged) : [];
  const testMerge = merged && first && second === head.sha ? { base: first, head: second, merged } : null;
  await fetchCommits(repo, testMerge ? Object.values(testMerge) : [head.sha]);
  // A full clone needs no network.
  const tip = await fetchBranch(repo, base.ref).catch(() => null);
  // Once the pull request has landed, only the test merge still shows what it brought.
  if (testMerge && (!tip || tip === first || (await isAncestor(repo, head.sha, tip)))) return testMerge;
  if (tip) return { base: tip, head: head.sha };
  const known = tracked ?? required(base.sha, 'pull_request.base.sha');
  await fetchCommits(repo, [known]);
  return { base: known, head: head.sha };
}

/** A courtesy, so that setting the label again is one click. A fork's token cannot do it, and nothing rests on it. */
async function takeOff(job: Job, { number }: PullRequest, name: string): Promise<void> {
  const { rest, at } = await job.api();
  await rest.issues.removeLabel({ ...at, issue_number: number, name }).catch(() => undefined);
}
