import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { english } from '../core/messages/say.ts';
import { quoted } from '../core/text/strings.ts';
import { jobOf, openCheckout, type Job, type World } from './job.ts';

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

/** Does what the event calls for, and reports any failure. Resolves to whether the step passes. */
export async function runAction(world: World): Promise<boolean> {
  let say = english;
  try {
    const checkout = await openCheckout(world);
    say = checkout.say;
    const job = jobOf(world, checkout);
    return await workFor(job)(job);
  } catch (error) {
    world.runner.annotate({ level: 'error', title: say('github.couldNotFinish'), message: say(errorMessage(error)) });
    return false;
  }
}

function workFor({ event: { name }, foreign }: Job): Work {
  const work = WORK_BY_EVENT.get(name);
  if (!work) {
    throw new UserError(
      message('github.unknownEvent', { event: quoted(name) }),
      message('github.unknownEvent.fix', { events: [...WORK_BY_EVENT.keys()] }),
    );
  }
  if (foreign && work !== review)
    throw new UserError(message('github.otherRepository', { event: name }), message('github.otherRepository.fix'));
  return work;
}
