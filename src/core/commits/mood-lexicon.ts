import { remembering } from '../text/remember.ts';
import { NO_VERBS, PROGRAMMERS_ADJECTIVES, PROGRAMMERS_NOUNS, PROGRAMMERS_VERBS } from './mood-jargon.ts';
import * as lists from './word-lists.generated.ts';

/**
 * Finds the one line of a sorted list that could have a word, by halving. The lists are searched as they stand:
 * making sets of 22,000 words, or even a copy, would slow every commit hook.
 */
function lineFor(list: string, word: string): string {
  let [low, high] = [0, list.length - 1];
  for (;;) {
    const after = list.indexOf('\n', ((low + high) >> 1) + 1);
    const middle = after < high ? after : list.lastIndexOf('\n', high - 1);
    if (middle <= low) return ` ${list.slice(low + 1, high)} `;
    if (list.slice(middle + 1, middle + 1 + word.length + 1).replace(/\s[^]*/, '') <= word) low = middle;
    else high = middle;
  }
}

/** Subjects repeat their words, so answers are kept. */
function sorted(list: string): { has: (word: string) => boolean } {
  const answers = remembering<boolean>(1_000_000);
  return { has: (word) => answers(word, () => /^[a-z]+$/.test(word) && lineFor(list, word).includes(` ${word} `)) };
}

const VERBS = sorted(lists.VERBS);
const NOUNS = sorted(lists.NOUNS);
const ADJECTIVES = sorted(lists.ADJECTIVES);

const verbOfIrregular = (word: string): string | undefined =>
  /^[a-z]+$/.test(word) ? new RegExp(`\\s${word}:(\\w+)`).exec(lists.IRREGULAR_PAST)?.[1] : undefined;

const VERB_PREFIX = /^(?:re|un|de|dis|pre|post|mis|over|under|auto|sub|co|hot|hard|back|up|down|out)-?(?=[a-z]{3})/;
const VERB_ENDING = /^[a-z]{2,}(?:i[sz]e|ify)$/;

export const isListedVerb = (word: string): boolean =>
  (VERBS.has(word) && !NO_VERBS.has(word)) || PROGRAMMERS_VERBS.has(word);

export const isNoun = (word: string): boolean => NOUNS.has(word) || PROGRAMMERS_NOUNS.has(word);

/** Comparatives count too: `nicer`, `simpler`. */
export const isAdjective = (word: string): boolean =>
  PROGRAMMERS_ADJECTIVES.has(word) ||
  [word, word.replace(/er$/, ''), word.replace(/(?<=e)r$/, '')].some(ADJECTIVES.has);

/** Whether a word can be a verb. Coinages count: `reindex`, `unpin`, `dockerize`. */
export function isVerb(word: string): boolean {
  if (isListedVerb(word)) return true;
  if (isNoun(word) || isAdjective(word)) return false;
  return VERB_ENDING.test(word) || isListedVerb(word.replace(VERB_PREFIX, ''));
}

/** Whether a word is a verb more often than anything else. */
export const isMostlyVerb = (word: string): boolean => isVerb(word) && !isNoun(word) && !isAdjective(word);

/** Picks the verb that takes an ending after this stem: `stopp` is stop, `mov` is move, and `hop` is hope. */
function verbOfStem(stem: string): string | undefined {
  const wouldDouble = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
  const spellings = wouldDouble || /(?:th|u)$/.test(stem) ? [`${stem}e`, stem] : [stem, `${stem}e`];
  if (/(.)\1$|ck$/.test(stem)) spellings.push(stem.slice(0, -1));
  return stem.length < 2 ? undefined : (spellings.find(isListedVerb) ?? spellings.find(isVerb));
}

/** The verb of which this is a past form. */
export function verbOfPast(word: string): string | undefined {
  if (isListedVerb(word)) return undefined;
  const irregular = verbOfIrregular(word);
  if (irregular) return irregular;
  if (!word.endsWith('ed') || /(?:seed|feed|speed|embed)$/.test(word)) return undefined;
  return verbOfStem(word.replace(/ied$/, 'yed').slice(0, -2)) ?? verbOfStem(word.slice(0, -2));
}

/** The verb of which this is the -ing form. */
export const verbOfIng = (word: string): string | undefined =>
  word.endsWith('ing') && !isListedVerb(word) ? verbOfStem(word.slice(0, -3)) : undefined;

/** The noun or verb to which this adds an -s. */
export function withoutS(word: string): string | undefined {
  if (!/[^s]s$/.test(word) || isVerb(word)) return undefined;
  const spellings = [word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=[sxzo]|[cs]h)es$/, '')];
  return spellings.find(isListedVerb) ?? spellings.find(isNoun) ?? spellings.find(isVerb);
}

/** Whether this is a form of any English word that the lists have. */
export const isEnglish = (word: string): boolean =>
  isNoun(word) || isAdjective(word) || isVerb(word) || !!(withoutS(word) ?? verbOfIng(word) ?? verbOfPast(word));
