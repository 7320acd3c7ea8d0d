import { hasLabel, OVERRIDE_LABEL } from '../../core/findings.ts';
import { git } from '../../repo/git.ts';
import { fetchCommits } from '../../repo/remote.ts';
import type { Api } from '../client.ts';
import { explain, nullOn } from '../failures.ts';
import type { Job } from '../job.ts';
import { mayWrite, type User } from '../people.ts';
import { isFork, type GatePayload, type PullRequest } from './payloads.ts';

/** `lapsed` is a label that can never count again, and so is better taken off. */
export type Override = { by: string } | { by?: undefined; why: string; lapsed?: boolean };

interface IssueEvent {
  event: string;
  created_at: string;
  actor: User | null;
  label?: { name: string };
}

const isOverrideLabel = (label?: { name: string }) => hasLabel([label?.name ?? ''], OVERRIDE_LABEL);

/** Whether a pull request's override label counts. A look-up that fails grants nothing. */
export async function judgeOverride(job: Job, pull: PullRequest): Promise<Override> {
  try {
    return await judge(job, await job.api(), pull);
  } catch (error) {
    return { why: `who set it could not be looked up. ${explain(error, 'pull-requests: read')}` };
  }
}

async function judge(job: Job, api: Api, pull: PullRequest): Promise<Override> {
  const { action, label, sender, pull_request: inEvent } = job.event.payload as GatePayload;
  const setNow = action === 'labeled' && isOverrideLabel(label);
  const query = { ...api.at, issue_number: pull.number, per_page: 100 };
  const events: IssueEvent[] = await api.paginate(api.rest.issues.listEvents, query).catch((error: unknown) => {
    // The event that sets the label says by whom, and is about the commit that they saw.
    if (!setNow || !sender) throw error;
    return [{ event: action, label, actor: sender, created_at: job.now.toISOString() }];
  });
  const set = events.findLast(({ event, label }) => /^(?:un)?labeled$/.test(event) && isOverrideLabel(label));
  if (set?.event !== 'labeled' || !set.actor) return { why: 'it is not on the pull request now.' };
  const { login } = set.actor;
  if (!(await mayWrite(api, set.actor))) return { why: `${login}, who set it, is no person with write permission.` };

  const recorded = await recordedPush(api, pull);
  const pushes = [
    recorded ?? (await committedAt(job, pull)),
    ...events.flatMap(({ event, created_at }) => (event === 'head_ref_force_pushed' ? Date.parse(created_at) : [])),
    action === 'synchronize' ? Date.parse(pull.updated_at) : NaN,
  ];
  if (pushes.some((time) => time >= Date.parse(set.created_at)))
    return { why: `${login} set it before the last push. Set it again to accept the new commits.`, lapsed: true };
  // A commit's date is its author's word, and a fork's author needs no permission here.
  if (recorded === null && inEvent && isFork(pull) && !setNow)
    return { why: 'the time of the last push to the fork cannot be read. Take the label off and set it again.' };
  return { by: login };
}

/** When GitHub saw the branch move to its head. Null where the token may not know, as for a private or deleted fork. */
async function recordedPush(api: Api, { head }: PullRequest): Promise<number | null> {
  const [owner, repo] = head.repo?.full_name.split('/') ?? [];
  if (!owner || !repo) return null;
  const answer = await api.rest.repos
    .listActivities({ owner, repo, ref: `refs/heads/${head.ref}`, per_page: 100 })
    .catch(nullOn(403, 404));
  const times = (answer?.data ?? []).flatMap(({ after, timestamp }) =>
    after === head.sha ? Date.parse(timestamp) : [],
  );
  return times.length > 0 ? Math.max(...times) : null;
}

async function committedAt({ repo, now }: Job, { head }: PullRequest): Promise<number> {
  await fetchCommits(repo, [head.sha]);
  const time = Number((await git(repo, ['rev-list', '-1', '--timestamp', head.sha])).split(' ')[0]) * 1000;
  // A clock that runs ahead says nothing, and would shut the way out.
  return time > now.getTime() ? NaN : time;
}

export const describeOverride = (override: Override, where = ''): string =>
  override.by === undefined
    ? `The label ${OVERRIDE_LABEL}${where} does not count: ${override.why}`
    : `${override.by} set the label ${OVERRIDE_LABEL}${where}, which turned errors into warnings.`;
