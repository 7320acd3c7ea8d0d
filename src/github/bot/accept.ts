import { idOrHeading, isActive, type Entry } from '../../core/logs/entry.ts';
import { idKey, splitId } from '../../core/logs/ids.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { nearId, type TypedCommand } from '../../core/review/commands.ts';
import { findLog, requireLog } from '../../operations/pick-logs.ts';
import type { Workspace } from '../../operations/workspace.ts';
import { requireMonth } from '../../operations/write/arguments.ts';
import { findEntry } from '../../operations/write/find.ts';
import type { OwnIssue } from '../review/own-issues.ts';
import { homeLogOf } from '../../core/notes/follow-ups.ts';
import type { Origin, StoredCommand } from './stored.ts';

/** A command that goes into the bot's pull request. */
export type Command = Exclude<TypedCommand, { action: 'help' | 'fix' | 'verdict' }>;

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
    reason: 'reason' in command ? command.reason : undefined,
    answer: answerOf(command, request, workspace),
  }));

function answerOf(command: Command, { reviewIssue, origin }: Request, workspace: Workspace): StoredCommand['answer'] {
  if ('log' in command) return aboutLog(command, reviewIssue, workspace);
  if (command.id === undefined) refuseNearId(command, workspace.decisions.entries);
  const id = requireId(command.id ?? reviewIssue?.marker.id, command.action, workspace);
  switch (command.action) {
    case 'keep':
      return { ...command, id, review: requireMonth(command.review, origin.date) };
    case 'note':
      return { ...command, id, review: command.review && requireMonth(command.review, origin.date) };
    case 'done':
    case 'cancel':
      return { action: command.action, id, outcome: command.outcome };
    default:
      return { ...command, id };
  }
}

/** `ads002 It failed` in the issue of ads-001 would otherwise be about ads-001. */
function refuseNearId(command: Command, entries: Entry[]): void {
  const text = 'reason' in command ? command.reason : 'text' in command ? command.text : '';
  const [words, prefix] = /^[`*]*(\p{L}[\p{L}-]*)[_#.]?\d+\b/u.exec(text ?? '') ?? [];
  if (words && entries.some(({ key }) => splitId(key ?? '')?.prefix === prefix?.toLowerCase())) throw nearId(words);
}

/** An entry that only the bot's branch has is refused: its id may pass to another at the next rebuild. */
export function requireId(typed: string | undefined, command: string, { decisions }: Workspace): string {
  if (typed === undefined) throw new UserError(message('bot.noEntryHere'), message('bot.noEntryHere.fix', { command }));
  const id = findEntry(decisions, typed)?.id;
  if (id) return id;
  throw new UserError(message('bot.noEntry', { id: typed }), message('bot.noEntry.fix'));
}

/** It names the entries that the log has now, so that one added before the merge is neither retired nor taken as read. */
function aboutLog(
  { action, log: typed }: Extract<Command, { action: 'read' | 'retire' }>,
  reviewIssue: OwnIssue | null,
  workspace: Workspace,
): StoredCommand['answer'] {
  const name = typed ?? (reviewIssue?.kind === 'unread' ? reviewIssue.path : undefined);
  if (name === undefined)
    throw new UserError(message('bot.noLogHere'), message('bot.noLogHere.fix', { command: action }));
  const entry = idKey(name) && !findLog(workspace, name) ? findEntry(workspace.decisions, name) : undefined;
  const log = requireLog(workspace, entry ? homeLogOf(entry) : name);
  const entries = action === 'read' ? (entry ? [entry] : log.entries).filter(isActive) : log.entries;
  if (entries.length === 0) throw new UserError(message('bot.emptyLog', { path: log.path }));
  return { action, log: log.path, ids: entries.map(idOrHeading) };
}
