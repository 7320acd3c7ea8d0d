import { rarityOf } from '../search/word-index.ts';
import { groupBy } from '../text/collections.ts';
import type { Profile } from './profile.ts';
import { counted, SHORTEST_CHANGE, weightOf, type Said } from './words.ts';

// A phrase is two words in a row. In one project nearly every record has nearly every word, but few share a phrase.

/** A word is known by its first letters, so that `retryLimit`, `RETRY_LIMIT` and "retry limits" are one phrase. */
const [FEWEST_LETTERS, MOST_LETTERS] = [3, 5];
/** A record is weighed as if it had this many more words, or a very short one would match by a single phrase. */
const SHORTEST_TEXT = 100;
const [CAPITAL_A, SMALL_A] = ['A'.charCodeAt(0), 'a'.charCodeAt(0)];
const [A_LARGE_PRIME, SMALL_INTEGER] = [2_654_435_761, 2 ** 30 - 1];

/** Gives a hash of each phrase of a text, and returns the number of its words. To make a string of each takes several times as long. */
function eachPhrase(text: string, take: (phrase: number) => void): number {
  let count = 0;
  let previous = 0;
  let word = 0;
  let letters = 0;
  let wasSmall = false;
  for (let at = 0; at <= text.length; at += 1) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const isSmall = code >= SMALL_A;
    const letter = code - (isSmall ? SMALL_A : CAPITAL_A);
    const isLetter = letter >= 0 && letter < 26;
    if (!isLetter || (wasSmall && !isSmall)) {
      if (letters >= FEWEST_LETTERS) {
        if (count++ > 0) take((Math.imul(previous, A_LARGE_PRIME) + word) & SMALL_INTEGER);
        previous = word;
      }
      word = letters = 0;
    }
    if (isLetter && ++letters <= MOST_LETTERS) word = word * 27 + letter + 1;
    wasSmall = isSmall;
  }
  return count;
}

/** For each active decision, about the cosine of its text's phrases and the change's. */
export function phrasesLike(profiles: Profile[], said: Said): Map<number, number> {
  const counts = counted(said, (line) => {
    const all: number[] = [];
    eachPhrase(line, (phrase) => all.push(phrase));
    return all;
  });
  // For each of those, a decision's position every time that it has the phrase.
  const holders = new Map([...counts.keys()].map((phrase): [number, number[]] => [phrase, []]));
  const lengths = new Map<number, number>();
  for (const [decision, { text, current }] of profiles.entries()) {
    if (current !== decision) continue;
    const words = eachPhrase(text, (phrase) => holders.get(phrase)?.push(decision));
    // Nearly all of a record's phrases are its own, and so as rare as any can be.
    lengths.set(decision, Math.sqrt(words + SHORTEST_TEXT) * rarityOf(1, profiles.length));
  }

  const products = new Map<number, number>();
  let squares = SHORTEST_CHANGE ** 2;
  for (const [phrase, decisions] of holders) {
    if (decisions.length === 0) continue;
    const uses = groupBy(decisions, (decision) => decision);
    const rarity = rarityOf(uses.size, lengths.size);
    const weight = weightOf({ count: counts.get(phrase) ?? 1, rarity });
    squares += weight ** 2;
    for (const [decision, { length: count }] of uses)
      products.set(decision, (products.get(decision) ?? 0) + weight * weightOf({ count, rarity }));
  }
  return new Map(
    [...lengths].map(([decision, length]) => [decision, (products.get(decision) ?? 0) / length / Math.sqrt(squares)]),
  );
}
