import { groupBy } from '../text/collections.ts';
import { accepting, formatOf, inOwnFormat } from '../formats/index.ts';
import { sameEntryWords } from './compare.ts';
import { followsFile, type Whereabouts } from '../files/moves.ts';
import { differenceOf, type Difference } from '../logs/difference.ts';
import { historyKey, idOrHeading, isUndecided, type Entry } from '../logs/entry.ts';
import { matchEntries, type Matching } from './match.ts';
import { mergeDamageOf, type MergeDamage } from './merge-damage.ts';
import type { Decisions } from './reader.ts';

/** An entry as it first stood on the base. A record is taken with all that it has rightly gained since. */
export interface Origin {
  entry: Entry;
  /** Whether another entry was older than it in its log then. */
  isOlder: (other: Entry) => boolean;
  /** No later version can take its place. */
  isFinal: boolean;
}

/** Entries by their path, then by `historyKey`. */
export type EverDecided = Map<string, Map<string, Entry>>;

export interface DecisionVersions {
  /** At the merge base. */
  before: Decisions;
  /** At the head. */
  after: Decisions;
  /** At the base's tip. The same as `before` unless the base has moved. */
  tip: Decisions;
  /** What a merge would give, where the base has moved. A file in conflict is as the tip has it. */
  afterMerge?: { decisions: Decisions; clean: boolean };
  /** The keys that the rulebook cites. */
  rulebook: { before: Set<string>; after: Set<string> };
  /** By `historyKey`. Looked up only for entries at fault, since that takes the whole history. */
  origins?: Map<string, Origin>;
  /** What was ever decided on the base, up to its tip. Looked up only where an undecided entry changes. */
  everDecided?: EverDecided;
  /** Of the files whose links and paths have changed in old entries. Looked up only where some have. */
  whereabouts?: Whereabouts;
}

export interface DecisionChange extends DecisionVersions, Matching {
  /** The added entries that are really new: not on the base's tip already, and no repair. */
  fresh: Entry[];
  /** Whether the base's tip has the entry with the same words. */
  isOnTip: (entry: Entry) => boolean;
  /** Where the entry has the words of its origin, that origin. */
  repaired: (entry: Entry) => Origin | undefined;
  /** Whether an entry of the base may not change. Only one that was never decided may. */
  isFrozen: (old: Entry) => boolean;
  /** Where an entry's frozen words differ from an earlier version's, given all the files that the head has. */
  difference: (old: Entry, entry: Entry) => Difference | null;
  mergeDamage: MergeDamage;
}

export const receiptKey = (entry: Entry): string => entry.key ?? idOrHeading(entry);

export function describeChange(versions: DecisionVersions): DecisionChange {
  const { before, after, tip, origins, everDecided, whereabouts } = versions;
  const matching = matchEntries(before.entries, after.entries);
  const difference = (old: Entry, entry: Entry) => {
    const found = formatOf(entry).difference(old, entry, { entries: after.entries });
    if (!found?.moves || !whereabouts) return found;
    return differenceOf(found.moves.filter(({ move }) => !move || !followsFile(move, whereabouts)));
  };
  let atStart: Map<string, Entry[]> | undefined;
  /** Namesakes share a key, and one may not take the words that another still has. */
  const copiesNamesake = (entry: Entry) => {
    const own = matching.earlier.get(entry);
    const namesakes = (atStart ??= groupBy(before.entries, historyKey)).get(historyKey(entry)) ?? [];
    return !!own && namesakes.some((other) => other !== own && sameEntryWords(other, entry));
  };
  const hasWordsOf = (other: Entry, entry: Entry) => !difference(other, entry) && !copiesNamesake(entry);
  const onTip = groupBy(tip === before ? [] : tip.entries, historyKey);
  const isOnTip = (entry: Entry) => onTip.get(historyKey(entry))?.some((twin) => hasWordsOf(twin, entry)) ?? false;
  const repaired = (entry: Entry) => {
    const origin = origins?.get(historyKey(entry));
    return origin && hasWordsOf(origin.entry, entry) ? origin : undefined;
  };
  const isFrozen = (old: Entry) => !isUndecided(old) || (everDecided?.get(old.path)?.has(historyKey(old)) ?? false);
  const fresh = matching.added.filter((entry) => !isOnTip(entry) && !repaired(entry));
  return {
    ...versions,
    ...matching,
    fresh,
    isOnTip,
    repaired,
    isFrozen,
    difference,
    mergeDamage: mergeDamageOf(versions, matching.gone),
  };
}

/** A log's entries from the oldest to the newest. */
export const byAge = (entries: Entry[]): Entry[] =>
  entries[0]?.order === 'newest-first' ? entries.toReversed() : entries;

/** The new entries whose fields can be judged. */
export const freshWithFields = ({ fresh }: DecisionChange): Entry[] =>
  inOwnFormat(fresh).filter(({ joined }) => !joined);

/** The entries that the change brings into a state, of those that Tinjau archives: they are in it now, and were not before. */
export const newlyIn = (
  { after, earlier }: DecisionChange,
  isIn: (entry: Entry, side: 'before' | 'after') => boolean,
): Entry[] =>
  accepting(
    'archive',
    after.entries.filter((entry) => {
      if (!isIn(entry, 'after')) return false;
      const old = earlier.get(entry);
      return !old || !isIn(old, 'before');
    }),
  );
