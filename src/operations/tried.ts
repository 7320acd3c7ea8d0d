import { UserError } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { whatWasTried, type Proposal } from '../core/recall/tried.ts';
import type { Repo } from '../repo/git.ts';
import { openReadableLogs } from './list.ts';
import { journalFor } from './tasks/of-logs.ts';

const LONGEST_PROPOSAL = 10_000;

/** What the logs, memories and worklogs know of each proposal. `warnings` say what could not be searched. */
export async function tried(
  repo: Repo,
  texts: string[],
  logs: string[] = [],
): Promise<{ proposals: Proposal[]; warnings: Message[] }> {
  if (texts.length === 0 || texts.some((text) => text.trim() === ''))
    throw new UserError(message('tried.empty'), message('tried.empty.fix'), 'proposals');
  if (texts.some(({ length }) => length > LONGEST_PROPOSAL))
    throw new UserError(message('tried.tooLong'), message('tried.tooLong.fix'), 'proposals');
  const { followUps, scope, notes } = await openReadableLogs(repo, logs);
  const { warnings, ...journal } = journalFor(repo, scope);
  return {
    proposals: whatWasTried(texts, { followUps: followUps.all, scope, ...journal }),
    warnings: [...notes, ...warnings],
  };
}
