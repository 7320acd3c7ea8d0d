import picocolors from 'picocolors';
import { message } from '../../core/messages/message.ts';
import { countLevels, type ChangeReport } from '../../core/check/report.ts';
import { annotationsOf } from '../../render/annotations.ts';
import { checkJson } from '../../render/json.ts';
import { linker, SUMMARY_BYTES } from '../../render/markdown/blocks.ts';
import { renderGate, type GateReport } from '../../render/markdown/gate.ts';
import { renderFindings } from '../../render/terminal-findings.ts';
import { required } from '../event.ts';
import type { Job } from '../job.ts';
import { keepComment } from './comment.ts';
import { checkQueued, queueTarget } from './merged.ts';
import { pullRequestOf, type GatePayload } from './payloads.ts';
import { checkPullRequest } from './pull-request.ts';
import { checkPush } from './push.ts';

const NO_CHANGE: ChangeReport = {
  findings: [],
  checked: { logs: 0, entries: 0, changelogs: 0, releases: 0, commits: 0 },
  notes: [message('gate.noChange')],
  added: [],
  ended: [],
  related: [],
  closedTasks: [],
};

/** Checks the change that the event is about, and reports it. Resolves to the verdict. */
export async function runGate(job: Job): Promise<boolean> {
  const { runner, say } = job;
  const payload = job.event.payload as GatePayload;
  const pull = job.event.name === 'pull_request' ? await pullRequestOf(job) : null;
  const head = pull?.head.sha ?? required(payload.merge_group?.head_sha ?? payload.after ?? job.event.sha, 'after');
  const report: GateReport = await (pull ? checkPullRequest(job, pull) : checkPushOrQueue(job, payload, head));
  const counts = countLevels(report.findings);
  runner.log(renderFindings(report, picocolors.createColors(false), say));
  annotationsOf(report.findings, say).forEach(runner.annotate);
  runner.output(counts, checkJson(report, say), say);

  const aboutComment = pull && job.comments && !job.dryRun ? await keepComment(job, pull, report) : null;
  if (aboutComment) runner.annotate({ level: 'notice', title: 'Tinjau', message: say(aboutComment) });
  const view = { say, link: linker(job.webUrl, head), bytes: SUMMARY_BYTES };
  const notes = aboutComment ? [...report.notes, aboutComment] : report.notes;
  await runner.summarise(renderGate({ ...report, notes }, view), say);
  return counts.errors === 0;
}

async function checkPushOrQueue(job: Job, payload: GatePayload, head: string): Promise<ChangeReport> {
  if (job.event.name === 'push') return (await checkPush(job, payload, head)) ?? NO_CHANGE;
  const { head_ref: branch = job.event.ref, base_ref, base_sha: ahead } = payload.merge_group ?? {};
  const target = base_ref?.replace(/^refs\/heads\//, '') ?? queueTarget(branch);
  return checkQueued(job, { head, branch, target, ahead });
}
