import { wordsOf } from '../text.ts';
import { wordSet } from '../words.ts';

const QUESTION_WORDS = wordSet(`
  why what when how who which did do does done we i you they it is are was were be the a an this that these those of to in on for
  with and or our not have has had should kenapa mengapa apa kapan bagaimana kita kami saya ini itu yang di ke dari dan atau untuk
  dengan tidak sudah telah harus
`);
const AFFIXES = /^(?:di|ter|ber)(?=\p{L}{4})|(?<=\p{L}{3})(?:ing|ed|es|s|kan|nya)$/gu;
/** Where nothing has every word, the best of the rest are shown. */
const NEAR_MISSES = 3;

/** Lower case, and without accents on Latin letters. */
const folded = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** The items that have the query's words, best first. Parts of words match, so `batal` finds `dibatalkan`. */
export function searchTexts<Item>(
  query: string,
  items: Item[],
  textsOf: (item: Item) => { title: string; text: string },
): Item[] {
  const words = wordsOf(folded(query));
  const telling = words.filter((word) => !QUESTION_WORDS.has(word));
  const terms = [...new Set((telling.length > 0 ? telling : words).map((word) => word.replace(AFFIXES, '')))];
  const matches = items.map((item) => {
    const { title, text } = textsOf(item);
    const [inTitle, inText] = [folded(title), folded(text)];
    return { item, weights: terms.map((term): number => (inTitle.includes(term) ? 2 : inText.includes(term) ? 1 : 0)) };
  });
  const rarity = terms.map((_, n) => 1 / Math.sqrt(matches.filter(({ weights }) => weights[n]).length || 1));
  const ranked = matches
    .map(({ item, weights }) => ({
      item,
      found: weights.filter(Boolean).length,
      score: weights.reduce((sum, weight, n) => sum + weight * (rarity[n] ?? 0), 0),
    }))
    .filter(({ found }) => found > 0 && found * 2 >= terms.length)
    .sort((a, b) => b.found - a.found || b.score - a.score);
  const complete = ranked.filter(({ found }) => found === terms.length);
  return (complete.length > 0 ? complete : ranked.slice(0, NEAR_MISSES)).map(({ item }) => item);
}
