import type { User } from '../people.ts';

/** What events and the API alike say of a pull request. */
export interface PullRequest {
  number: number;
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
  pull_request?: PullRequest;
  merge_group?: { base_sha: string; head_sha: string; head_ref: string };
  ref?: string;
  before?: string;
  after?: string;
}

export const labelsOf = ({ labels = [] }: PullRequest): string[] => labels.map(({ name }) => name);

export const isFork = ({ head, base }: PullRequest): boolean => head.repo?.full_name !== base.repo?.full_name;
