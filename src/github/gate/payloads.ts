import { message, sentences } from '../../core/messages/message.ts';
import { headCommit } from '../../repo/commit.ts';
import { required } from '../event.ts';
import { explain, nullOn } from '../failures.ts';
import type { Job } from '../job.ts';
import type { User } from '../people.ts';

/** What events and the API alike say of a pull request. */
export interface PullRequest {
  number: number;
  state?: string;
  title: string;
  body: string | null;
  user: User | null;
  labels?: { name: string }[];
  updated_at: string;
  head: { sha: string; ref: string; repo?: { full_name: string } | null };
  base: { sha: string; ref: string; repo?: { full_name: string } };
}

/** The parts of the three events that the gate reads. */
export interface GatePayload {
  action?: string;
  label?: { name: string };
  sender?: User;
  changes?: { base?: object };
  number?: number;
  pull_request?: Partial<PullRequest>;
  merge_group?: { base_sha?: string; head_sha?: string; head_ref?: string; base_ref?: string };
  ref?: string;
  before?: string;
  after?: string;
}

/** The event's pull request. What the event leaves out comes from the checkout, or stays empty. */
export async function pullRequestOf(job: Job): Promise<PullRequest> {
  const { event, repo, now } = job;
  const { number = 0, pull_request } = event.payload as GatePayload;
  const { head, base, ...given } = required(pull_request, 'pull_request');
  const sha = head?.sha ?? required((await headCommit(repo))?.parents[1], 'pull_request.head.sha');
  const end = { sha: '', ref: '', repo: { full_name: event.repository } };
  const empty = { number, title: '', body: null, user: null, updated_at: now.toISOString() };
  const pull = { ...empty, ...given, head: { ...end, ...head, sha }, base: { ...end, ...base } };
  return readAgain(job, pull).catch((error: unknown) => {
    const notice = sentences(message('gate.stalePull'), explain(error, 'pull-requests: read'));
    job.runner.annotate({ level: 'notice', title: 'Tinjau', message: job.say(notice) });
    return pull;
  });
}

/** A job that is run again gets its old event. The commits stay those of the event, as the verdict is about them. */
async function readAgain(job: Job, pull: PullRequest): Promise<PullRequest> {
  const { rest, at } = await job.api();
  const answer = await rest.pulls.get({ ...at, pull_number: pull.number }).catch(nullOn(404));
  if (!answer) return pull;
  const { title, body, labels, state, base } = answer.data;
  return { ...pull, title, body, labels, state, base: { ...pull.base, ref: base.ref } };
}

export const labelsOf = ({ labels = [] }: PullRequest): string[] => labels.map(({ name }) => name);

export const isFork = ({ head, base }: PullRequest): boolean => head.repo?.full_name !== base.repo?.full_name;
