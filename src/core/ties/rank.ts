import type { Commit } from '../commits/commit.ts';
import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { isChanged, type Touched } from './patch.ts';
import { phrasesLike } from './phrases.ts';
import type { Profile } from './profile.ts';
import { declaredTies, isSlight, ownTies, tieFinder, type PastChange, type Tie } from './ties.ts';
import { indexTitles, saidInFiles, saidInMessages } from './words.ts';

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
/** Against a tie of full strength, and a citation in the last commit, which each count 1. */
const [TITLE_WEIGHT, PHRASE_WEIGHT] = [3, 15];
/** The score that a decision needs where it has no rival. */
const LEAST_SCORE = 0.6;
/** A clear tie is enough where few compete, and a plain one anywhere. */
const [CLEAR, PLAIN] = [0.25, 0.65];
/** Among so few active decisions, words cannot make one stand out, and ties have to do. */
const FEW_DECISIONS = 10;
/** A decision that was last cited this many commits ago counts half as recent. */
const HALVING_COMMITS = 20;

/**
 * The active decisions that a change is tied to, best first. A score adds up the strongest tie, the words shared with
 * the change, and how lately the team worked on the decision. A faint tie counts only with a high score. One rule serves
 * every change: its messages, if it has any, are more of its words.
 */
export function rank({ profiles, past }: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  const { paths, commits = [] } = change;
  const files = change.files.filter((file) => !isSlight(file));
  const titles = indexTitles(profiles);
  const tiesOf = tieFinder(profiles, past);
  const ties: Weighed[] = [
    ...[...declaredTies(profiles, paths), ...ownTies(profiles, commits)].map((tie) => weighed(tie, 1)),
    ...withShares(files).flatMap(({ file, share }) =>
      [...tiesOf(file), ...titles.tiesOf(file.path)].map((tie) => weighed(tie, share)),
    ),
  ];
  const tied = groupBy(ties, ({ decision }) => (mayShow?.(decision) === false ? null : decision));
  if (tied.size === 0) return [];

  const said = [...saidInFiles(files), ...saidInMessages(commits.map(({ message }) => message))];
  const likeness = likenesses(titles.likenessTo(said), phrasesLike(profiles, said));
  const recency = recencies(past);
  const scored = [...tied]
    .map(([decision, own]) => {
      const strongest = own.reduce((best, tie) => (tie.weight > best.weight ? tie : best));
      const score = strongest.weight + (likeness.get(decision) ?? 0) + (recency.get(decision) ?? 0);
      return { decision, own, strongest, score, isOwn: own.some(({ kind }) => kind === 'own') };
    })
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.score - a.score || b.decision - a.decision);

  // The more that a change is tied to, the more of that is chance.
  const bar = LEAST_SCORE * (1 + Math.log1p(sumOf(scored.map(({ strongest }) => strongest.weight))) / 2);
  const halfOfBest = (scored[0]?.score ?? 0) / 2;
  return scored.flatMap(({ decision, own, strongest, score, isOwn }) => {
    const declared = own.find(({ kind }) => kind === 'declared');
    const isClear = own.some(({ strength }) => strength >= CLEAR);
    const isUncontested = tied.size <= MOST_RELATED || (likeness.size <= FEW_DECISIONS && score >= halfOfBest);
    const standsOut = isOwn || score >= bar || strongest.weight >= PLAIN || (isClear && isUncontested);
    if (!declared && !isClear && !standsOut) return [];
    return { decision, standsOut, isDeclared: declared !== undefined, because: (declared ?? strongest).because };
  });
}

/** The best few, and after them the rest of those that asked for these paths. */
export function related(index: TieIndex, change: Change, mayShow?: (decision: number) => boolean): Ranked[] {
  return rank(index, change, mayShow)
    .filter(({ isDeclared, standsOut }) => isDeclared || standsOut)
    .filter(({ isDeclared }, n) => isDeclared || n < MOST_RELATED);
}

type Weighed = Tie & { weight: number };

/** The more of a change is in a file, the more its ties count. It is gentle, since the largest file is often a test. */
const weighed = (tie: Tie, share: number): Weighed => ({ ...tie, weight: tie.strength * share ** (1 / 4) });

const sumOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

function withShares(files: Touched[]): { file: Touched; share: number }[] {
  const sizes = files.map(({ lines }) => 1 + lines.filter(isChanged).length);
  const total = sumOf(sizes);
  return files.map((file, n) => ({ file, share: (sizes[n] ?? 0) / total }));
}

/** For each active decision, how much more of the change's words it has than the others, in its title and its text. */
function likenesses(ofTitle: (decision: number) => number, ofText: Map<number, number>): Map<number, number> {
  const all = [...ofText].map(([decision, like]) => ({
    decision,
    like: TITLE_WEIGHT * ofTitle(decision) + PHRASE_WEIGHT * like,
  }));
  const mean = sumOf(all.map(({ like }) => like)) / all.length;
  return new Map(all.map(({ decision, like }) => [decision, like - mean]));
}

/**
 * From 0 to 1, how lately a commit was about each decision, and about few others. The team is working on those. To
 * write a record says half as much of that as to cite it in other work.
 */
function recencies(past: PastChange[]): Map<number, number> {
  const found = new Map<number, number>();
  for (const [age, { cited, written }] of past.entries()) {
    const about = new Set([...cited, ...written]);
    for (const decision of about) {
      const recency = (written.includes(decision) ? 0.5 : 1) / about.size / (1 + age / HALVING_COMMITS);
      found.set(decision, Math.max(found.get(decision) ?? 0, recency));
    }
  }
  return found;
}
