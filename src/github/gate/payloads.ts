import { parentsOf } from '../../repo/remote.ts';
import { required } from '../event.ts';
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
  number?: number;
  pull_request?: Partial<PullRequest>;
  merge_group?: { base_sha?: string; head_sha?: string; head_ref?: string };
  ref?: string;
  before?: string;
  after?: string;
}

/** The event's pull request. What the event leaves out comes from the checkout, or stays empty. */
export async function pullRequestOf({ event, repo, now }: Job): Promise<PullRequest> {
  const { number = 0, pull_request } = event.payload as GatePayload;
  const { head, base, ...given } = required(pull_request, 'pull_request');
  const sha = head?.sha ?? required((await parentsOf(repo, 'HEAD'))[1], 'pull_request.head.sha');
  const end = { sha: '', ref: '', repo: { full_name: event.repository } };
  const empty = { number, title: '', body: null, user: null, updated_at: now.toISOString() };
  return { ...empty, ...given, head: { ...end, ...head, sha }, base: { ...end, ...base } };
}

export const labelsOf = ({ labels = [] }: PullRequest): string[] => labels.map(({ name }) => name);

export const isFork = ({ head, base }: PullRequest): boolean => head.repo?.full_name !== base.repo?.full_name;
