import { UserError } from '../core/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { whatWasTried, type Proposal } from '../core/search/tried.ts';
import type { Repo } from '../repo/git.ts';
import { listMemories } from './memory/recall.ts';
import { loadFollowUps } from './notes/load.ts';
import { listTasks } from './tasks/list.ts';
import { noEntriesNote, openWorkspace, requireReadable } from './workspace.ts';

const LONGEST_PROPOSAL = 10_000;

/** What the logs, memories and worklogs know of each proposal. `warnings` say what could not be searched. */
export async function tried(repo: Repo, texts: string[]): Promise<{ proposals: Proposal[]; warnings: Message[] }> {
  if (texts.length === 0 || texts.some((text) => text.trim() === ''))
    throw new UserError(message('tried.empty'), message('tried.empty.fix'), 'proposals');
  if (texts.some(({ length }) => length > LONGEST_PROPOSAL))
    throw new UserError(message('tried.tooLong'), message('tried.tooLong.fix'), 'proposals');
  const workspace = await openWorkspace(repo);
  const { config, decisions } = workspace;
  requireReadable(decisions);
  const [{ all, unreadable }, memory, worklogs] = [await loadFollowUps(workspace), listMemories(repo), listTasks(repo)];
  return {
    proposals: whatWasTried(texts, { followUps: all, memories: memory.memories, tasks: worklogs.tasks }),
    warnings: [
      ...(decisions.entries.length === 0 ? [noEntriesNote(config, decisions)] : []),
      ...unreadable.map(({ problem }) => problem),
      ...memory.warnings,
      ...worklogs.warnings,
    ],
  };
}
