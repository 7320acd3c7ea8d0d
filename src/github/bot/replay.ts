import { hasEnded, idOrHeading } from '../../core/logs/entry.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import type { FollowUp } from '../../core/notes/follow-ups.ts';
import { digestOf } from '../../core/review/causes.ts';
import { oneLine } from '../../core/text/strings.ts';
import { loadFollowUps } from '../../operations/notes/load.ts';
import { note, type Answered } from '../../operations/notes/note.ts';
import { recordShown } from '../../operations/read.ts';
import type { ReviewResult } from '../../operations/review.ts';
import { setWatch } from '../../operations/watches/set.ts';
import { openWorkspace, requireReadable } from '../../operations/workspace.ts';
import { answer } from '../../operations/write/answer.ts';
import type { Written } from '../../operations/write/draft.ts';
import { carryOver, commitFiles, type StoredCommit } from '../../repo/commit.ts';
import type { Repo } from '../../repo/git.ts';
import type { Job } from '../job.ts';
import { accept, type Request } from './accept.ts';
import { Refusal, refusing } from './refusal.ts';
import {
  addsUp,
  commandIn,
  commitMessageOf,
  entriesOf,
  reasonOf,
  withoutReplaced,
  type StoredCommand,
} from './stored.ts';

export const BOT_BRANCH = 'tinjau/answers';
export const WAY_OUT = message('bot.wayOut', { branch: BOT_BRANCH });

export interface Applied {
  command: StoredCommand;
  summary: Message;
  warnings: Message[];
  /** False where the default branch has it already. */
  committed: boolean;
}

/** Makes the bot's commits anew in a work tree at the default branch's tip, with those of a new request. */
export async function replay(
  job: Job,
  { workspace, followUps }: ReviewResult,
  earlier: StoredCommit[],
  request?: Request,
): Promise<Applied[]> {
  const { repo, config, decisions } = workspace;
  requireReadable(decisions);
  const isNew = (command: StoredCommand) => command.comment === request?.origin.comment;
  const stored = earlier.flatMap((commit) => commandIn(commit.message) ?? []);
  const fresh = request && !stored.some(isNew) ? await refusing(() => accept(request, workspace)) : [];

  const wording = { say: job.say, maxLength: config.commits['max-length'] };
  const applied: Applied[] = [];
  for (const command of withoutReplaced([...stored, ...fresh])) {
    if (isNoted(command, followUps.all)) {
      applied.push({ command, summary: reasonOf(command), warnings: [], committed: false });
      continue;
    }
    const written = await carryOut(repo, command, !isNew(command)).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      if (isNew(command)) throw new Refusal(withPendingNamed(error, command, applied));
      return salvage(repo, command, error);
    });
    if (!written) continue;
    const { paths, summary, warnings, answers, outcome } = written;
    const given = command.answer.action === 'note' ? { ...command.answer, outcome } : command.answer;
    if (paths.length > 0)
      await commitFiles(repo, paths, commitMessageOf({ ...command, answer: given, answers }, wording));
    applied.push({ command, summary: sentences(...summary), warnings, committed: paths.length > 0 });
  }

  for (const { sha } of earlier.filter((commit) => !commandIn(commit.message))) {
    const conflict = message('bot.addedCommitConflicts', { commit: sha.slice(0, 7), branch: BOT_BRANCH });
    if (!(await carryOver(repo, sha))) throw new UserError(conflict, WAY_OUT);
  }
  return applied;
}

/** A squash leaves merged commits on the branch, and a failed job may be run again after the merge. */
function isNoted({ answer: given, date, time = '' }: StoredCommand, followUps: FollowUp[]): boolean {
  if (given.action !== 'note' && given.action !== 'watch') return false;
  const text = oneLine(given.action === 'note' ? given.text : (given.condition ?? ''));
  const { notes = [] } = followUps.find(({ entry }) => entry.id === given.id) ?? {};
  return notes.some((one) => one.time.startsWith(date + time.slice(10, 19)) && oneLine(one.text) === text);
}

/** By the same code as the terminal's commands, and with the same bytes each time. */
async function carryOut(repo: Repo, command: StoredCommand, wasAccepted = true): Promise<Written & Partial<Answered>> {
  const { answer: given, date: today, time = today, reason: because, answers } = command;
  const context = { today, now: new Date(time), ignoredBranch: BOT_BRANCH };
  switch (given.action) {
    case 'note':
      return note(repo, { ...given, answers }, context);
    case 'watch':
      return setWatch(repo, { ...given, wasAccepted }, context);
    case 'read': {
      const name = digestOf(`${command.comment} ${given.ids.join()}`).slice(0, 8);
      const { path } = await recordShown(repo, { ids: given.ids }, today, name);
      const summary = [message('bot.wasRead', { path: given.log, count: given.ids.length })];
      return { summary, warnings: [], paths: path ? [path] : [] };
    }
    case 'done':
    case 'cancel':
      return answer(repo, { ...given, because }, context);
    default:
      return answer(repo, given, context);
  }
}

/** For an earlier command that no longer works. It is dropped only where it has nothing left to do. */
async function salvage(
  repo: Repo,
  command: StoredCommand,
  error: UserError,
): Promise<(Written & Partial<Answered>) | null> {
  const { answer: given, issue } = command;
  const { all } = await loadFollowUps(await openWorkspace(repo));
  const named = all.filter(({ entry }) => entriesOf(command).includes(idOrHeading(entry)));
  const haveEnded = named.every(({ entry, rule }) => hasEnded(entry) && !(rule && addsUp(command)));
  // What was seen is still worth keeping, though there will be no further review.
  if (given.action === 'note' && given.review && named.length > 0 && haveEnded)
    return carryOut(repo, { ...command, answer: { ...given, review: undefined } });
  if (
    given.action === 'note' ? named.length === 0 : haveEnded || ['watch.none', 'expect.none'].includes(error.problem.id)
  )
    return null;
  throw new UserError(message('bot.earlierFails', { issue, problem: error.problem }), WAY_OUT);
}

/** The default branch does not show that a command which is waiting has ended the entry. */
function withPendingNamed(error: UserError, refused: StoredCommand, applied: Applied[]): UserError {
  const [id = ''] = entriesOf(refused);
  const ends = applied.some(
    ({ command, committed }) => committed && !addsUp(command) && entriesOf(command).includes(id),
  );
  return ends && error.field === 'id'
    ? new UserError(message('bot.endsPending', { id }), message('bot.endsPending.fix', { branch: BOT_BRANCH }))
    : error;
}
