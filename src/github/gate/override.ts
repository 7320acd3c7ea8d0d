import { hasLabel, OVERRIDE_LABEL } from '../../core/check/findings.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import { readCommits } from '../../repo/commit.ts';
import { fetchCommits } from '../../repo/remote.ts';
import type { Api } from '../client.ts';
import { explain, nullOn } from '../failures.ts';
import type { Job } from '../job.ts';
import { mayWrite, type User } from '../people.ts';
import { isFork, type GatePayload, type PullRequest } from './payloads.ts';

/** `lapsed` is a label that can never count again, and so is better taken off. */
type Override = { by: string } | { by?: undefined; why: Message; lapsed?: boolean };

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
    return { why: sentences(message('override.setterUnknown'), explain(error, 'pull-requests: read')) };
  }
}

async function judge(job: Job, api: Api, pull: PullRequest): Promise<Override> {
  const { action, label, sender, changes, pull_request: inEvent } = job.event.payload as GatePayload;
  const setNow = action === 'labeled' && isOverrideLabel(label);
  const query = { ...api.at, issue_number: pull.number, per_page: 100 };
  const events: IssueEvent[] = await api.paginate(api.rest.issues.listEvents, query).catch((error: unknown) => {
    // The event that sets the label says by whom, and is about the commit that they saw.
    if (!setNow || !sender) throw error;
    return [{ event: action, label, actor: sender, created_at: job.now.toISOString() }];
  });
  const set = events.findLast(({ event, label }) => /^(?:un)?labeled$/.test(event) && isOverrideLabel(label));
  if (set?.event !== 'labeled' || !set.actor) return { why: message('override.removed') };
  const { login } = set.actor;
  if (!(await mayWrite(api, set.actor))) return { why: message('override.noPermission', { login }) };

  // The event that started this run may not be listed yet.
  const timesOf = (names: string[], isThisEvent: boolean) => [
    ...events.flatMap(({ event, created_at }) => (names.includes(event) ? Date.parse(created_at) : [])),
    isThisEvent ? Date.parse(pull.updated_at) : NaN,
  ];
  const isSince = (time: number) => time >= Date.parse(set.created_at);
  const recorded = await recordedPush(api, pull);
  const lastPush = recorded ?? (await committedAt(job, pull));
  if ([lastPush, ...timesOf(['head_ref_force_pushed'], action === 'synchronize')].some(isSince))
    return { why: message('override.beforePush', { login }), lapsed: true };
  if (timesOf(['base_ref_changed', 'automatic_base_change_succeeded'], Boolean(changes?.base)).some(isSince))
    return { why: message('override.beforeRetarget', { login }), lapsed: true };
  // A commit's date is its author's word, and a fork's author needs no permission here.
  if (recorded === null && inEvent && isFork(pull) && !setNow) return { why: message('override.forkUnreadable') };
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
  const time = (await readCommits(repo, [head.sha]))[0]?.time ?? NaN;
  // A clock that runs ahead says nothing, and would shut the way out.
  return time > now.getTime() ? NaN : time;
}

/** `pull` is given where the reader is not on that pull request. */
export const describeOverride = (override: Override, pull: number | null = null): Message =>
  override.by === undefined
    ? sentences(message('override.refused', { label: OVERRIDE_LABEL, pull }), override.why)
    : message('override.granted', { login: override.by, label: OVERRIDE_LABEL, pull });
