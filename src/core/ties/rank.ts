import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { isChanged, type Touched } from './patch.ts';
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
  /** What its ties and words weigh, and the same with how lately the team worked on it. */
  evidence: number;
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
/** Ties must weigh this much, or less where the change has words of the title. Words alone show nothing. */
const [LEAST_WEIGHT, WORDS_EASE] = [1, 2];
/** One tie of this weight is enough, however small a part of the change its file is. */
const FIRM_WEIGHT = 1.2;
/** Beside a strong tie, one that has less than this share of it by both measures is noise. */
const LEAST_SHARE_OF_BEST = 0.6;
/** A decision that was last written or cited this many commits ago counts half as recent. */
const HALVING_COMMITS = 10;

/** The active decisions that a change is tied to firmly enough, best first. */
export function rank({ profiles, past }: TieIndex, change: Change): Ranked[] {
  const files = change.files.filter((file) => !isSlight(file));
  const titles = indexTitles(profiles);
  const likenessOf = titles.likenessTo(files);
  const recency = recencies(past);
  const tiesOf = tieFinder(profiles, past);
  const ties: Weighed[] = [
    ...declaredTies(profiles, change.paths),
    ...ownTies(profiles, change.commits ?? []),
    ...withShares(files).flatMap(({ file, share }) =>
      [...tiesOf(file), ...titles.tiesOf(file.path)].map((tie) => ({ ...tie, share })),
    ),
  ];
  return [...groupBy(ties, ({ decision }) => decision)]
    .flatMap(([decision, own]): Ranked[] => {
      const weight = weigh(own);
      const isDeclared = own.some(({ kind }) => kind === 'declared');
      const words = likenessOf(decision);
      const isFirm = own.some(({ kind, strength }) => WEIGHTS[kind] * Math.sqrt(strength) > FIRM_WEIGHT);
      if (!isDeclared && !isFirm && weight * (1 + WORDS_EASE * words) < LEAST_WEIGHT) return [];
      const evidence = weight + WORDS_WEIGHT * words;
      const score = evidence + RECENCY_WEIGHT * (recency.get(decision) ?? 0);
      return [{ decision, evidence, score, isDeclared, because: clearest(own).because }];
    })
    .sort((a, b) => b.score - a.score || b.decision - a.decision);
}

/** The best few, and after them the rest of those that asked for these paths. */
export function related(index: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  const ranked = rank(index, change).filter(({ decision }) => mayShow?.(decision) ?? true);
  const isNearBest = (one: Ranked) =>
    (['score', 'evidence'] as const).some(
      (measure) => one[measure] >= (ranked[0]?.[measure] ?? 0) * LEAST_SHARE_OF_BEST,
    );
  return ranked.filter((one, n) => one.isDeclared || (n < MOST_RELATED && isNearBest(one)));
}

/** A tie, with its file's share of the change. */
type Weighed = Tie & { share?: number };

const strengthOf = ({ strength, share = 1 }: Weighed) => strength * share;

/** The more of a change is in a file, the more its ties count. */
function withShares(files: Touched[]): { file: Touched; share: number }[] {
  const sizes = files.map(({ lines }) => 1 + lines.filter(isChanged).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return files.map((file, n) => ({ file, share: Math.sqrt((sizes[n] ?? 0) / total) }));
}

/** Ties of one kind add up ever more slowly, so that two kinds beat more of one. */
function weigh(ties: Weighed[]): number {
  let weight = 0;
  for (const [kind, some] of groupBy(ties, (tie) => tie.kind))
    weight += WEIGHTS[kind] * Math.sqrt(some.reduce((sum, tie) => sum + strengthOf(tie), 0));
  return weight;
}

function clearest(ties: Weighed[]): Tie {
  const weightOf = (tie: Weighed) => (tie.kind === 'declared' ? Infinity : weigh([tie]));
  return ties.reduce((best, tie) => (weightOf(tie) > weightOf(best) ? tie : best));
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
