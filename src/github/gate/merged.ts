import type { Commit } from '../../core/commits/commit.ts';
import { hasLabel, isError, OVERRIDE_LABEL, type Finding } from '../../core/check/findings.ts';
import { message, sentences } from '../../core/messages/message.ts';
import { overridden, type ChangeReport } from '../../core/check/report.ts';
import { checkChange } from '../../operations/check/change.ts';
import { listCommits } from '../../repo/history.ts';
import { isAncestor } from '../../repo/refs.ts';
import { fetchBranch, fetchCommits, remoteBranches } from '../../repo/remote.ts';
import type { Api } from '../client.ts';
import { required } from '../event.ts';
import { explain, nullOn } from '../failures.ts';
import type { Job } from '../job.ts';
import { describeOverride, judgeOverride } from './override.ts';
import { labelsOf, type PullRequest } from './payloads.ts';

interface Ends {
  base: string;
  head: string;
}

export const LOOK_UP = 'pull-requests: read';
const PULL_IN_SUBJECT = /^(?:Merge pull request #(\d+) |.* \(#(\d+)\)(?:\n|$))/;

const MERGED_LATELY = 5;

const commitsIn = ({ repo }: Job, { base, head }: Ends) => listCommits(repo, ['--first-parent', head, `^${base}`]);

/** Checks what pull requests bring. Their messages were judged while they were open, and cannot be amended now. */
const checkJudged = ({ repo, today }: Job, ends: Ends) => checkChange(repo, { ...ends, today, via: 'judged' });

const QUEUE_BRANCH = /(?:^|\/)gh-readonly-queue\/(.+)\/pr-(\d+)-[\da-f]+$/;

/** The branch that a branch of the merge queue is waiting to join. */
export const queueTarget = (branch: string): string | undefined => QUEUE_BRANCH.exec(branch)?.[1];

/** Checks a group in the merge queue, with all that is ahead of it. `ahead` is the commit that it was built on. */
export async function checkQueued(
  job: Job,
  { head, branch, target, ahead }: { head: string; branch: string; target?: string; ahead?: string },
): Promise<ChangeReport> {
  const { repo } = job;
  const tip = target && (await fetchBranch(repo, target, [head]));
  // Once the group is merged, the tip no longer shows what it brought.
  const base = tip && !(ahead && (await isAncestor(repo, head, tip))) ? tip : required(ahead, 'merge_group.base_sha');
  if (base !== tip) await fetchCommits(repo, [base, head]);
  let report = await checkJudged(job, { base, head });
  if (!report.findings.some(isError)) return report;

  const commits = await commitsIn(job, { base, head });
  const alone = commits.length === 1;
  const numbers = [QUEUE_BRANCH.exec(branch)?.[2], ...(alone ? [] : await pullsAhead(job, commits))];
  for (const pull of new Set(numbers.filter(Boolean).map(Number))) {
    try {
      const { rest, at } = await job.api();
      const found = await rest.pulls.get({ ...at, pull_number: pull }).catch(nullOn(404));
      if (found) report = await withOverride(job, report, found.data, alone ? null : base);
    } catch (error) {
      const note = sentences(message('override.unknown', { pull }), explain(error, LOOK_UP));
      report = { ...report, notes: [note, ...report.notes] };
    }
  }
  return report;
}

/** The subjects that GitHub writes name them. Where the queue rebases, only its branches do. */
async function pullsAhead({ repo }: Job, commits: Commit[]): Promise<(string | undefined)[]> {
  const shas = new Set(commits.map(({ sha }) => sha));
  const queued = await remoteBranches(repo, ['gh-readonly-queue/*']).catch(() => new Map<string, string>());
  return [
    ...commits.map((commit) => PULL_IN_SUBJECT.exec(commit.message)?.slice(1).find(Boolean)),
    ...[...queued].map(([name, tip]) => (shas.has(tip) ? QUEUE_BRANCH.exec(name)?.[2] : undefined)),
  ];
}

/** The merged pull requests that a push consists of. Null where some of it came another way. */
export async function pullRequestsIn(job: Job, ends: Ends, branch: string): Promise<PullRequest[] | null> {
  const pulls = new Map<number, PullRequest>();
  for (const { sha } of await commitsIn(job, ends)) {
    const pull = await pullThatMerged(await job.api(), sha, branch);
    if (!pull) return null;
    pulls.set(pull.number, pull);
  }
  return pulls.size > 0 ? [...pulls.values()] : null;
}

/** Where GitHub ties no pull request to the commit, one that has just closed may still name it as its merge. */
async function pullThatMerged(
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
  for (const closed of data.filter(({ merged_at }) => merged_at).slice(0, MERGED_LATELY)) {
    const events = await paginate(rest.issues.listEvents, { ...page, issue_number: closed.number });
    if (events.some(({ event, commit_id }) => event === 'merged' && commit_id === sha)) return closed;
  }
  return undefined;
}

export async function checkMerged(job: Job, ends: Ends, pulls: PullRequest[]): Promise<ChangeReport> {
  let report = await checkJudged(job, ends);
  for (const pull of pulls) report = await withOverride(job, report, pull, pulls.length === 1 ? null : ends.base);
  return report;
}

const fingerprint = (finding: Finding) => JSON.stringify([finding.rule, finding.path, finding.id, finding.message]);

/** Where other work is merged with it since `sharedBase`, an override covers only what its own pull request has too. */
async function withOverride(
  job: Job,
  report: ChangeReport,
  pull: PullRequest,
  sharedBase: string | null,
): Promise<ChangeReport> {
  if (!hasLabel(labelsOf(pull), OVERRIDE_LABEL) || !report.findings.some(isError)) return report;
  const override = await judgeOverride(job, pull);
  const notes = [describeOverride(override, pull.number), ...report.notes];
  if (!override.by) return { ...report, notes };
  if (!sharedBase) return { ...report, notes, findings: overridden(report.findings) };

  await fetchCommits(job.repo, [pull.head.sha]);
  const own = new Set((await checkJudged(job, { base: sharedBase, head: pull.head.sha })).findings.map(fingerprint));
  return { ...report, notes, findings: overridden(report.findings, (finding) => own.has(fingerprint(finding))) };
}
