import { keyWords, rootsOf } from './words.ts';

/** What a text is about. */
export interface Topic {
  /** Each key word's roots. */
  words: string[][];
  roots: Set<string>;
}

/** The least likeness of two texts that say one thing in other words. */
export const SAME_TOPIC = 0.4;

/** Addresses are left out, since those of one project are much alike. */
export function topicOf(text: string): Topic {
  const words = keyWords(text.replace(/https?:\/\/[^\s)]*/g, ' ')).map(rootsOf);
  return { words, roots: new Set(words.flat()) };
}

/** The share of the shorter text's key words that the other has, in any form. */
export function likeness(a: Topic, b: Topic): number {
  const [shorter, longer] = a.words.length < b.words.length ? [a, b] : [b, a];
  const shared = shorter.words.filter((roots) => roots.some((root) => longer.roots.has(root)));
  return shared.length / Math.max(shorter.words.length, 1);
}
