import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import {
  doubtsAbout,
  findCommands,
  parseCommand,
  type FoundCommand,
  type TypedCommand,
} from '../../core/review/commands.ts';
import { readMarker } from '../../core/review/marker.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import { secretIn } from '../../operations/secrets.ts';
import { showWatches, type VerdictRequest } from '../../operations/watches/set.ts';
import { linker, paragraphs } from '../../render/markdown/blocks.ts';
import { renderAccepted, renderFailure, renderRefusal } from '../../render/markdown/bot.ts';
import { inert } from '../../render/markdown/inert.ts';
import { renderWatched } from '../../render/markdown/issue.ts';
import { fetchBranch } from '../../repo/remote.ts';
import { openCommentSlot } from '../comments.ts';
import { explain, isLocked, nullOn } from '../failures.ts';
import { defaultBranchOf, required } from '../event.ts';
import type { Job } from '../job.ts';
import { isBot, mayWrite, type User } from '../people.ts';
import { asOwnIssue } from '../review/own-issues.ts';
import { workspaceAt } from '../follow-ups.ts';
import { requireId, type Command } from './accept.ts';
import { fixPullRequest } from './fix.ts';
import { BOT_PERMISSIONS, rebuild } from './rebuild.ts';
import { Refusal, refusing } from './refusal.ts';
import { BOT_BRANCH } from './replay.ts';
import type { Origin } from './stored.ts';

interface CommentPayload {
  action?: string;
  sender?: User;
  issue?: { number?: number };
  comment?: { id?: number; body?: string; user?: User; created_at?: string };
}

/** Obeys the commands in a new comment, and replies. Resolves to false only where it could not do its work. */
export async function runBot(job: Job): Promise<boolean> {
  const { runner, say } = job;
  const { action = 'created', sender, issue, comment } = job.event.payload as CommentPayload;
  // An id tells which of two comments is later, and so does the time.
  const {
    id = job.now.getTime(),
    body = '',
    created_at: time = job.now.toISOString(),
    user: author = sender,
  } = required(comment, 'comment');
  const user = required(author, 'comment.user');
  const found = action === 'created' && !isBot(user) && !readMarker(body) ? findCommands(body) : [];
  if (found.length === 0) {
    runner.log(say('bot.noCommand'));
    return true;
  }

  const api = await job.api();
  const origin = { comment: id, issue: required(issue?.number, 'issue.number'), by: user.login, date: job.today, time };
  const slot = openCommentSlot(api, origin.issue, { kind: 'reply', key: String(id) });
  const reply = async (text: string, state: 'final' | 'failed') => {
    runner.log(text);
    if (job.dryRun) return;
    await (await slot).write(text, { state }).catch((error: unknown) => {
      // The command has been carried out, and the job summary has the reply.
      if (!isLocked(error)) throw error;
      job.warn(explain(error));
    });
  };
  let text: string;
  try {
    if ((await slot).existing?.marker.state === 'final') {
      runner.log(say('bot.hasReply'));
      return true;
    }
    text = (await mayWrite(api, user))
      ? await obey(job, origin, found).catch((error: unknown) => {
          if (error instanceof Refusal) return renderRefusal(error.reason, say);
          throw error;
        })
      : say('bot.notAllowed', { login: inert(user.login) });
    await reply(text, 'final');
  } catch (error) {
    const cause = explain(error, ...BOT_PERMISSIONS);
    runner.annotate({ level: 'error', title: say('github.couldNotFinish'), message: say(cause) });
    // Running the job again replaces this reply.
    await reply(renderFailure(cause, say), 'failed').catch(() => undefined);
    return false;
  }
  await runner.summarise(text, say);
  return true;
}

/** Resolves to the reply. */
async function obey(job: Job, origin: Origin, found: FoundCommand[]): Promise<string> {
  const { say } = job;
  let typed: TypedCommand[];
  try {
    // First of all, since any other refusal may quote the command.
    const kind = await secretIn(found.flatMap(({ lines }) => lines).join('\n'), job.repo);
    if (kind) throw new UserError(message('secret.refused', { field: 'command', kind }), message('bot.secret.fix'));
    typed = found.map(parseCommand);
    const alone = typed.find(({ action }) => action === 'fix' || action === 'verdict');
    if (alone && typed.length > 1)
      throw new UserError(message('bot.notAlone', { command: alone.action === 'fix' ? 'fix' : 'watch' }));
  } catch (error) {
    if (error instanceof UserError) return `${renderRefusal(error, say)}\n\n${say('bot.usage')}`;
    throw error;
  }
  const [first] = typed;
  if (typed.every(({ action }) => action === 'help')) return say('bot.usage');
  if (first?.action === 'fix') return fixPullRequest(job, origin);

  const api = await job.api();
  const issue = await api.rest.issues.get({ ...api.at, issue_number: origin.issue }).catch(nullOn(404));
  const [reviewIssue, defaultBranch] = [issue && (await asOwnIssue(api, issue.data)), await defaultBranchOf(job)];
  if (first?.action === 'verdict')
    return tellVerdict(job, defaultBranch, { ...first, id: first.id ?? reviewIssue?.marker.id });

  const commands = typed.filter((command): command is Command => command.action !== 'help');
  const { applied, pull } = await rebuild(job, defaultBranch, { request: { commands, origin, reviewIssue } });
  const own = applied.filter(({ command }) => command.comment === origin.comment);
  const openUrl = `${job.webUrl}/compare/${BOT_BRANCH}?expand=1`;
  return renderAccepted(own, { doubts: found.flatMap(doubtsAbout), pull, dryRun: job.dryRun, openUrl }, say);
}

/** How an entry's watches stand on the default branch today. */
async function tellVerdict(job: Job, defaultBranch: string, request: Partial<VerdictRequest>): Promise<string> {
  const { repo, say } = job;
  const tip = await fetchBranch(repo, defaultBranch);
  return refusing(async () => {
    const workspace = await workspaceAt(repo, tip);
    const id = requireId(request.id, 'watch', workspace);
    const { watches, warnings } = maskPatterns(await showWatches(workspace, { ...request, id }, job.today, job.lookUp));
    return paragraphs(
      ...watches.map((watched) => renderWatched(watched, { say, link: linker(job.webUrl, tip) })),
      ...warnings.map((warning) => inert(say(warning))),
      request.dryRun && say('watch.dryRun'),
    );
  });
}
