import picocolors from 'picocolors';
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
import type { GatePayload } from './payloads.ts';
import { checkPullRequest } from './pull-request.ts';
import { checkPush } from './push.ts';

const NO_CHANGE: ChangeReport = {
  findings: [],
  checked: { logs: 0, entries: 0, changelogs: 0, releases: 0, commits: 0 },
  notes: ['There is nothing to check: this push is of a tag, or deletes a branch.'],
  added: [],
  ended: [],
  governing: [],
  closedTasks: [],
};

/** Checks the change that the event is about, and reports it. Resolves to the verdict. */
export async function runGate(job: Job): Promise<boolean> {
  const { runner } = job;
  const payload = job.event.payload as GatePayload;
  const report = await check(job, payload);
  const counts = countLevels(report.findings);
  runner.log(renderFindings(report, picocolors.createColors(false)));
  annotationsOf(report.findings).forEach(runner.annotate);
  runner.output(counts, checkJson(report));

  const pull = payload.pull_request;
  const aboutComment = pull && job.comments && !job.dryRun ? await keepComment(job, pull, report) : null;
  if (aboutComment) runner.annotate({ level: 'notice', title: 'Tinjau', message: aboutComment });
  const link = linker(job.webUrl, pull?.head.sha ?? payload.merge_group?.head_sha ?? payload.after ?? 'HEAD');
  const notes = aboutComment ? [...report.notes, aboutComment] : report.notes;
  await runner.summarise(renderGate({ ...report, notes }, { link, bytes: SUMMARY_BYTES }));
  return counts.errors === 0;
}

async function check(job: Job, payload: GatePayload): Promise<ChangeReport> {
  if (job.event.name === 'push') return (await checkPush(job, payload)) ?? NO_CHANGE;
  if (job.event.name === 'pull_request') return checkPullRequest(job, required(payload.pull_request, 'pull_request'));
  const { base_sha: base, head_sha: head, head_ref: branch } = required(payload.merge_group, 'merge_group');
  return checkQueued(job, { base, head }, branch);
}
