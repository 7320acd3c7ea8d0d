// Other languages share many words with English, such as French `Correction du menu` and `Met à jour`.
import { wordSet } from '../words.ts';
import { isEnglish } from './mood-lexicon.ts';

const SMALL_WORDS = wordSet(`
  de du des le la les un une et pour dans sur avec sans au aux en ne pas se si su qui el los las del al para por con una que
  y da das dos em na nas nos com uma um ao pelo pela di della delle dei degli il che nel nella sul sulla alla und der dem
  von mit im zum zur zu ein eine den nicht bei beim auf aus nach ist wird van het een voor bij naar niet och att til og
  av med dla przy oraz bir ile
`);
const INDONESIAN_SMALL_WORDS = wordSet('yang dan untuk pada ke di dari saat tidak dengan agar');
const ENGLISH_SMALL_WORDS = wordSet('the of for with to and is are from when that');
/** Endings that are rare in English, and common in the Romance and the other Germanic languages. */
const FOREIGN_ENDING = /^[a-z]{3,}(?:[^aeiou][aio]s?|ione|ente|eurs?|ales?|elles?|ung(?:en)?|iert|lich|isch|heid)$/;
const ELIDED = /^(?:[dlnsj]|qu|dell|all|nell)'\p{L}{2}/u;

const isPlainWord = (word: string) => /^\p{L}+$/u.test(word);
const isSurelyForeign = (word: string) =>
  SMALL_WORDS.has(word) || ELIDED.test(word) || (isPlainWord(word) && /[^a-z]/.test(word));

/** Whether any sign says that these lower-case words are not English. It is enough to doubt a noun. */
export function mayBeForeign(words: string[]): boolean {
  if (words.some((word) => isSurelyForeign(word) || INDONESIAN_SMALL_WORDS.has(word))) return true;
  const long = words.filter((word) => isPlainWord(word) && word.length > 3);
  const unknown = long.filter((word) => !isEnglish(word));
  if (long.length > 1 && unknown.length === long.length) return true;
  if (words.length === 1 && unknown.length === 1) return true;
  return unknown.some((word) => FOREIGN_ENDING.test(word)) && !words.some((word) => ENGLISH_SMALL_WORDS.has(word));
}

/** Whether most of the words are in a language that is not judged. It takes that to doubt a form such as `Added`. */
export function isMostlyForeign(words: string[]): boolean {
  const isJudged = (word: string) => ENGLISH_SMALL_WORDS.has(word) || INDONESIAN_SMALL_WORDS.has(word);
  const sure = words.filter(isSurelyForeign).length;
  const others = words.filter((word) => isPlainWord(word) && !isSurelyForeign(word));
  const english = others.filter(isEnglish).length;
  return sure > 0 && !words.some(isJudged) && sure + others.length - english > english;
}
