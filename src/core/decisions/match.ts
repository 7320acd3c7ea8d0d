import { commonEnds, groupBy } from '../text/collections.ts';
import type { MatchPass } from '../formats/format.ts';
import { formatOf } from '../formats/index.ts';
import { wordsOf } from '../text/strings.ts';
import { sameEntryWords } from './compare.ts';
import type { Entry } from '../logs/entry.ts';

/** Which entries of a later version are which of an earlier one. */
export interface Matching {
  /** The earlier version of each entry that has one. */
  earlier: Map<Entry, Entry>;
  added: Entry[];
  gone: Entry[];
}

const isUnchanged = (old?: Entry, now?: Entry) =>
  old?.text === now?.text && old?.path === now?.path && old?.date === now?.date;

/** Follows entries from one version to the next, across files. Each pass pairs some of those that are left. */
export function matchEntries(before: Entry[], after: Entry[]): Matching {
  // Nearly always, most entries stand unchanged and in the same order.
  const { start } = commonEnds(before, after, isUnchanged);
  const matching: Matching = { earlier: new Map(), gone: before.slice(start), added: after.slice(start) };
  after.slice(0, start).forEach((entry, n) => matching.earlier.set(entry, before[n] ?? entry));
  pair(matching, { keyOf: ({ text }) => text, accepts: isUnchanged });

  const passesOf = (entry: Entry) => formatOf(entry).matchPasses ?? byIdAndHeading;
  for (const passes of new Set(matching.gone.map(passesOf))) {
    for (const pass of passes(before, after))
      pair(matching, { ...pass, keyOf: (entry) => (passesOf(entry) === passes ? pass.keyOf(entry) : null) });
  }
  return matching;
}

const idOf = ({ key }: Entry) => key;
const hasNoId = ({ key }: Entry) => key === null;
const headingOf = ({ heading }: Entry) => wordsOf(heading).join(' ');
const bodyOf = ({ text }: Entry) => wordsOf(text.slice(text.indexOf('\n') + 1 || Infinity)).join(' ') || null;

/** An entry of a log is known by its id, and one with no id by its heading. The surest passes come first. */
function byIdAndHeading(before: Entry[]): MatchPass[] {
  let byId: Map<string | null, Entry[]> | undefined;
  const sharesId = ({ key }: Entry) => ((byId ??= groupBy(before, idOf)).get(key)?.length ?? 0) > 1;

  return Object.values<MatchPass>({
    movedOrReformatted: { keyOf: idOf, sameWords: true },
    givenAFreshId: {
      keyOf: headingOf,
      only: (old) => hasNoId(old) || sharesId(old),
      accepts: (old, now) => hasNoId(old) || !hasNoId(now),
      sameWords: true,
    },
    editedBelowItsHeading: { keyOf: (entry) => entry.key && `${entry.key} ${headingOf(entry)}` },
    edited: { keyOf: idOf },
    editedWithNoId: { keyOf: headingOf, only: hasNoId },
    retitledWithNoId: {
      keyOf: bodyOf,
      only: hasNoId,
      accepts: (old, now) => !formatOf(now).difference(old, now, { skipHeading: true }),
    },
  });
}

/** Moves the pairs that one pass finds from `gone` and `added` to `earlier`. */
function pair(matching: Matching, { keyOf, only, sameWords, accepts }: MatchPass): void {
  const candidates = only ? matching.gone.filter(only) : matching.gone;
  if (candidates.length === 0 || matching.added.length === 0) return;
  const waiting = groupBy(candidates, keyOf);
  const paired = new Set<Entry>();
  matching.added = matching.added.filter((entry) => {
    const key = keyOf(entry);
    const group = (key === null ? undefined : waiting.get(key)) ?? [];
    const index = group.findIndex(
      (old) => (accepts?.(old, entry) ?? true) && (!sameWords || sameEntryWords(old, entry)),
    );
    const [old] = index < 0 ? [] : group.splice(index, 1);
    if (!old) return true;
    matching.earlier.set(entry, old);
    paired.add(old);
    return false;
  });
  matching.gone = matching.gone.filter((entry) => !paired.has(entry));
}
