import { hasEnded, idOrHeading } from '../../core/decisions/entry.ts';
import { UserError } from '../../core/errors.ts';
import { message, sentences, type Message, type Text } from '../../core/messages/message.ts';
import { requireReadable, type Workspace } from '../../operations/workspace.ts';
import { answer, type Answer } from '../../operations/write/answer.ts';
import { carryOver, commitFiles, type StoredCommit } from '../../repo/commit.ts';
import type { Job } from '../job.ts';
import { accept, type Request } from './accept.ts';
import { commandIn, commitMessageOf, entriesOf, withoutReplaced, type StoredCommand } from './stored.ts';

export const BOT_BRANCH = 'tinjau/answers';
export const WAY_OUT = message('bot.wayOut', { branch: BOT_BRANCH });

export interface Applied {
  command: StoredCommand;
  summary: Message;
  warnings: Text[];
  /** False where the default branch has it already. */
  committed: boolean;
}

/** A request is refused whole, for a fault of its own. */
export type Replayed = { applied: Applied[]; refusal?: undefined } | { refusal: UserError };

/** Makes the bot's commits anew in a work tree at the default branch's tip, with those of a new request. */
export async function replay(
  job: Job,
  workspace: Workspace,
  earlier: StoredCommit[],
  request?: Request,
): Promise<Replayed> {
  const { repo, config, decisions } = workspace;
  requireReadable(decisions);
  const isNew = (command: StoredCommand) => command.comment === request?.origin.comment;
  const stored = earlier.flatMap((commit) => commandIn(commit.message) ?? []);
  let fresh: StoredCommand[] = [];
  try {
    if (request && !stored.some(isNew)) fresh = accept(request, workspace);
  } catch (error) {
    if (error instanceof UserError) return { refusal: error };
    throw error;
  }

  const open = new Set(decisions.entries.filter((entry) => !hasEnded(entry)).map(idOrHeading));
  const wording = { say: job.say, maxLength: config.commits['max-length'] };
  const applied: Applied[] = [];
  for (const command of withoutReplaced([...stored, ...fresh])) {
    const written = await answer(repo, command.answer as Answer, {
      today: command.date,
      ignoredBranch: BOT_BRANCH,
    }).catch((error: unknown) => (error instanceof UserError ? error : Promise.reject(error as Error)));
    if (!(written instanceof UserError)) {
      const { paths, summary, warnings } = written;
      if (paths.length > 0) await commitFiles(repo, paths, commitMessageOf(command, wording));
      applied.push({ command, summary: sentences(...[summary].flat()), warnings, committed: paths.length > 0 });
    } else if (isNew(command)) {
      return { refusal: written };
    } else if (entriesOf(command).some((id) => open.has(id))) {
      // A command is dropped only where its entries have ended. Any other failure must not lose it.
      throw new UserError(message('bot.orderFails', { issue: command.issue, problem: written.problem }), WAY_OUT);
    }
  }

  for (const { sha } of earlier.filter((commit) => !commandIn(commit.message))) {
    if (!(await carryOver(repo, sha)))
      throw new UserError(
        message('bot.addedCommitConflicts', { commit: sha.slice(0, 7), branch: BOT_BRANCH }),
        WAY_OUT,
      );
  }
  return { applied };
}
