import { hasLabel, isError, OVERRIDE_LABEL, type Finding } from '../../core/findings.ts';
import { overridden, type ChangeReport } from '../../core/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import { listCommits } from '../../repo/history.ts';
import { fetchCommits } from '../../repo/remote.ts';
import { explain } from '../failures.ts';
import type { Job } from '../job.ts';
import { describeOverride, judgeOverride } from './override.ts';
import { labelsOf, type PullRequest } from './payloads.ts';

export interface Ends {
  base: string;
  head: string;
}

const LOOK_UP = 'pull-requests: read';

const landedCommits = ({ repo }: Job, { base, head }: Ends) => listCommits(repo, ['--first-parent', head, `^${base}`]);

/** Checks what pull requests bring. Their messages were judged while they were open, and cannot be amended now. */
const checkJudged = ({ repo, today }: Job, ends: Ends) => checkChange(repo, { ...ends, today, via: 'judged' });

/** The merge queue's branch names the last pull request that it holds. */
export async function checkQueued(job: Job, ends: Ends, branch: string): Promise<ChangeReport> {
  await fetchCommits(job.repo, [ends.base, ends.head]);
  const report = await checkJudged(job, ends);
  const number = /\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1];
  if (!number || !report.findings.some(isError)) return report;
  try {
    const { rest, at } = await job.api();
    const { data: pull } = await rest.pulls.get({ ...at, pull_number: Number(number) });
    const alone = (await landedCommits(job, ends)).length === 1;
    return await withOverride(job, report, pull, alone ? null : ends.base);
  } catch (error) {
    const note = `Whether pull request ${number} has an override could not be looked up. ${explain(error, LOOK_UP)}`;
    return { ...report, notes: [note, ...report.notes] };
  }
}

/** The merged pull requests that a push consists of. Null where some of it came another way. */
export async function pullRequestsIn(job: Job, ends: Ends, branch: string): Promise<PullRequest[] | null> {
  const pulls = new Map<number, PullRequest>();
  try {
    const { rest, paginate, at } = await job.api();
    for (const { sha } of await landedCommits(job, ends)) {
      const query = { ...at, commit_sha: sha, per_page: 100 };
      const associated = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, query);
      const pull = associated.find(({ merged_at, base }) => merged_at && base.ref === branch);
      if (!pull) return null;
      pulls.set(pull.number, pull);
    }
  } catch (error) {
    job.warn(
      `This push is checked as a direct one: its pull request could not be looked up. ${explain(error, LOOK_UP)}`,
    );
    return null;
  }
  return pulls.size > 0 ? [...pulls.values()] : null;
}

export async function checkMerged(job: Job, ends: Ends, pulls: PullRequest[]): Promise<ChangeReport> {
  let report = await checkJudged(job, ends);
  for (const pull of pulls) report = await withOverride(job, report, pull, pulls.length === 1 ? null : ends.base);
  return report;
}

const fingerprint = ({ rule, path, id, message }: Finding) => JSON.stringify([rule, path, id, message]);

/** Where other work lands with it since `sharedBase`, an override covers only what its own pull request has too. */
async function withOverride(
  job: Job,
  report: ChangeReport,
  pull: PullRequest,
  sharedBase: string | null,
): Promise<ChangeReport> {
  if (!hasLabel(labelsOf(pull), OVERRIDE_LABEL) || !report.findings.some(isError)) return report;
  const override = await judgeOverride(job, pull);
  const notes = [describeOverride(override, ` on pull request ${pull.number}`), ...report.notes];
  if (!override.by) return { ...report, notes };
  if (!sharedBase) return { ...report, notes, findings: overridden(report.findings) };

  await fetchCommits(job.repo, [pull.head.sha]);
  const own = new Set((await checkJudged(job, { base: sharedBase, head: pull.head.sha })).findings.map(fingerprint));
  return { ...report, notes, findings: overridden(report.findings, (finding) => own.has(fingerprint(finding))) };
}
