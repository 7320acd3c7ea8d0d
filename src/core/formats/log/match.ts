import { type Entry, isUndecided } from '../../logs/entry.ts';
import type { MatchPass } from '../format.ts';
import { groupBy } from '../../text/collections.ts';
import { wordsOf, sharedWords } from '../../text/strings.ts';
import { wholeLogOf } from '../../logs/archives.ts';

const MOSTLY = 0.6;

const idOf = ({ key }: Entry) => key;
const hasNoId = ({ key }: Entry) => key === null;
const headingOf = ({ heading }: Entry) => wordsOf(heading).join(' ');
const bodyOf = ({ text }: Entry) => wordsOf(text.slice(text.indexOf('\n') + 1 || Infinity)).join(' ') || null;

/** An entry of a log is known by its id, and one with no id by its heading. The surest passes come first. */
export function byIdAndHeading(before: Entry[]): MatchPass[] {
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
    // A log may go from `D-7` to `DEC-007`.
    inAnotherScheme: {
      keyOf: ({ path, number, title }) =>
        number ? `${wholeLogOf(path)} ${Number(/\d+$/.exec(number)?.[0])} ${title}` : null,
    },
    editedInItsFile: { keyOf: (entry) => `${entry.path} ${headingOf(entry)}`, only: hasNoId },
    editedWithNoId: { keyOf: headingOf, only: hasNoId },
    retitledWithNoId: { keyOf: bodyOf, only: hasNoId, sameWords: true, skipHeading: true },
    // A row or a line has no heading to be known by, and a proposal may take another.
    reworded: {
      keyOf: ({ path, date }) => `${path} ${date ?? ''}`,
      only: (old) => hasNoId(old) && (old.shape !== undefined || isUndecided(old)),
      accepts: (old, now) => sharedWords(old.text, now.text) >= MOSTLY,
    },
  });
}
