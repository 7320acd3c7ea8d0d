import { requireCategory } from '../../core/memory/fields.ts';
import type { Memory } from '../../core/memory/memory.ts';
import { searchMemories } from '../../core/memory/search.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { concernsMemory } from '../../core/recall/log-names.ts';
import type { Repo } from '../../repo/git.ts';
import { listMemories } from './recall.ts';

export async function findMemories(
  repo: Repo,
  { words, tag, category: typed, logs = [] }: { words?: string; tag?: string; category?: string; logs?: string[] },
): Promise<{ memories: Memory[]; warnings: Message[] }> {
  const category = typed ? requireCategory(typed) : undefined;
  if (category === 'credentials') return { memories: [], warnings: [message('memory.credentialsByKey')] };
  const { memories, warnings } = listMemories(repo);
  const found = searchMemories(memories, { words, tag, category });
  if (logs.length === 0) return { memories: found, warnings };
  const { scope, lost } = await (await import('../pick-logs.ts')).openScope(repo, logs);
  return { memories: found.filter((memory) => concernsMemory(scope, memory)), warnings: [...lost, ...warnings] };
}
