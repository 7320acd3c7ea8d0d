import type { Status } from '../../decisions/vocabulary.ts';

const STATUS_BY_WORD = new Map<string, Status | null>([
  ['accepted', 'active'],
  ['rejected', 'cancelled'],
  ['deprecated', 'cancelled'],
  ['withdrawn', 'cancelled'],
  ['superseded', 'superseded'],
  // As adr-tools spells it.
  ['superceded', 'superseded'],
  ['proposed', null],
  ['draft', null],
  ['pending', null],
]);

/** Struck-out text and comments are matched too, so that no word is found in them. */
const WORD = /~~[^~]{0,500}~~|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|(\p{L}+)/gu;

/** The word that decides a status, and where it starts. */
export function firstWord(text: string): { word: string; index: number } | undefined {
  for (const { 1: word, index } of text.matchAll(WORD)) if (word) return { word, index };
  return undefined;
}

const keyOf = (text: string) => firstWord(text)?.word.toLowerCase() ?? '';

export const startsWithStatus = (text: string): boolean => STATUS_BY_WORD.has(keyOf(text));

/** Null for a record that is still undecided. */
export const recordStatus = (text: string): Status | null => STATUS_BY_WORD.get(keyOf(text)) ?? null;
