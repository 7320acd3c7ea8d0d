import { actionOf, areKindred, type Action } from './actions.ts';
import { rootsAndMeanings, withPhrasesJoined } from './synonyms.ts';
import { IN_TITLE, indexWords, type Hits, type Texts } from './word-index.ts';
import { keyWords } from './words.ts';

/** How alike a proposal and an earlier item must be, from 0 to 1: to be shown, to be called likely, to be warned of. */
export const LIKENESS = { related: 0.12, likely: 0.46, repeated: 0.65 };

export interface Match<Item> {
  item: Item;
  likeness: number;
  /** They open with different verbs, or name different figures, or different subjects in the same words. */
  differs: boolean;
}

interface Term {
  word: string;
  hits: Hits;
  /** Only an opening word has one. */
  action?: Action;
  /** It stands before the first preposition, and so names what is acted on, rather than where or for whom. */
  isObject: boolean;
  weight: number;
}

/** Bounds the work where thousands of titles are made of the same few words. */
const MAX_CANDIDATES = 50;
/** A verb tells less than its subject, however rare it is in one log. An unlisted first word is mostly a verb too. */
const [ACTION_WEIGHT, OPENING_WEIGHT] = [0.5, 0.7];
/** What is left of the likeness where the verbs surely differ, and where they may. The first is hardly ever likely. */
const [OTHER_ACTION, OTHER_VERB] = [0.5, 0.8];
/** The same where neither text, one or both lack the other's object. */
const OTHER_OBJECTS = [1, 0.85, 0.55];
const ONLY_FIRST_WORD = 0.5;
/** What a title counts for though it shares no word, so that a proposal can be found by a reason alone. */
const LEAST_TITLE_SHARE = 0.2;
const PREPOSITION = / (?:at|by|for|from|in|into|on|to|with|about|bagi|dalam|dari|dengan|di|ke|pada|tentang|untuk) /;

/** Finds the items that a proposal may repeat, the most alike first, and of equals the last. */
export function repeatFinder<Item>(
  items: Item[],
  textsOf: (item: Item) => Texts,
): (proposal: string, least: number, amongFirst?: number) => Match<Item>[] {
  const texts = items
    .map(textsOf)
    .map(({ title, text }) => ({ title: withPhrasesJoined(title), text: withPhrasesJoined(text) }));
  const index = indexWords(texts, rootsAndMeanings);
  const actions = new Map<string, Action | undefined>();
  const termsOf = (text: string): Term[] => {
    const objectEnd = keyWords(text.split(PREPOSITION, 1).join()).length;
    return keyWords(text).map((word, n) => {
      if (n === 0 && !actions.has(word)) actions.set(word, actionOf(word));
      const [hits, action] = [index.hits(word), n === 0 ? actions.get(word) : undefined];
      const weight = hits.rarity * (action ? ACTION_WEIGHT : n === 0 ? OPENING_WEIGHT : 1);
      return { word, hits, action, isObject: n > 0 && n < objectEnd, weight };
    });
  };
  const titles: (Term[] | undefined)[] = [];
  return (proposal, least, amongFirst = items.length) => {
    const terms = termsOf(withPhrasesJoined(proposal));
    return candidates(terms, least, amongFirst)
      .map((n) => ({ item: items[n] as Item, ...compare(terms, (titles[n] ??= termsOf(texts[n]?.title ?? '')), n) }))
      .filter(({ likeness }) => likeness >= least)
      .sort((a, b) => b.likeness - a.likeness);
  };
}

const weightOf = (terms: Term[], share: (term: Term) => number = () => 1) =>
  terms.reduce((sum, term) => sum + term.weight * share(term), 0);

/** An item that is alike enough has one of the rarest words. Of many, those that have most of the proposal are taken. */
function candidates(terms: Term[], least: number, amongFirst: number): number[] {
  const found = new Set<number>();
  let left = weightOf(terms);
  const needed = left * least ** 2;
  for (const { hits, weight, action } of terms.toSorted((a, b) => b.weight - a.weight)) {
    if (left < needed) break;
    // The more alike they must be, the less a common word can help to find one.
    const end = hits.inOrder.findLastIndex((item) => item < amongFirst) + 1;
    for (const item of hits.inOrder.slice(Math.max(end - MAX_CANDIDATES / least ** 3, 0), end)) found.add(item);
    if (!action) left -= weight;
  }
  return [...found]
    .map((item) => ({ item, weight: weightOf(terms, ({ hits }) => hits.items.get(item) ?? 0) }))
    .sort((a, b) => b.weight - a.weight || b.item - a.item)
    .slice(0, MAX_CANDIDATES)
    .map(({ item }) => item);
}

/** The geometric mean of how much of the proposal the item has, and how much of the item's title the proposal has. */
function compare(proposed: Term[], title: Term[], item: number): Omit<Match<never>, 'item'> {
  const [action, oldAction] = [proposed[0]?.action, title[0]?.action];
  const sameAction = (term: Term) => term.action !== undefined && action === oldAction;
  const inItem = (term: Term) => (sameAction(term) ? IN_TITLE : (term.hits.items.get(item) ?? 0));
  const inProposal = (term: Term) => Number(sameAction(term) || proposed.some(({ hits }) => hits.forms.has(term.word)));

  const [shared, titleWeight] = [weightOf(proposed, inItem), weightOf(title)];
  // A proposal of several sentences says far more than any title can.
  const ofProposal = shared / Math.min(weightOf(proposed), Math.max(2.5 * titleWeight, shared));
  const ofTitle = LEAST_TITLE_SHARE + (1 - LEAST_TITLE_SHARE) * (weightOf(title, inProposal) / (titleWeight || 1));
  const onlyFirstWord = proposed.length > 1 && !proposed.slice(1).some(inItem) && !title.slice(1).some(inProposal);
  const opensAlike = proposed.slice(0, 1).some(inItem) || title.slice(0, 1).some(inProposal);
  const forVerbs = shareForVerbs(action, oldAction, opensAlike);
  const forObjects =
    OTHER_OBJECTS[Number(hasOwnObject(proposed, inItem)) + Number(hasOwnObject(title, inProposal))] ?? 1;
  const penalty = onlyFirstWord ? (action ? 0 : ONLY_FIRST_WORD) : forVerbs * forObjects;

  const [added, dropped] = [
    proposed.filter((term) => inItem(term) < IN_TITLE),
    title.filter((term) => !inProposal(term)),
  ];
  const otherOpening = added[0] === proposed[0] && dropped[0] === title[0];
  const otherFigure = [...added, ...dropped].some(({ word }) => /\d/.test(word));
  return {
    likeness: Math.sqrt(ofProposal * ofTitle) * penalty,
    differs: otherOpening || otherFigure || isFilledInOtherwise(proposed, title, [...added, ...dropped]),
  };
}

/** The same subject with another action is a new proposal, though most of its words are old. */
function shareForVerbs(action: Action | undefined, oldAction: Action | undefined, opensAlike: boolean): number {
  if (action && oldAction) return areKindred(action, oldAction) ? 1 : OTHER_ACTION;
  return opensAlike ? 1 : OTHER_VERB;
}

/** So is another thing in the same place: to add reviews to a page is not to add prices to it. */
function hasOwnObject(terms: Term[], inOther: (term: Term) => number): boolean {
  const object = terms.filter(({ isObject }) => isObject);
  return object.length > 0 && !object.some(inOther);
}

/** Whether two titles are one pattern with other words in its blanks, as when each names another page or campaign. */
function isFilledInOtherwise(proposed: Term[], title: Term[], unshared: Term[]): boolean {
  const patternOf = (terms: Term[]) =>
    terms
      .map((term) => (unshared.includes(term) ? '_' : (term.action ?? term.word)))
      .join(' ')
      .replace(/_( _)+/g, '_');
  return unshared.length > 0 && patternOf(proposed) === patternOf(title);
}
