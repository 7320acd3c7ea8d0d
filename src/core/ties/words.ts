import { indexWords, type Hits, type WordIndex } from '../search/word-index.ts';
import { keyWords } from '../search/words.ts';
import { message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { splitLines } from '../text/strings.ts';
import { isChanged, type Touched } from './patch.ts';
import type { Profile } from './profile.ts';
import type { Tie } from './ties.ts';

/** A word in these places counts as one on so many changed lines. */
const [IN_MESSAGE, IN_PATH, IN_SUBJECT] = [3, 5, 10];
const MOST_OF_A_MESSAGE = 5000;
const MOST_LINES = 1000;
const MOST_OF_A_LINE = 300;
/** A change is weighed as if its words were at least this weighty, or one shared word would be a perfect match. */
export const SHORTEST_CHANGE = 10;
/** The share of a title, by the rarity of its words, that a path must have. */
const LEAST_SPELLED = 0.7;

/** `retryLimit` has two words. */
const wordsInCode = (text: string) =>
  keyWords(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).filter((word) => /^\D{3}/.test(word));

const withoutExtension = (path: string) => path.replace(/\.\w+$/, '');

/** What a change says, line by line, each with how many times it counts. */
export type Said = [line: string, times: number][];

/** A large change is known by the first changed lines of each file. */
export const saidInFiles = (files: Touched[]): Said =>
  files.flatMap(({ path, lines }): Said => [
    [withoutExtension(path), IN_PATH],
    ...lines
      .filter(isChanged)
      .slice(0, MOST_LINES / files.length)
      .map((line): Said[number] => [line.slice(0, MOST_OF_A_LINE), 1]),
  ]);

/** What the authors of a change say of it, in its commits and its pull request. Trailers say nothing of the subject. */
export const saidInMessages = (messages: string[]): Said =>
  messages
    .slice(0, MOST_LINES)
    .flatMap((text) => splitLines(text.slice(0, MOST_OF_A_MESSAGE).trim()).map((line, n) => ({ line, n })))
    .filter(({ line, n }) => n === 0 || !/^\w+(?:-\w+)+: /.test(line))
    .slice(0, MOST_LINES)
    .map(({ line, n }) => [line, n === 0 ? IN_SUBJECT : IN_MESSAGE]);

/** On how many lines each term stands. */
export function counted<Key>(said: Said, termsOf: (line: string) => Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const [line, times] of said)
    for (const term of new Set(termsOf(line))) counts.set(term, (counts.get(term) ?? 0) + times);
  return counts;
}

export interface Titles {
  /** Gives the cosine of a change's words and a decision's title. */
  likenessTo: (said: Said) => (decision: number) => number;
  /** Ties to the decisions whose title a path spells, as `soak-test.ts` does "Soak testing". */
  tiesOf: (path: string) => Tie[];
}

interface Term extends Hits {
  count: number;
}

export const weightOf = ({ count, rarity }: Pick<Term, 'count' | 'rarity'>): number => (1 + Math.log(count)) * rarity;
const lengthOf = (words: Hits[]) => Math.hypot(...words.map(({ rarity }) => rarity));

/** The words that the index has. All forms of a word count as one. */
function terms(index: WordIndex, counts: Iterable<[string, number]>): Term[] {
  const all = [...counts].map(([word, count]) => ({ ...index.hits(word), count }));
  return [...groupBy(all, ({ forms }) => [...forms].sort()[0] ?? null).values()].map((forms) =>
    forms.reduce((first, { count }) => ({ ...first, count: first.count + count })),
  );
}

export function indexTitles(profiles: Profile[]): Titles {
  const index = indexWords(profiles.map(({ title, current }, n) => ({ title: current === n ? title : '', text: '' })));
  const titleLength = (decision: number) =>
    lengthOf(keyWords(profiles[decision]?.title ?? '').map((word) => index.hits(word)));

  return {
    likenessTo(said) {
      const all = terms(index, counted(said, wordsInCode));
      const length = Math.hypot(SHORTEST_CHANGE, ...all.map(weightOf));
      return (decision) => {
        const product = all.reduce(
          (sum, term) => sum + (term.items.has(decision) ? weightOf(term) * term.rarity : 0),
          0,
        );
        return product && product / length / titleLength(decision);
      };
    },
    tiesOf(path) {
      const all = terms(
        index,
        wordsInCode(withoutExtension(path)).map((word) => [word, 1]),
      );
      return [...new Set(all.flatMap(({ items }) => [...items.keys()]))].flatMap((decision): Tie[] => {
        const shared = all.filter(({ items }) => items.has(decision));
        const spelled = shared.length > 1 ? (lengthOf(shared) / titleLength(decision)) ** 2 : 0;
        if (spelled < LEAST_SPELLED) return [];
        return [{ kind: 'titled', decision, strength: spelled / 3, because: message('ties.titled', { path }) }];
      });
    },
  };
}
