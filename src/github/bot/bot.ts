import { UserError } from '../../core/errors.ts';
import { findCommands, parseCommand, type TypedCommand } from '../../core/review/commands.ts';
import { readMarker } from '../../core/review/marker.ts';
import { renderAccepted, renderFailure, renderNotAllowed, renderRefusal, USAGE } from '../../render/markdown/bot.ts';
import { openCommentSlot } from '../comments.ts';
import { explain } from '../failures.ts';
import { defaultBranchOf, required } from '../event.ts';
import type { Job } from '../job.ts';
import { isBot, mayWrite, type User } from '../people.ts';
import { asOwnIssue, type IssueData } from '../review/own-issues.ts';
import { BOT_PERMISSIONS, rebuild } from './rebuild.ts';
import { BOT_BRANCH } from './replay.ts';

interface CommentPayload {
  action?: string;
  issue?: IssueData;
  comment?: { id: number; body: string; user: User };
}

/** Obeys the commands in a new comment, and replies. Resolves to false only where it could not do its work. */
export async function runBot(job: Job): Promise<boolean> {
  const { runner } = job;
  const payload = job.event.payload as CommentPayload;
  const { id, body, user } = required(payload.comment, 'comment');
  const found = payload.action === 'created' && !isBot(user) && !readMarker(body) ? findCommands(body) : [];
  if (found.length === 0) {
    runner.log('There is nothing to do: this is no new command from a person.');
    return true;
  }

  const api = await job.api();
  const issue = required(payload.issue, 'issue');
  const slot = openCommentSlot(api, issue.number, { kind: 'reply', key: String(id) });
  const reply = async (text: string, state: 'final' | 'failed') => {
    runner.log(text);
    if (!job.dryRun) await (await slot).write(text, { state });
  };
  let text: string;
  try {
    if ((await slot).existing?.marker.state === 'final') {
      runner.log('There is nothing to do: this comment has its reply.');
      return true;
    }
    text = (await mayWrite(api, user)) ? await obey(job, payload, found) : renderNotAllowed(user.login);
    await reply(text, 'final');
  } catch (error) {
    const message = explain(error, ...BOT_PERMISSIONS);
    runner.annotate({ level: 'error', title: 'Tinjau could not finish', message });
    // Running the job again replaces this reply.
    await reply(renderFailure(message), 'failed').catch(() => undefined);
    return false;
  }
  await runner.summarise(text);
  return true;
}

/** Resolves to the reply. */
async function obey(job: Job, payload: CommentPayload, found: string[][]): Promise<string> {
  const [issue, comment] = [required(payload.issue, 'issue'), required(payload.comment, 'comment')];
  let typed: TypedCommand[];
  try {
    typed = found.map(parseCommand);
  } catch (error) {
    if (error instanceof UserError) return `${renderRefusal(error)}\n\n${USAGE}`;
    throw error;
  }
  const commands = typed.filter((command) => command.action !== 'help');
  if (commands.length === 0) return USAGE;

  const origin = { comment: comment.id, issue: issue.number, by: comment.user.login, date: job.today };
  const request = { commands, origin, reviewIssue: await asOwnIssue(await job.api(), issue) };
  const result = await rebuild(job, await defaultBranchOf(job), { request });
  if (result.refusal) return renderRefusal(result.refusal);
  return renderAccepted(
    result.applied.filter(({ order }) => order.comment === comment.id),
    { pull: result.pull, dryRun: job.dryRun, openUrl: `${job.webUrl}/compare/${BOT_BRANCH}?expand=1` },
  );
}
