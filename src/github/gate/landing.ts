import { hasLabel, isError, OVERRIDE_LABEL, type Finding } from '../../core/findings.ts';
import { verbatim } from '../../core/messages/message.ts';
import { overridden, type ChangeReport } from '../../core/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import { listCommits } from '../../repo/history.ts';
import { fetchCommits } from '../../repo/remote.ts';
import type { Api } from '../client.ts';
import { explain, nullOn } from '../failures.ts';
import type { Job } from '../job.ts';
import { describeOverride, judgeOverride } from './override.ts';
import { labelsOf, type PullRequest } from './payloads.ts';

export interface Ends {
  base: string;
  head: string;
}

const LOOK_UP = 'pull-requests: read';
const PULL_IN_SUBJECT = /^(?:Merge pull request #(\d+) |.* \(#(\d+)\)(?:\n|$))/;

const landedCommits = ({ repo }: Job, { base, head }: Ends) => listCommits(repo, ['--first-parent', head, `^${base}`]);

/** Checks what pull requests bring. Their messages were judged while they were open, and cannot be amended now. */
const checkJudged = ({ repo, today }: Job, ends: Ends) => checkChange(repo, { ...ends, today, via: 'judged' });

/** Checks a group in the merge queue, whose branch is given. */
export async function checkQueued(job: Job, ends: Ends, branch: string): Promise<ChangeReport> {
  await fetchCommits(job.repo, [ends.base, ends.head]);
  let report = await checkJudged(job, ends);
  if (!report.findings.some(isError)) return report;
  const commits = await landedCommits(job, ends);
  const alone = commits.length === 1;
  // The branch names the last pull request, and the subjects that GitHub writes name those ahead of it.
  const named = alone ? [] : commits.map(({ message }) => PULL_IN_SUBJECT.exec(message)?.slice(1).find(Boolean));
  for (const number of new Set([/\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1], ...named].filter(Boolean))) {
    try {
      const { rest, at } = await job.api();
      const found = await rest.pulls.get({ ...at, pull_number: Number(number) }).catch(nullOn(404));
      if (found) report = await withOverride(job, report, found.data, alone ? null : ends.base);
    } catch (error) {
      const note = `Whether pull request ${Number(number)} has an override could not be looked up. ${explain(error, LOOK_UP)}`;
      report = { ...report, notes: [verbatim(note), ...report.notes] };
    }
  }
  return report;
}

/** The merged pull requests that a push consists of. Null where some of it came another way. */
export async function pullRequestsIn(job: Job, ends: Ends, branch: string): Promise<PullRequest[] | null> {
  const pulls = new Map<number, PullRequest>();
  try {
    for (const { sha } of await landedCommits(job, ends)) {
      const pull = await pullThatLanded(await job.api(), sha, branch);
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

/** Where GitHub ties no pull request to the commit, one that has just closed may still name it as its merge. */
async function pullThatLanded(
  { rest, paginate, at }: Api,
  sha: string,
  base: string,
): Promise<PullRequest | undefined> {
  const page = { ...at, per_page: 100 };
  const tied = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, { ...page, commit_sha: sha }).catch(
    nullOn(404),
  );
  const pull = tied?.find((candidate) => candidate.merged_at && candidate.base.ref === base);
  if (pull) return pull;
  const { data } = await rest.pulls.list({ ...page, base, state: 'closed', sort: 'updated', direction: 'desc' });
  return data.find(({ merged_at, merge_commit_sha }) => merged_at && merge_commit_sha === sha);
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
  const notes = [verbatim(describeOverride(override, ` on pull request ${pull.number}`)), ...report.notes];
  if (!override.by) return { ...report, notes };
  if (!sharedBase) return { ...report, notes, findings: overridden(report.findings) };

  await fetchCommits(job.repo, [pull.head.sha]);
  const own = new Set((await checkJudged(job, { base: sharedBase, head: pull.head.sha })).findings.map(fingerprint));
  return { ...report, notes, findings: overridden(report.findings, (finding) => own.has(fingerprint(finding))) };
}
