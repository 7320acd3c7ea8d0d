import { indexWords, type Hits } from '../search/word-index.ts';
import { keyWords } from '../search/words.ts';
import { message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { isChanged, type Touched } from './patch.ts';
import type { Profile } from './profile.ts';
import type { Tie } from './ties.ts';

/** A word in a file's path counts as one on this many changed lines. */
const IN_PATH = 5;
const MOST_LINES = 1000;
const MOST_OF_A_LINE = 300;
/** A change is weighed as if its words were at least this weighty, or one shared word would be a perfect match. */
const SHORTEST_CHANGE = 10;
/** The share of a title, by the rarity of its words, that a path must have. */
const LEAST_SPELLED = 0.7;

/** `retryLimit` has two words. */
const wordsInCode = (text: string) =>
  keyWords(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).filter((word) => /^\D{3}/.test(word));

const wordsOfPath = (path: string) => wordsInCode(path.replace(/\.\w+$/, ''));

/** On how many lines each word stands. A large change is known by the first changed lines of each file. */
function countWords(files: Touched[]): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (words: string[], times: number) => {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + times);
  };
  for (const { path, lines } of files) {
    count(wordsOfPath(path), IN_PATH);
    for (const line of lines.filter(isChanged).slice(0, MOST_LINES / files.length))
      count(wordsInCode(line.slice(0, MOST_OF_A_LINE)), 1);
  }
  return counts;
}

export interface Titles {
  /** Gives the cosine of a change's words and a decision's title. A record's whole text tells no more, and takes far longer. */
  likenessTo: (files: Touched[]) => (decision: number) => number;
  /** Ties to the decisions whose title a path spells, as `soak-test.ts` does "Soak testing". */
  tiesOf: (path: string) => Tie[];
}

interface Term extends Hits {
  count: number;
}

const weightOf = ({ count, rarity }: Term) => (1 + Math.log(count)) * rarity;
const lengthOf = (words: Hits[]) => Math.hypot(...words.map(({ rarity }) => rarity));

export function indexTitles(profiles: Profile[]): Titles {
  const index = indexWords(profiles.map(({ title, current }, n) => ({ title: current === n ? title : '', text: '' })));
  const titleLength = (decision: number) =>
    lengthOf(keyWords(profiles[decision]?.title ?? '').map((word) => index.hits(word)));

  /** The words that any title has. All forms of a word count as one. */
  function terms(counts: Iterable<[string, number]>): Term[] {
    const all = [...counts].map(([word, count]) => ({ ...index.hits(word), count }));
    return [...groupBy(all, ({ forms }) => [...forms].sort()[0] ?? null).values()].map((forms) =>
      forms.reduce((first, { count }) => ({ ...first, count: first.count + count })),
    );
  }

  return {
    likenessTo(files) {
      const all = terms(countWords(files));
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
      const all = terms(wordsOfPath(path).map((word) => [word, 1]));
      return [...new Set(all.flatMap(({ items }) => [...items.keys()]))].flatMap((decision): Tie[] => {
        const shared = all.filter(({ items }) => items.has(decision));
        const spelled = shared.length > 1 ? (lengthOf(shared) / titleLength(decision)) ** 2 : 0;
        if (spelled < LEAST_SPELLED) return [];
        return [{ kind: 'titled', decision, strength: spelled / 3, because: message('ties.titled', { path }) }];
      });
    },
  };
}
