// Other languages share many words with English, and borrow more: `Correction du menu`, `Logging verbeteren`.
import { wordSet } from '../text/words.ts';
import { isClosedClass } from './mood-grammar.ts';
import { isEnglish } from './mood-lexicon.ts';

const SMALL_WORDS = wordSet(`
  de du des le la les un une et pour dans sur avec sans au aux en ne pas se si su qui el los las del al para por con una que
  y da das dos em na nas nos com uma um ao pelo pela di della delle dei degli il che nel nella sul sulla alla und der dem
  von mit im zum zur zu ein eine den nicht bei beim auf aus nach ist wird van het een voor bij naar niet aan uit op om te
  och att til og av med dla przy oraz bir ile
`);
const INDONESIAN_SMALL_WORDS = wordSet('yang dan untuk pada ke di dari saat tidak dengan agar');
const ENGLISH_SMALL_WORDS = wordSet('the of for with to and are from when that');
/** What is rare in English and in the names of tools, and common in other languages. */
const FOREIGN_SPELLING = new RegExp(
  [
    /^[a-z]{3,}(?:[^aeiou][aio]s|ios|[ai]d[ao]|[ai]t[aio]|ione|ente|eurs?|ales?|elles?|[ai]res?|[^aeiou][ai]r)$/, // Romance
    /^[a-z]{3,}(?:e[lr]?n|ung|iert|lich|isch|heid)$/, // Dutch and German: infinitives, nouns
    /^(?:[a-z]{0,4}ge|ver|ont|ent)[a-z]{3,}[dt]$/, // and participles
    /aa|ij|uu|[cs]z/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);
const ELIDED = /^(?:[dlnsj]|qu|dell|all|nell)'\p{L}{2}/u;

const isPlainWord = (word: string) => /^\p{L}+$/u.test(word);
const isSurelyForeign = (word: string) =>
  SMALL_WORDS.has(word) || ELIDED.test(word) || (isPlainWord(word) && /[^a-z]/.test(word));
const hasEnglishGrammar = (words: string[]) => words.some((word) => ENGLISH_SMALL_WORDS.has(word));
const lowerCase = (words: string[]) => words.map((word) => word.toLowerCase());

/** Enough to doubt a noun, which any language may have borrowed. A word with a capital is more likely a name. */
export const isUnknownWord = (word: string): boolean =>
  /^[a-z]{4,}$/.test(word) && !isClosedClass(word) && !isEnglish(word) && !isEnglish(word.replace(/ly$/, ''));

/** Enough to doubt a form such as `Added`, which no other language has. */
export function isMostlyForeign(typed: string[]): boolean {
  const words = lowerCase(typed);
  if (hasEnglishGrammar(words) || words.some((word) => INDONESIAN_SMALL_WORDS.has(word))) return false;
  const sure = words.filter(isSurelyForeign).length;
  const others = words.filter((word) => isPlainWord(word) && !isSurelyForeign(word));
  const english = others.filter(isEnglish).length;
  return sure > 0 && sure + others.length - english > english;
}

/** Enough to doubt a form that is also borrowed as a noun, such as `Tests` or `Caching`. */
export const hasForeignSpelling = (typed: string[]): boolean =>
  !hasEnglishGrammar(lowerCase(typed)) &&
  typed.some(
    (word) =>
      /^[A-Z]?[a-z]+$/.test(word) && isUnknownWord(word.toLowerCase()) && FOREIGN_SPELLING.test(word.toLowerCase()),
  );

/** A small word or a letter that English lacks. */
export const hasForeignWord = (typed: string[]): boolean =>
  lowerCase(typed).some((word) => isSurelyForeign(word) || INDONESIAN_SMALL_WORDS.has(word));
