import { CONFIG_PATH } from '../../core/config/config.ts';
import { hasLabel, isError, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL } from '../../core/check/findings.ts';
import { overridden, type ChangeReport } from '../../core/check/report.ts';
import { checkChange, type CheckRequest } from '../../operations/check/change.ts';
import type { GateReport } from '../../render/markdown/gate.ts';
import { headCommit } from '../../repo/commit.ts';
import type { Repo } from '../../repo/git.ts';
import { lookUp } from '../../repo/objects.ts';
import { isAncestor, resolveCommits } from '../../repo/refs.ts';
import { fetchBranch, fetchCommits } from '../../repo/remote.ts';
import { required } from '../event.ts';
import type { Job } from '../job.ts';
import { promotedAmong } from '../follow-ups.ts';
import { describeOverride, judgeOverride } from './override.ts';
import { isFork, labelsOf, type PullRequest } from './payloads.ts';

/** `merged` is GitHub's test merge, where it is of these two. */
interface PullEnds {
  base: string;
  head: string;
  merged?: string;
}

/** What a check takes from a pull request besides its commits. The override label is not taken on trust. */
export const requestOf = (pull: PullRequest): Pick<CheckRequest, 'labels' | 'via'> => ({
  labels: hasLabel(labelsOf(pull), SKIP_CHANGELOG_LABEL) ? [SKIP_CHANGELOG_LABEL] : [],
  via: { title: pull.title, body: pull.body ?? '', author: pull.user?.login ?? '' },
});

export async function checkPullRequest(job: Job, pull: PullRequest): Promise<GateReport> {
  const { repo, today } = job;
  const ends = await endsOf(repo, pull);
  const report = await withOverride(job, pull, await checkChange(repo, { ...ends, ...requestOf(pull), today }));
  const configs = await lookUp(repo, [`${ends.base}:${CONFIG_PATH}`, `${ends.head}:${CONFIG_PATH}`]);
  const known = { ...report, lacksConfig: !configs.some(Boolean), botCanFix: !isFork(pull) };
  // Without them, those that go on as rules are listed as ended, and the verdict is the same.
  return { ...known, promoted: await promotedAmong(repo, ends.head, report.ended).catch(() => []) };
}

async function withOverride(job: Job, pull: PullRequest, report: ChangeReport): Promise<GateReport> {
  const label = labelsOf(pull).find((name) => hasLabel([name], OVERRIDE_LABEL));
  if (!label || !report.findings.some(isError)) return report;

  const override = await judgeOverride(job, pull);
  if (override.by === undefined && override.lapsed && !job.dryRun) await takeOff(job, pull, label);
  return {
    ...report,
    findings: override.by ? overridden(report.findings) : report.findings,
    isOverridden: Boolean(override.by),
    notes: [describeOverride(override), ...report.notes],
  };
}

/**
 * The base is the branch as it is now. The payload's can lag, and the test merge can be onto an older tip, or onto the
 * branch that the pull request went into before.
 */
async function endsOf(repo: Repo, { head, base }: PullRequest): Promise<PullEnds> {
  const { sha: merged, parents: [first, second] = [] } = (await headCommit(repo)) ?? {};
  const testMerge = merged && first && second === head.sha ? { base: first, head: second, merged } : null;
  const commits = testMerge ? Object.values(testMerge) : [head.sha];
  // A full clone needs no network.
  const tip = await fetchBranch(repo, base.ref, commits).catch(() => fetchCommits(repo, commits).then(() => null));
  // Once the pull request is merged, only the test merge still shows what it brought.
  if (testMerge && (!tip || tip === first || (await isAncestor(repo, head.sha, tip)))) return testMerge;
  if (tip) return { base: tip, head: head.sha };
  const [tracked] = await resolveCommits(repo, [`refs/remotes/origin/${base.ref}`]);
  const known = tracked ?? required(base.sha, 'pull_request.base.sha');
  await fetchCommits(repo, [known]);
  return { base: known, head: head.sha };
}

/** A courtesy, so that setting the label again is one click. A fork's token cannot do it, and nothing rests on it. */
async function takeOff(job: Job, { number }: PullRequest, name: string): Promise<void> {
  const { rest, at } = await job.api();
  await rest.issues.removeLabel({ ...at, issue_number: number, name }).catch(() => undefined);
}
