import type { Commit } from '../commits/commit.ts';
import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { isChanged, type Touched } from './patch.ts';
import type { Profile } from './profile.ts';
import { declaredTies, isSlight, ownTies, tieFinder, type PastChange, type Tie, type TieKind } from './ties.ts';
import { indexTitles, openingsLike, wordsOfFiles, wordsOfMessages } from './words.ts';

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
  commits?: Pick<Commit, 'sha' | 'message'>[];
}

export interface Ranked {
  /** The position among the profiles. */
  decision: number;
  /** From its ties, the words that it shares with the change, and how lately the team worked on it. */
  score: number;
  /** Enough to bring it up unasked. */
  standsOut: boolean;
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

// Round figures, fitted on ten repositories together. docs/accuracy.md has the method.
const WEIGHTS: Record<TieKind, number> = {
  own: 8,
  declared: 3,
  beside: 2,
  named: 2,
  history: 1.5,
  titled: 1,
  folder: 0.5,
  cited: 0.5,
};
const [TITLE_WEIGHT, OPENING_WEIGHT, RECENCY_WEIGHT] = [10, 0.8, 3];
/** A tie of this strength is no faint one. */
const CLEAR = 0.25;
/** A citation or a file's name that is this strong, in this much of the change, stands out by itself. */
const PLAIN = { strength: 0.7, share: 0.4 };
/** Among so few active decisions, words cannot make one stand out, and ties have to do. */
const FEW_DECISIONS = 10;
/** More is asked of a change whose messages say what it is about, since the right decision then shares their words. */
const LEAST_SCORE = { described: 7.5, bare: 3 };
/** Fewer words than this describe nothing, as in "Fix the tests". */
const FEWEST_WORDS = 3;
/** How near to the best a decision must be, in a crowd and among few decisions. */
const [MOST_BEHIND, LEAST_SHARE_OF_BEST] = [3, 0.6];
/** A decision that was last written or cited this many commits ago counts half as recent. */
const HALVING_COMMITS = 10;

/** The active decisions that a change is tied to, best first. A faint tie counts only with a high score. */
export function rank({ profiles, past }: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  const files = change.files.filter((file) => !isSlight(file));
  const titles = indexTitles(profiles);
  const tiesOf = tieFinder(profiles, past);
  const ties: Weighed[] = [
    ...declaredTies(profiles, change.paths),
    ...ownTies(profiles, change.commits ?? []),
    ...withShares(files).flatMap(({ file, share }) =>
      [...tiesOf(file), ...titles.tiesOf(file.path)].map((tie) => ({ ...tie, share })),
    ),
  ];
  const tied = groupBy(ties, ({ decision }) => (mayShow?.(decision) === false ? null : decision));
  if (tied.size === 0) return [];

  const [inFiles, inMessages] = [
    wordsOfFiles(files),
    wordsOfMessages(change.commits?.map(({ message }) => message) ?? []),
  ];
  const isDescribed = inMessages.size >= FEWEST_WORDS;
  const account = isDescribed ? inMessages : inFiles;
  const [filesLike, accountLike] = [titles.likenessTo(inFiles), titles.likenessTo(account)];
  const standing = openingsLike(profiles, account);
  const recency = recencies(past);
  const leastScore = LEAST_SCORE[isDescribed ? 'described' : 'bare'];
  // Where more decisions are tied than can be shown, most of the ties are chance.
  const isCrowded = tied.size > MOST_RELATED && standing.size > FEW_DECISIONS;
  const ranked = [...tied]
    .flatMap(([decision, own]): Ranked[] => {
      const score =
        weigh(own) +
        (TITLE_WEIGHT * (filesLike(decision) + accountLike(decision))) / 2 +
        OPENING_WEIGHT * Math.max(standing.get(decision) ?? 0, 0) +
        RECENCY_WEIGHT * Math.sqrt(recency.get(decision) ?? 0);
      const isDeclared = own.some(({ kind }) => kind === 'declared');
      const isClear = own.some(({ strength }) => strength >= CLEAR);
      if (!isDeclared && !isClear && score < leastScore) return [];
      const isPlain = own.some(
        ({ kind, strength, share = 1 }) =>
          WEIGHTS[kind] >= WEIGHTS.named && strength >= PLAIN.strength && share >= PLAIN.share,
      );
      const standsOut = !isCrowded || isPlain || score >= leastScore;
      return [{ decision, score, standsOut, isDeclared, because: clearest(own).because }];
    })
    .sort((a, b) => b.score - a.score || b.decision - a.decision);
  const best = ranked[0]?.score ?? 0;
  const least = isCrowded ? best - MOST_BEHIND : tied.size > MOST_RELATED ? best * LEAST_SHARE_OF_BEST : 0;
  return ranked.map((one) => ({ ...one, standsOut: one.standsOut && one.score >= least }));
}

/** The best few, and after them the rest of those that asked for these paths. */
export function related(index: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  return rank(index, change, mayShow)
    .filter(({ isDeclared, standsOut }) => isDeclared || standsOut)
    .filter(({ isDeclared }, n) => isDeclared || n < MOST_RELATED);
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
