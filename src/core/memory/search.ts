import MiniSearch from 'minisearch';
import { byPriority, type Memory } from './memory.ts';

export interface MemoryQuery {
  words?: string;
  tag?: string;
  category?: Memory['category'];
}

const folded = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/** In scripts that put no space between words, each character is a term. */
const TERM =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]){1,60}/gu;
const termsOf = (text: string): string[] => folded(text).match(TERM) ?? [];

/** One letter may be wrong in a longer word, which also joins a plural to its singular. */
const maySlip = (term: string) => /^\p{L}{5,}$/u.test(term);

/** The memories that have all the words, the best match first. With no words, by priority. */
export function searchMemories(memories: Memory[], { words = '', tag, category }: MemoryQuery): Memory[] {
  const hasTag = (memory: Memory) => !tag || memory.tags.some((own) => folded(own) === folded(tag.trim()));
  const candidates = memories.filter((memory) => hasTag(memory) && (!category || memory.category === category));
  candidates.sort(byPriority);
  if (!words.trim()) return candidates;

  // The index serves one query, so it takes only what can match: a word with one slip still has one half whole.
  const terms = termsOf(words);
  const halves = terms.map((term) =>
    maySlip(term) ? [term.slice(0, term.length >> 1), term.slice(term.length >> 1)] : [term],
  );
  const mayMatch = (text: string) => halves.every((pair) => pair.some((half) => text.includes(half)));
  const beginnings = [...new Set(terms.map((term) => term.slice(0, 2)))];
  const index = new MiniSearch({
    fields: ['key', 'tags', 'content'],
    tokenize: termsOf,
    processTerm: (term) => (beginnings.some((beginning) => term.startsWith(beginning)) ? term : null),
  });
  const documents = candidates.map(({ key, tags, content }, id) => ({ id, key, tags: tags.join(' '), content }));
  index.addAll(documents.filter(({ key, tags, content }) => mayMatch(folded(`${key} ${tags} ${content}`))));
  const found = index.search(words, {
    combineWith: 'AND',
    boost: { key: 3, tags: 2 },
    prefix: true,
    fuzzy: (term) => maySlip(term) && 1,
  });
  return found
    .map(({ id, score }) => ({ rank: id as number, score }))
    .sort((a, b) => b.score - a.score || a.rank - b.rank)
    .flatMap(({ rank }) => candidates[rank] ?? []);
}
