import { searchTexts } from '../search/search.ts';
import { folded } from '../search/words.ts';
import { byPriority, type Memory } from './memory.ts';

interface MemoryQuery {
  words?: string;
  tag?: string;
  category?: Memory['category'];
}

export const memoryTexts = ({ key, tags, content }: Memory) => ({ title: [key, ...tags].join(' '), text: content });

/** The memories that have all the words, the best match first. With no words, by priority. */
export function searchMemories(memories: Memory[], { words = '', tag, category }: MemoryQuery): Memory[] {
  const hasTag = (memory: Memory) => !tag || memory.tags.some((own) => folded(own) === folded(tag.trim()));
  const candidates = memories.filter((memory) => hasTag(memory) && (!category || memory.category === category));
  candidates.sort(byPriority);
  return words.trim() ? searchTexts(words, candidates, memoryTexts, { everyWord: true }) : candidates;
}
