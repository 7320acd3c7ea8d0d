import { idOrHeading } from '../../core/decisions/entry.ts';
import { idKey } from '../../core/decisions/ids.ts';
import { liveLogOf } from '../../core/decisions/locations.ts';
import { UserError } from '../../core/errors.ts';
import { message } from '../../core/messages/message.ts';
import type { TypedCommand } from '../../core/review/commands.ts';
import { quoted } from '../../core/text.ts';
import { logsNamed, requireLogs } from '../../operations/pick-logs.ts';
import { requireMonth } from '../../operations/write/arguments.ts';
import { findEntry } from '../../operations/write/find.ts';
import type { Workspace } from '../../operations/workspace.ts';
import type { OwnIssue } from '../review/own-issues.ts';
import type { Origin, StoredCommand } from './stored.ts';

export type Command = Exclude<TypedCommand, { action: 'help' }>;

/** A comment's commands, and where they were given. */
export interface Request {
  commands: Command[];
  origin: Origin;
  /** The issue, if it is one of the review's. */
  reviewIssue: OwnIssue | null;
}

/** Settles what each command is about, by the default branch. Throws a UserError for one that makes no sense there. */
export const accept = (request: Request, workspace: Workspace): StoredCommand[] =>
  request.commands.map((command) => ({
    version: 2,
    ...request.origin,
    reason: command.action === 'cancel' ? command.reason : undefined,
    answer: answerOf(command, request, workspace),
  }));

function answerOf(command: Command, { reviewIssue, origin }: Request, workspace: Workspace): StoredCommand['answer'] {
  if (command.action === 'retire') return retirement(command.log, reviewIssue, workspace);
  const id = requireId(command.id ?? reviewIssue?.marker.id, command.action, workspace);
  if (command.action === 'keep') return { ...command, id, review: requireMonth(command.review, origin.date) };
  return command.action === 'promote' ? { ...command, id } : { action: command.action, id };
}

/** An entry that only the bot's branch has is refused: its id may pass to another at the next rebuild. */
function requireId(typed: string | undefined, action: string, { decisions }: Workspace): string {
  if (typed === undefined)
    throw new UserError(message('bot.noEntryHere'), message('bot.noEntryHere.fix', { command: action }));
  const id = findEntry(decisions, typed)?.id;
  if (id) return id;
  throw new UserError(message('bot.noEntry', { id: typed }), message('bot.noEntry.fix'));
}

/** It names the entries that the log has now, so that one added before the merge is spared. */
function retirement(
  typed: string | undefined,
  reviewIssue: OwnIssue | null,
  workspace: Workspace,
): StoredCommand['answer'] {
  const name = typed ?? (reviewIssue?.kind === 'unread' ? reviewIssue.path : undefined);
  if (name === undefined)
    throw new UserError(message('bot.noLogHere'), message('bot.noLogHere.fix', { command: 'retire' }));
  const entry =
    idKey(name) && logsNamed(workspace, name).length === 0 ? findEntry(workspace.decisions, name) : undefined;
  const [log, other] = requireLogs(workspace, entry ? liveLogOf(entry.path) : name);
  if (!log || other)
    throw new UserError(message('bot.severalLogs', { name: quoted(name) }), message('bot.severalLogs.fix'));
  if (log.entries.length === 0) throw new UserError(message('bot.emptyLog', { path: log.path }));
  return { action: 'retire', log: log.path, ids: log.entries.map(idOrHeading) };
}
