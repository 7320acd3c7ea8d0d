import { idOrHeading } from '../../core/decisions/entry.ts';
import { idKey } from '../../core/decisions/ids.ts';
import { liveLogOf } from '../../core/decisions/locations.ts';
import { UserError } from '../../core/errors.ts';
import type { TypedCommand } from '../../core/review/commands.ts';
import { quoted } from '../../core/text.ts';
import { logsNamed, requireLogs } from '../../operations/pick-logs.ts';
import { requireMonth } from '../../operations/write/arguments.ts';
import { findEntry } from '../../operations/write/find.ts';
import type { Workspace } from '../../operations/workspace.ts';
import type { OwnIssue } from '../review/own-issues.ts';
import type { Order } from './orders.ts';

export type Command = Exclude<TypedCommand, { action: 'help' }>;

/** A comment's commands, and where they were given. */
export interface Request {
  commands: Command[];
  origin: Pick<Order, 'comment' | 'issue' | 'by' | 'date'>;
  /** The issue, if it is one of the review's. */
  reviewIssue: OwnIssue | null;
}

/** Settles what each command is about, by the default branch. Throws a UserError for one that makes no sense there. */
export const accept = (request: Request, workspace: Workspace): Order[] =>
  request.commands.map((command) => ({
    version: 1,
    ...request.origin,
    reason: command.action === 'cancel' ? command.reason : undefined,
    answer: answerOf(command, request, workspace),
  }));

function answerOf(command: Command, { reviewIssue, origin }: Request, workspace: Workspace): Order['answer'] {
  if (command.action === 'retire') return retirement(command.log, reviewIssue, workspace);
  const id = requireId(command.id ?? reviewIssue?.marker.id, command.action, workspace);
  if (command.action === 'keep') return { ...command, id, review: requireMonth(command.review, origin.date) };
  return command.action === 'promote' ? { ...command, id } : { action: command.action, id };
}

/** An entry that only the bot's branch has is refused: its id may pass to another at the next rebuild. */
function requireId(typed: string | undefined, action: string, { decisions }: Workspace): string {
  if (typed === undefined)
    throw new UserError(
      'This issue is not about one entry.',
      `Name the id first, as in \`/tinjau ${action} ads-001\`.`,
    );
  const id = findEntry(decisions, typed)?.id;
  if (id) return id;
  throw new UserError(
    `The default branch has no entry ${typed}.`,
    'Check the id, or merge the pull request that adds it. If that word was not meant as an id, put the id before it.',
  );
}

/** It names the entries that the log has now, so that one added before the merge is spared. */
function retirement(typed: string | undefined, reviewIssue: OwnIssue | null, workspace: Workspace): Order['answer'] {
  const name = typed ?? (reviewIssue?.kind === 'unread' ? reviewIssue.path : undefined);
  if (name === undefined)
    throw new UserError('This issue is not about a whole log.', 'Name the log, as in `/tinjau retire ads`.');
  const entry =
    idKey(name) && logsNamed(workspace, name).length === 0 ? findEntry(workspace.decisions, name) : undefined;
  const [log, other] = requireLogs(workspace, entry ? liveLogOf(entry.path) : name);
  if (!log || other) throw new UserError(`There are several logs ${quoted(name)}.`, 'Name the log by its path.');
  if (log.entries.length === 0) throw new UserError(`${log.path} has no entries left to retire.`);
  return { action: 'retire', log: log.path, ids: log.entries.map(idOrHeading) };
}
