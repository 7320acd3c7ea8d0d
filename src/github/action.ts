import { UserError } from '../core/errors.ts';
import { quoted } from '../core/text.ts';
import { openJob, type Job, type Setting } from './job.ts';

type Work = (job: Job) => Promise<boolean>;

const gate: Work = async (job) => (await import('./gate/gate.ts')).runGate(job);
const review: Work = async (job) => (await import('./review/review.ts')).runReview(job);
const bot: Work = async (job) => (await import('./bot/bot.ts')).runBot(job);

const WORK_BY_EVENT = new Map([
  ['pull_request', gate],
  ['merge_group', gate],
  ['push', gate],
  ['schedule', review],
  ['workflow_dispatch', review],
  ['issue_comment', bot],
]);

/** Does what the event calls for. Resolves to whether the step passes. */
export async function runAction(setting: Setting): Promise<boolean> {
  const { name } = setting.event;
  const work = WORK_BY_EVENT.get(name);
  if (!work) {
    throw new UserError(
      `Tinjau has no work for the event ${quoted(name || 'none')}, so nothing was checked.`,
      `Run it in a workflow on one of: ${[...WORK_BY_EVENT.keys()].join(', ')}.`,
    );
  }
  const job = await openJob(setting);
  if (job.foreign && work !== review) {
    throw new UserError(
      `The input \`repository\` names another repository than the one that this ${name} event is from.`,
      'Leave it out: it is for reviews, on schedule and workflow_dispatch.',
    );
  }
  return work(job);
}
