import { groupBy } from '../text/collections.ts';
import { remembering } from '../text/remember.ts';
import { keyWords, rootsOf } from './words.ts';

/** What is searched of an item. A word in the title counts twice as much as one in the text. */
export interface Texts {
  title: string;
  text: string;
}

export const IN_TITLE = 1;
export const IN_TEXT = 0.5;

/** Where a word stands, in any of its forms. */
export interface Hits {
  /** The forms that the items have. */
  forms: ReadonlySet<string>;
  /** For each item that has one, by its position, how much it counts there. */
  items: Map<number, number>;
  /** Their positions. */
  inOrder: Int32Array;
  /** The fewer items have the word, the more it tells. */
  rarity: number;
}

export interface WordIndex {
  /** `isAlike` accepts more words as forms of this one than its roots do. */
  hits: (word: string, isAlike?: (other: string) => boolean) => Hits;
}

/** A short log is weighed as if it were this long, or every word in it would seem common. */
const FEWEST_ITEMS = 20;

export const rarityOf = (holders: number, items: number): number =>
  Math.log(1 + Math.max(items, FEWEST_ITEMS) / holders);

/** Words that have any of their `rootsIn` in common count as one. */
export function indexWords(items: Texts[], rootsIn = rootsOf): WordIndex {
  const placesOf = (wordsOfEach: string[][]) => {
    const places = new Map<string, number[]>();
    wordsOfEach.forEach((words, item) => {
      for (const word of words) {
        const list = places.get(word);
        if (list) list.push(item);
        else places.set(word, [item]);
      }
    });
    return places;
  };
  const titles = items.map(({ title }) => keyWords(title));
  const [inTitles, inTexts] = [placesOf(titles), placesOf(items.map(({ text }) => (text ? keyWords(text) : [])))];
  const vocabulary = [...new Set([...inTitles.keys(), ...inTexts.keys()])];
  const byRoot = groupBy(
    vocabulary.flatMap((word) => rootsIn(word).map((root) => ({ root, word }))),
    ({ root }) => root,
  );

  const find = (wanted: string, alike: string[]): Hits => {
    const related = rootsIn(wanted).flatMap((root) => byRoot.get(root) ?? []);
    const forms = new Set([...related.map(({ word }) => word), ...alike]);
    const found = new Map<number, number>();
    const [inText = [], inTitle = []] = [inTexts, inTitles].map((places) =>
      [...forms].flatMap((form) => places.get(form) ?? []),
    );
    for (const item of inText) found.set(item, IN_TEXT);
    for (const item of inTitle) found.set(item, IN_TITLE);
    return {
      forms,
      items: found,
      inOrder: Int32Array.from(found.keys()).sort(),
      rarity: rarityOf(found.size || 1, items.length),
    };
  };
  const known = remembering<Hits>(Infinity);
  return {
    hits: (word, isAlike) => (isAlike ? find(word, vocabulary.filter(isAlike)) : known(word, () => find(word, []))),
  };
}
