import { IN_TITLE, indexWords, type Hits, type Texts } from './word-index.ts';
import { actionOf, keyWords } from './words.ts';

/** How alike a proposal and an earlier item must be, from 0 to 1, to be shown, to be called likely, and to be warned of. */
export const LIKENESS = { related: 0.22, likely: 0.5, repeated: 0.75 };

export interface Match<Item> {
  item: Item;
  likeness: number;
  /** They plainly do different things, such as to raise and to lower, or they name different figures. */
  differs: boolean;
}

/** Bounds the work where thousands of titles are made of the same few words. */
const MAX_CANDIDATES = 200;
/** The verb that opens a title tells less than its subject, however rare it is. */
const ACTION_WEIGHT = 0.5;
const OTHER_ACTION = 0.8;

/** Finds the items that a proposal may repeat, the most alike first. */
export function repeatFinder<Item>(
  items: Item[],
  textsOf: (item: Item) => Texts,
): (proposal: string, least: number) => Match<Item>[] {
  const index = indexWords(items.map(textsOf));
  const actions = new Map<string, string | undefined>();
  const termsOf = (words: string[]): Term[] =>
    words.map((word, n) => {
      if (n === 0 && !actions.has(word)) actions.set(word, actionOf(word));
      const [hits, action] = [index.hits(word), n === 0 ? actions.get(word) : undefined];
      return { word, hits, action, weight: hits.rarity * (action ? ACTION_WEIGHT : 1) };
    });
  return (proposal, least) => {
    const terms = termsOf(keyWords(proposal));
    return [...candidates(terms, least)]
      .sort((a, b) => b - a)
      .map((n) => ({ item: items[n] as Item, ...compare(terms, termsOf(index.titles[n] ?? []), n) }))
      .filter(({ likeness }) => likeness >= least)
      .sort((a, b) => b.likeness - a.likeness);
  };
}

interface Term {
  word: string;
  hits: Hits;
  /** Only an opening word has one. */
  action?: string;
  weight: number;
}

const weightOf = (terms: Term[], share: (term: Term) => number = () => 1) =>
  terms.reduce((sum, term) => sum + term.weight * share(term), 0);

/** An item that is alike enough must have one of the rarest words. */
function candidates(terms: Term[], least: number): Set<number> {
  const found = new Set<number>();
  let left = weightOf(terms);
  const needed = left * least ** 2;
  for (const { hits, weight, action } of terms.toSorted((a, b) => b.weight - a.weight)) {
    if (left < needed) break;
    for (const item of [...hits.items.keys()].slice(-MAX_CANDIDATES)) found.add(item);
    if (!action) left -= weight;
  }
  return found;
}

/** The mean of how much of the proposal the item has, and how much of the item's title the proposal has. */
function compare(proposed: Term[], title: Term[], item: number): Omit<Match<never>, 'item'> {
  const [action, oldAction] = [proposed[0]?.action, title[0]?.action];
  const inItem = (term: Term) =>
    term.action && term.action === oldAction ? IN_TITLE : (term.hits.items.get(item) ?? 0);
  const inProposal = (term: Term) =>
    Number((term.action && term.action === action) || proposed.some(({ hits }) => hits.forms.has(term.word)));
  const shares = (weightOf(proposed, inItem) / weightOf(proposed)) * (weightOf(title, inProposal) / weightOf(title));
  const otherAction = action !== undefined && oldAction !== undefined && action !== oldAction;
  const onlyVerb =
    proposed.length > 1 && title.length > 1 && !proposed.slice(1).some(inItem) && !title.slice(1).some(inProposal);
  const isFigure = ({ word }: Term) => /\d/.test(word);
  const otherFigure =
    proposed.some((term) => isFigure(term) && inItem(term) < IN_TITLE) ||
    title.some((term) => isFigure(term) && !inProposal(term));
  return {
    likeness: onlyVerb ? 0 : Math.sqrt(shares || 0) * (otherAction ? OTHER_ACTION : 1),
    differs: otherAction || otherFigure,
  };
}
