import { wordSet } from '../words.ts';
import { isAdjective, isEnglish, isNoun, isVerb, verbOfIng, verbOfPast, withoutS } from './mood-lexicon.ts';
import { opensNounPhrase, opensStatement } from './mood-phrases.ts';
import type { MoodFault } from './mood.ts';

/** Words that may stand before a command, besides those in -ly. */
const ADVERBS = wordSet(`
  again also always auto even ever finally further instead just maybe never not now once only please re sometimes still
  then
`);

/** Small words of the languages that share nouns with English, such as French `Correction du menu`. */
const FOREIGN = wordSet(`
  de du des le la les un une et pour dans sur avec au aux en el los las del para por con una que y da das dos em na não
  com uma ao di della delle il che und der für von mit im zum zur ein eine den nicht van het een voor och för att til og
  yang dan untuk pada ke dari saat tidak dengan agar
`);

function looksForeign(rest: string[]): boolean {
  const words = rest.filter((word) => /^\p{L}+$/u.test(word));
  if (words.some((word) => FOREIGN.has(word) || /[^a-z]/.test(word))) return true;
  const long = words.filter((word) => word.length > 3);
  return long.length > 1 && !long.some(isEnglish);
}

const isAdverb = (word: string): boolean =>
  ADVERBS.has(word) || (word.endsWith('ly') && !isVerb(word) && !isNoun(word) && !isAdjective(word));

/** How many words come before the one that should be the verb: `Only`, `More gracefully`, `No longer`. */
function countAdverbs(words: string[]): number {
  const joined = (at: number): boolean =>
    (['more', 'less', 'very'].includes(words[at] ?? '') && isAdverb(words[at + 1] ?? '')) ||
    (words[at] === 'no' && words[at + 1] === 'longer') ||
    (words[at] === 'longer' && at > 0);
  return words.findIndex((word, at) => !isAdverb(word) && !joined(at));
}

/** The fault that a word's own ending shows. */
function inflection(word: string, next: string): Omit<MoodFault, 'word'> | null {
  const [, prefix = '', stem = word] = /^((?:re|un|de|pre|auto)-)(.+)/.exec(word) ?? [];
  const past = verbOfPast(stem);
  if (past) return { form: 'past tense', command: prefix + past };
  const ing = verbOfIng(stem);
  if (ing) return { form: 'an -ing form', command: prefix + ing };
  const base = withoutS(stem);
  const takesObject = next !== '' && !['for', 'to', 'of', 'in', 'and', ','].includes(next);
  return base && isVerb(base) && takesObject ? { form: 'third person', command: prefix + base } : null;
}

/** Judges the words of a subject that has lost its prefixes. */
export function englishFault(typed: string[]): MoodFault | null {
  const lower = typed.map((word) => word.toLowerCase());
  const start = countAdverbs(lower);
  const word = typed[start];
  if (word === undefined) return null;
  const [first = '', ...rest] = lower.slice(start);
  const inflected = inflection(first, rest[0] ?? '');
  if (inflected && inflected.form !== 'third person') return { word, ...inflected };
  if (looksForeign(rest)) return null;
  if (opensStatement(word, rest)) return { word, form: 'the start of a statement' };
  if (inflected) return { word, ...inflected };
  // After an adverb, an unlisted verb is likelier than a noun: `Properly namespace keys`.
  return start === 0 && opensNounPhrase(word, rest) ? { word, form: 'the start of a noun phrase' } : null;
}
