import { compareText } from '../../collections.ts';
import type { Fault } from '../../findings.ts';
import { quoted, wordsOf } from '../../text.ts';
import { displayName, placeOf, statusText, type Entry } from '../entry.ts';
import { citedKeys, idKey } from '../ids.ts';

/** The share of their words that two titles must have in common. */
const NEARLY = 0.75;
/** Bounds the work where thousands of titles are made of the same few words. */
const MAX_CANDIDATES = 200;
const FEW_WORDS = 30;
const FILLER = new Set(
  'a an the of for to in on at and with by our its di ke dari yang dan untuk pada dengan itu ini'.split(' '),
);

const titleWords = (title: string) =>
  new Set(wordsOf(title).flatMap((word) => (FILLER.has(word) ? [] : word.length > 3 ? word.replace(/s$/, '') : word)));

function nearlySame(a: Set<string>, b: Set<string>): boolean {
  const differing = [...[...a].filter((word) => !b.has(word)), ...[...b].filter((word) => !a.has(word))];
  const shared = (a.size + b.size - differing.length) / 2;
  // Another figure makes it another decision.
  return shared / (shared + differing.length) >= NEARLY && !differing.some((word) => /\d/.test(word));
}

/** Splitting every old title into words is the slow part, which a search for a few words can mostly spare. */
function titleFilter(freshTitles: Set<string>[], wanted: string[]): (title: string) => boolean {
  if (freshTitles.length > FEW_WORDS || wanted.length > FEW_WORDS) return () => true;
  const fewestShared = NEARLY * Math.min(...freshTitles.map(({ size }) => size));
  return (title) => {
    const text = title.normalize('NFC').toLowerCase();
    return wanted.filter((word) => text.includes(word)).length >= fewestShared;
  };
}

/** New entries whose titles nearly repeat that of an earlier one, which they do not cite. */
export function repeatedEntries(fresh: Entry[], all: Entry[]): Fault[] {
  if (fresh.length === 0) return [];
  const freshWords = new Map(fresh.map((entry) => [entry, titleWords(entry.title)]));
  const freshTitles = [...freshWords.values()];
  const wanted = new Set(freshTitles.flatMap((words) => [...words]));
  const byWord = new Map([...wanted].map((word) => [word, [] as { entry: Entry; words: Set<string> }[]]));
  const remember = (entry: Entry, words: Set<string>) => {
    for (const word of words) byWord.get(word)?.push({ entry, words });
  };
  const mayBeRepeated = titleFilter(freshTitles, [...wanted]);
  for (const entry of all) {
    if (!freshWords.has(entry) && mayBeRepeated(entry.title)) remember(entry, titleWords(entry.title));
  }

  return [...freshWords].flatMap(([entry, words]): Fault[] => {
    // A near repeat must have one of the rarest words.
    const rarest = [...words].map((word) => byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const candidates = rarest
      .slice(0, Math.floor(words.size * (1 - NEARLY)) + 1)
      .flatMap((list) => list.slice(-MAX_CANDIDATES));
    const similar = candidates.filter((other) => nearlySame(words, other.words)).map((other) => other.entry);
    remember(entry, words);
    const other = unacknowledged(entry, similar);
    if (!other) return [];
    const outcome = other.status === 'active' ? 'is still active' : `ended as ${statusText(other)}`;
    const message = `${displayName(entry)} nearly repeats ${displayName(other)} (${quoted(other.title)}), which ${outcome}.`;
    const hint = `Read ${other.path}:${other.line}. If this builds on it or replaces it, cite ${displayName(other)} in the reason.`;
    return [{ rule: 'decision-repeated', ...placeOf(entry), message, hint }];
  });
}

/** The latest of the similar entries. Citing any one of them shows that their history is known. */
function unacknowledged(entry: Entry, similar: Entry[]): Entry | undefined {
  if (similar.length === 0) return undefined;
  const cited = citedKeys(entry.text);
  const linked = (other: Entry) =>
    other.key === null || cited.has(other.key) || idKey(other.supersededBy ?? '') === entry.key;
  return similar.some(linked) ? undefined : similar.sort((a, b) => compareText(b.date ?? '', a.date ?? ''))[0];
}
