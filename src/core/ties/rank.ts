import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import type { Touched } from './patch.ts';
import type { Profile } from './profile.ts';
import { declaredTies, isSlight, ownTies, tieFinder, type PastChange, type Tie, type TieKind } from './ties.ts';
import { indexTitles } from './titles.ts';

/** All that is known of a repository before a change is looked at. */
export interface TieIndex {
  profiles: Profile[];
  /** Newest first. */
  past: PastChange[];
}

export interface Change {
  /** Every path that it touches. */
  paths: string[];
  /** Those of them that can be tied to a decision which does not declare them. */
  files: Touched[];
  /** Its own commits. */
  commits?: Pick<PastChange, 'sha' | 'cited'>[];
}

export interface Ranked {
  /** The position among the profiles. */
  decision: number;
  score: number;
  /** The decision's `paths` cover a changed file. */
  isDeclared: boolean;
  /** Its strongest tie. */
  because: Message;
}

/** A decision as a change is shown it. */
export interface Related extends Pick<Ranked, 'isDeclared' | 'because'> {
  entry: Entry;
}

export const MOST_RELATED = 3;

// Round figures, fitted on six repositories together. docs/accuracy.md has the method.
const WEIGHTS: Record<TieKind, number> = { own: 5, declared: 3, named: 2, beside: 2, history: 2, titled: 2, cited: 1 };
const [WORDS_WEIGHT, RECENCY_WEIGHT] = [9, 3];
/** Ties must weigh this much, which shared words can make up to three times easier. Words alone show nothing. */
const [LEAST_WEIGHT, WORDS_EASE] = [1, 2];
/** Beside a strong tie, one that has less than this share of its score is noise. */
const LEAST_SHARE_OF_BEST = 0.45;
/** A decision that was last written or cited this many commits ago counts half as recent. */
const HALVING_COMMITS = 10;

/** The active decisions that a change is tied to firmly enough, best first. */
export function rank({ profiles, past }: TieIndex, change: Change): Ranked[] {
  const files = change.files.filter((file) => !isSlight(file));
  const titles = indexTitles(profiles);
  const alike = titles.likenesses(files);
  const recency = recencies(past);
  const tiesOf = tieFinder(profiles, past);
  const ties = [
    ...declaredTies(profiles, change.paths),
    ...ownTies(profiles, change.commits ?? []),
    ...files
      .flatMap((file) => [...tiesOf(file), ...titles.tiesOf(file.path)])
      .map((tie) => ({ ...tie, strength: tie.strength / Math.sqrt(files.length) })),
  ];
  return [...groupBy(ties, ({ decision }) => decision)]
    .flatMap(([decision, own]): Ranked[] => {
      const { weight, because } = weigh(own);
      const isDeclared = own.some(({ kind }) => kind === 'declared');
      const words = alike.get(decision) ?? 0;
      if (!isDeclared && weight * (1 + WORDS_EASE * words) < LEAST_WEIGHT) return [];
      const score = weight + WORDS_WEIGHT * words + RECENCY_WEIGHT * (recency.get(decision) ?? 0);
      return [{ decision, score, isDeclared, because }];
    })
    .sort((a, b) => b.score - a.score || b.decision - a.decision);
}

/** The best few, and after them the rest of those that asked for these paths. */
export function related(index: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  const ranked = rank(index, change).filter(({ decision }) => mayShow?.(decision) ?? true);
  const least = (ranked[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
  return ranked.filter(({ score, isDeclared }, n) => isDeclared || (n < MOST_RELATED && score >= least));
}

/** Ties of one kind add up ever more slowly, so that two kinds beat more of one. */
function weigh(ties: Tie[]): { weight: number; because: Message } {
  let weight = 0;
  for (const [kind, some] of groupBy(ties, (tie) => tie.kind))
    weight += WEIGHTS[kind] * Math.sqrt(some.reduce((sum, { strength }) => sum + strength, 0));
  const telling = ({ kind, strength }: Tie) => (kind === 'declared' ? Infinity : WEIGHTS[kind] * Math.sqrt(strength));
  return { weight, because: ties.reduce((best, tie) => (telling(tie) > telling(best) ? tie : best)).because };
}

/** From 0 to 1, how lately a commit was about each decision, and about few others. The team is working on those. */
function recencies(past: PastChange[]): Map<number, number> {
  const found = new Map<number, number>();
  for (const [age, { cited, written }] of past.entries()) {
    const about = new Set([...cited, ...written]);
    const recency = 1 / about.size / (1 + age / HALVING_COMMITS);
    for (const decision of about) found.set(decision, Math.max(found.get(decision) ?? 0, recency));
  }
  return found;
}
