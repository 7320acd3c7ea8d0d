import { UserError } from '../core/messages/errors.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import { whatWasTried, type Proposal } from '../core/recall/tried.ts';
import type { Repo } from '../repo/git.ts';
import { listDecisions } from './list.ts';
import { listMemories } from './memory/recall.ts';
import { listTasks } from './tasks/list.ts';

const LONGEST_PROPOSAL = 10_000;

/** What the logs, memories and worklogs know of each proposal. `warnings` say what could not be searched. */
export async function tried(repo: Repo, texts: string[]): Promise<{ proposals: Proposal[]; warnings: Message[] }> {
  if (texts.length === 0 || texts.some((text) => text.trim() === ''))
    throw new UserError(message('tried.empty'), message('tried.empty.fix'), 'proposals');
  if (texts.some(({ length }) => length > LONGEST_PROPOSAL))
    throw new UserError(message('tried.tooLong'), message('tried.tooLong.fix'), 'proposals');
  const [{ all, notes }, memory, worklogs] = [await listDecisions(repo), listMemories(repo), listTasks(repo)];
  return {
    proposals: whatWasTried(texts, { followUps: all, memories: memory.memories, tasks: worklogs.tasks }),
    warnings: [...notes.map((note) => sentences(note)), ...memory.warnings, ...worklogs.warnings],
  };
}
