import { IN_TEXT, IN_TITLE, indexWords, rarityOf, type Hits, type WordIndex } from '../search/word-index.ts';
import { keyWords } from '../search/words.ts';
import { message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { splitLines } from '../text/strings.ts';
import { isChanged, type Touched } from './patch.ts';
import type { Profile } from './profile.ts';
import type { Tie } from './ties.ts';

/** A word in a file's path counts as one on this many changed lines. */
const IN_PATH = 5;
const IN_SUBJECT = 3;
const MOST_OF_A_MESSAGE = 5000;
const MOST_LINES = 1000;
const MOST_OF_A_LINE = 300;
/** A change is weighed as if its words were at least this weighty, or one shared word would be a perfect match. */
const SHORTEST_CHANGE = 10;
/** About what one rare word weighs, so that no decision stands out by a single one. */
const LEAST_DEVIATION = 3;
/** The share of a title, by the rarity of its words, that a path must have. */
const LEAST_SPELLED = 0.7;

/** `retryLimit` has two words. */
const wordsInCode = (text: string) =>
  keyWords(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).filter((word) => /^\D{3}/.test(word));

const wordsOfPath = (path: string) => wordsInCode(path.replace(/\.\w+$/, ''));

/** On how many lines each word stands. */
export type WordCounts = Map<string, number>;

function countWords(lines: [words: string[], times: number][]): WordCounts {
  const counts: WordCounts = new Map();
  for (const [words, times] of lines) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + times);
  return counts;
}

const wordsOfLine = (line: string) => wordsInCode(line.slice(0, MOST_OF_A_LINE));

/** A large change is known by the first changed lines of each file. */
export const wordsOfFiles = (files: Touched[]): WordCounts =>
  countWords(
    files.flatMap(({ path, lines }) => [
      [wordsOfPath(path), IN_PATH],
      ...lines
        .filter(isChanged)
        .slice(0, MOST_LINES / files.length)
        .map((line): [string[], number] => [wordsOfLine(line), 1]),
    ]),
  );

/** What the authors of a change say of it, in its commits and its pull request. Trailers say nothing of the subject. */
export const wordsOfMessages = (messages: string[]): WordCounts =>
  countWords(
    messages
      .slice(0, MOST_LINES)
      .flatMap((text) => splitLines(text.slice(0, MOST_OF_A_MESSAGE).trim()).map((line, n) => ({ line, n })))
      .filter(({ line, n }) => n === 0 || !/^\w+(?:-\w+)+: /.test(line))
      .slice(0, MOST_LINES)
      .map(({ line, n }) => [wordsInCode(line), n === 0 ? IN_SUBJECT : 1]),
  );

export interface Titles {
  /** Gives the cosine of a change's words and a decision's title. */
  likenessTo: (words: WordCounts) => (decision: number) => number;
  /** Ties to the decisions whose title a path spells, as `soak-test.ts` does "Soak testing". */
  tiesOf: (path: string) => Tie[];
}

interface Term extends Hits {
  count: number;
}

const sumOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const weightOf = ({ count, rarity }: Pick<Term, 'count' | 'rarity'>) => (1 + Math.log(count)) * rarity;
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
    likenessTo(words) {
      const all = terms(index, words);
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
        wordsOfPath(path).map((word) => [word, 1]),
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

/** The first letters of each word, in `camelCase` too. To find the roots of so many words would take several times as long. */
const BEGINNING = /(?<![A-Za-z])[A-Za-z][a-z]{2,4}|(?<=[a-z])[A-Z][a-z]{2,4}|(?<![A-Za-z])[A-Z]{3,5}/g;

/** For each active decision, by how many standard deviations it has more of these words than the others, at its start. */
export function openingsLike(profiles: Profile[], words: WordCounts): Map<number, number> {
  const counts = countWords([...words].map(([word, times]) => [word.match(BEGINNING) ?? [], times]));
  const found = (text: string) =>
    new Set([...new Set(text.match(BEGINNING))].map((word) => word.toLowerCase()).filter((word) => counts.has(word)));
  const active = profiles.flatMap(({ title, opening, current }, decision) =>
    current === decision ? { decision, inTitle: found(title), shared: [...found(`${title} ${opening}`)] } : [],
  );
  const holders = countWords(active.map(({ shared }) => [shared, 1]));
  const sums = active.map(({ inTitle, shared }) =>
    sumOf(
      shared.map((word) => {
        const rarity = rarityOf(holders.get(word) ?? 1, active.length);
        return (inTitle.has(word) ? IN_TITLE : IN_TEXT) * weightOf({ count: counts.get(word) ?? 1, rarity }) * rarity;
      }),
    ),
  );
  const mean = sumOf(sums) / sums.length;
  const deviation = Math.sqrt(sumOf(sums.map((sum) => (sum - mean) ** 2)) / sums.length);
  return new Map(active.map(({ decision }, n) => [decision, ((sums[n] ?? 0) - mean) / (deviation + LEAST_DEVIATION)]));
}
