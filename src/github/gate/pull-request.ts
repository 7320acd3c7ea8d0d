import { hasLabel, isError, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL } from '../../core/findings.ts';
import { overridden, type ChangeReport } from '../../core/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import type { RangeRequest } from '../../operations/check/range.ts';
import type { Repo } from '../../repo/git.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { fetchBranch, fetchCommits, parentsOf } from '../../repo/remote.ts';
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
    notes: [describeOverride(override), ...report.notes],
  };
}

/** The payload's base can lag, so the base is the test merge's first parent, or else the branch as it is now. */
async function endsOf(repo: Repo, { head, base }: PullRequest): Promise<RangeRequest> {
  const [checkedOut] = await resolveCommits(repo, ['HEAD']);
  const [first, second] = checkedOut ? await parentsOf(repo, checkedOut) : [];
  if (checkedOut && first && second === head.sha) {
    await fetchCommits(repo, [checkedOut, first, second]);
    return { base: first, head: second, merged: checkedOut };
  }
  await fetchCommits(repo, [head.sha]);
  const tip = await fetchBranch(repo, base.ref).catch(async (error: unknown) => {
    // A full clone needs no network.
    const known = await resolveCommits(repo, [`refs/remotes/origin/${base.ref}`, base.sha]);
    return known.find(Boolean) ?? Promise.reject(error as Error);
  });
  return { base: tip, head: head.sha };
}

/** A courtesy, so that setting the label again is one click. A fork's token cannot do it, and nothing rests on it. */
async function takeOff(job: Job, { number }: PullRequest, name: string): Promise<void> {
  const { rest, at } = await job.api();
  await rest.issues.removeLabel({ ...at, issue_number: number, name }).catch(() => undefined);
}
