import { compareText } from '../collections.ts';
import { freshWithFields } from '../decisions/change.ts';
import { displayName, placeOf, statusName, type Entry } from '../decisions/entry.ts';
import { citedKeys, idKey } from '../decisions/ids.ts';
import type { Problem } from '../engine/problem.ts';
import { rule } from '../engine/rule.ts';
import { message } from '../messages/message.ts';
import { shorten, wordsOf } from '../text.ts';

export default rule({
  id: 'decision-repeated',
  level: 'warning',
  about: "A new entry's title nearly repeats another's, archives included, and it does not cite that one.",
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  check: ({ decisions }) => repeatedEntries(freshWithFields(decisions), decisions.after.entries),
});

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
function repeatedEntries(fresh: Entry[], all: Entry[]): Problem[] {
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

  return [...freshWords].flatMap(([entry, words]): Problem[] => {
    // A near repeat must have one of the rarest words.
    const rarest = [...words].map((word) => byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const candidates = rarest
      .slice(0, Math.floor(words.size * (1 - NEARLY)) + 1)
      .flatMap((list) => list.slice(-MAX_CANDIDATES));
    const similar = candidates.filter((other) => nearlySame(words, other.words)).map((other) => other.entry);
    remember(entry, words);
    const other = unacknowledged(entry, similar);
    if (!other) return [];
    const values = {
      name: displayName(entry),
      other: displayName(other),
      title: shorten(other.title),
      status: other.status === 'active' ? null : statusName(other),
    };
    const hint = message('repeat.found.hint', { place: `${other.path}:${other.line}`, other: values.other });
    return [{ ...placeOf(entry), message: message('repeat.found', values), hint }];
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
