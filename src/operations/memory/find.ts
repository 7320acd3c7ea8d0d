import { requireCategory } from '../../core/memory/fields.ts';
import type { Memory } from '../../core/memory/memory.ts';
import { searchMemories } from '../../core/memory/search.ts';
import { message, type Message } from '../../core/messages/message.ts';
import type { Repo } from '../../repo/git.ts';
import { listMemories } from './recall.ts';

export function findMemories(
  repo: Repo,
  { words, tag, category: typed }: { words?: string; tag?: string; category?: string },
): { memories: Memory[]; warnings: Message[] } {
  const category = typed ? requireCategory(typed) : undefined;
  if (category === 'credentials') return { memories: [], warnings: [message('memory.credentialsByKey')] };
  const { memories, warnings } = listMemories(repo);
  return { memories: searchMemories(memories, { words, tag, category }), warnings };
}
