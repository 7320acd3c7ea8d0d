import picocolors from 'picocolors';
import { verbatim } from '../../core/messages/message.ts';
import { countLevels, type ChangeReport } from '../../core/report.ts';
import { annotationsOf } from '../../render/annotations.ts';
import { checkJson } from '../../render/json.ts';
import { linker, SUMMARY_BYTES } from '../../render/markdown/blocks.ts';
import { renderGate } from '../../render/markdown/gate.ts';
import { renderFindings } from '../../render/terminal-findings.ts';
import { required } from '../event.ts';
import type { Job } from '../job.ts';
import { keepComment } from './comment.ts';
import { checkQueued } from './landing.ts';
import { pullRequestOf, type GatePayload } from './payloads.ts';
import { checkPullRequest } from './pull-request.ts';
import { checkPush } from './push.ts';

const NO_CHANGE: ChangeReport = {
  findings: [],
  checked: { logs: 0, entries: 0, changelogs: 0, releases: 0, commits: 0 },
  notes: [verbatim('There is nothing to check: this push is of a tag, or deletes a branch.')],
  added: [],
  ended: [],
  governing: [],
  closedTasks: [],
};

/** Checks the change that the event is about, and reports it. Resolves to the verdict. */
export async function runGate(job: Job): Promise<boolean> {
  const { runner } = job;
  const payload = job.event.payload as GatePayload;
  const pull = job.event.name === 'pull_request' ? await pullRequestOf(job) : null;
  const head = pull?.head.sha ?? required(payload.merge_group?.head_sha ?? payload.after ?? job.event.sha, 'after');
  const report = await (pull ? checkPullRequest(job, pull) : checkLanding(job, payload, head));
  const counts = countLevels(report.findings);
  runner.log(renderFindings(report, picocolors.createColors(false), job.say));
  annotationsOf(report.findings, job.say).forEach(runner.annotate);
  runner.output(counts, checkJson(report, job.say));

  const aboutComment = pull && job.comments && !job.dryRun ? await keepComment(job, pull, report) : null;
  if (aboutComment) runner.annotate({ level: 'notice', title: 'Tinjau', message: aboutComment });
  const link = linker(job.webUrl, head);
  const notes = aboutComment ? [...report.notes, verbatim(aboutComment)] : report.notes;
  await runner.summarise(renderGate({ ...report, notes }, { link, bytes: SUMMARY_BYTES }));
  return counts.errors === 0;
}

async function checkLanding(job: Job, payload: GatePayload, head: string): Promise<ChangeReport> {
  if (job.event.name === 'push') return (await checkPush(job, payload, head)) ?? NO_CHANGE;
  const base = required(payload.merge_group?.base_sha, 'merge_group.base_sha');
  return checkQueued(job, { base, head }, payload.merge_group?.head_ref ?? job.event.ref);
}
