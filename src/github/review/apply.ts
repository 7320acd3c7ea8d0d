import type { Config } from '../../core/config/config.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { message } from '../../core/messages/message.ts';
import { subjectId } from '../../core/review/causes.ts';
import { withMarker } from '../../core/review/marker.ts';
import { wasPutOff, type Step } from '../../core/review/plan.ts';
import { inert } from '../../render/markdown/inert.ts';
import type { IssueText } from '../../render/markdown/issue.ts';
import type { Api } from '../client.ts';
import { openCommentSlot } from '../comments.ts';
import { createOnce } from '../create-once.ts';
import { statusOf } from '../failures.ts';
import type { Job } from '../job.ts';
import { REVIEW_LABEL } from './labels.ts';
import { labelledIssues, withUnlabelled, type OwnIssue } from './own-issues.ts';

export type IssueStep = Step<IssueText, OwnIssue>;

/** `turn` counts how often Tinjau has closed or reopened the issue, which keeps its remarks apart. */
const bodyOf = ({ kind, key, path, id, watch, reviewed, digest, body }: IssueText, turn?: string) =>
  withMarker({ kind, key, path, id, watch, reviewed, digest, turn }, body);

/** Carries out one step, and resolves to the issue's number. Taking it again after a failure does no harm. */
export async function applyStep(job: Job, step: IssueStep, config: Config): Promise<number> {
  const api = await job.api();
  if (step.action === 'open') return open(job, api, step.wanted, ownersOf(step.wanted.path, config));

  const { issue } = step;
  const update = (fields: { body: string; state?: 'open' | 'closed' }) =>
    api.rest.issues.update({ ...api.at, issue_number: issue.number, ...fields });
  const turn = String(Number(issue.marker.turn ?? 0) + 1);
  // The remark comes first, since the next run has no step for an issue that is in its right state.
  const remark = async (text: string) => {
    if (!issue.locked) await (await openCommentSlot(api, issue.number, { kind: step.action, key: turn })).write(text);
  };
  if (step.action === 'close') {
    await remark(job.say('issue.closing', { reason: inert(job.say(step.reason)) }));
    await update({ state: 'closed', body: withMarker({ ...issue.marker, turn, closed: 'yes' }, issue.body) });
  } else if (step.action === 'reopen') {
    await remark(job.say(wasPutOff(issue, step.wanted) ? 'issue.stillDue' : 'issue.dueAgain'));
    await update({ state: 'open', body: bodyOf(step.wanted, turn) });
  } else {
    await update({ body: bodyOf(step.wanted, issue.marker.turn) });
  }
  return issue.number;
}

function ownersOf(path: string, { review }: Config): string[] {
  const logins = Object.entries(review.owners).flatMap(([glob, owners]) => (pathMatcher([glob])(path) ? owners : []));
  return [...new Set(logins.map((login) => login.trim().replace(/^@/, '').toLowerCase()))];
}

async function open(job: Job, api: Api, wanted: IssueText, owners: string[]): Promise<number> {
  const { issues } = api.rest;
  const assigned = new Set<string>();
  const noteAssignees = ({ data }: { data: { number: number; assignees?: { login: string }[] | null } }) => {
    for (const { login } of data.assignees ?? []) assigned.add(login.toLowerCase());
    return data.number;
  };
  const find = async () =>
    (await withUnlabelled(api, await labelledIssues(api), 'glance')).find(
      (issue) => subjectId(issue) === subjectId(wanted),
    )?.number;
  const fields = { ...api.at, title: wanted.title, body: bodyOf(wanted), labels: [REVIEW_LABEL] };
  const create = (assignees: string[]) =>
    createOnce(api, () => issues.create({ ...fields, assignees }).then(noteAssignees), find);

  // One owner who cannot be assigned fails the whole request.
  const number = await create(owners).catch((error: unknown) => {
    if (statusOf(error) !== 422 || owners.length === 0) throw error;
    return create([]);
  });
  for (const owner of owners.filter((login) => !assigned.has(login))) {
    await issues.addAssignees({ ...api.at, issue_number: number, assignees: [owner] }).then(noteAssignees, () => null);
    if (!assigned.has(owner)) job.warn(message('sync.notAssigned', { number, login: owner }));
  }
  return number;
}
