import { distance } from 'fastest-levenshtein';
import { indexWords, type Texts } from './word-index.ts';
import { keyWords } from './words.ts';

/** Where nothing has every word, the best of the rest are shown. */
const NEAR_MISSES = 3;

/** People type the start of a word or a part of it, and mistype long ones. A figure must be as typed. */
function resembles(typed: string): (word: string) => boolean {
  if (/^\d+$/.test(typed)) return () => false;
  const maySlip = /^\p{L}{5,}$/u.test(typed);
  return (word) =>
    (typed.length >= 4 ? word.includes(typed) : word.startsWith(typed)) ||
    (maySlip && word.startsWith(typed.slice(0, 2)) && distance(typed, word) === 1);
}

/**
 * The items that have all of the query's words, best first, and equals in the order given. Where none has, the few that
 * come nearest, unless `everyWord` is set. A query may be a whole question.
 */
export function searchTexts<Item>(
  query: string,
  items: Item[],
  textsOf: (item: Item) => Texts,
  { everyWord = false } = {},
): Item[] {
  const index = indexWords(items.map(textsOf));
  const words = keyWords(query).map((word) => index.hits(word, resembles(word)));
  const ranked = items
    .map((item, n) => ({
      item,
      found: words.filter((hits) => hits.items.has(n)).length,
      score: words.reduce((sum, hits) => sum + hits.rarity * (hits.items.get(n) ?? 0), 0),
    }))
    .filter(({ found }) => found > 0)
    .sort((a, b) => b.score - a.score);
  const complete = ranked.filter(({ found }) => found === words.length);
  // A long question has many words that its answer lacks.
  const near = ranked.filter(({ found }) => !everyWord && found >= Math.min(words.length / 2, 2));
  return (complete.length > 0 ? complete : near.slice(0, NEAR_MISSES)).map(({ item }) => item);
}
