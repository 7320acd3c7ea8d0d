import { wordSet } from '../words.ts';
import { NO_VERBS, PROGRAMMERS_ADJECTIVES, PROGRAMMERS_NOUNS, PROGRAMMERS_VERBS } from './mood-jargon.ts';
import * as lists from './word-lists.generated.ts';

/** Searches a sorted list as it stands: making sets of 22,000 words would slow every commit hook. */
function sorted(list: string): { has: (word: string) => boolean } {
  const text = list.replaceAll('\n', ' ');
  const known = new Map<string, boolean>();
  const search = (word: string): boolean => {
    let [low, high] = [0, text.length - 1];
    while (low < high) {
      const start = text.lastIndexOf(' ', (low + high) >> 1);
      const end = text.indexOf(' ', start + 1);
      const found = text.slice(start + 1, end);
      if (found === word) return true;
      [low, high] = found < word ? [end, high] : [low, start];
    }
    return false;
  };
  const has = (word: string): boolean => {
    const found = known.get(word) ?? search(word);
    known.set(word, found);
    return found;
  };
  return { has };
}

const VERBS = sorted(lists.VERBS);
const NOUNS = sorted(lists.NOUNS);
const ADJECTIVES = sorted(lists.ADJECTIVES);
const IRREGULAR_PAST = new Map([...wordSet(lists.IRREGULAR_PAST)].map((pair) => pair.split(':') as [string, string]));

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
  if (IRREGULAR_PAST.has(word)) return IRREGULAR_PAST.get(word);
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
