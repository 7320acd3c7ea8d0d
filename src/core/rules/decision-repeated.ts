import { compareText } from '../text/collections.ts';
import { freshWithFields } from '../decisions/change.ts';
import { displayName, placeOf, statusName, type Entry } from '../logs/entry.ts';
import { citedKeys, idKey, splitId } from '../logs/ids.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { homeLogOf } from '../notes/follow-ups.ts';
import { LIKENESS, repeatFinder } from '../search/repeats.ts';
import { folded, isNegative, mayResemble } from '../search/words.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'decision-repeated',
  level: 'warning',
  about:
    "A new entry's title repeats that of another in its log, in the same or nearly the same words, archives included, and it does not cite that one.",
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  check: ({ decisions }) => repeatedEntries(freshWithFields(decisions), decisions.after.entries),
});

const prefixOf = ({ key }: Entry) => splitId(key ?? '')?.prefix;

/** Two clients may well decide the same, and neither's entry should cite the other's. */
const areOfOneLog = (a: Entry, b: Entry) =>
  homeLogOf(a) === homeLogOf(b) || (prefixOf(a) !== undefined && prefixOf(a) === prefixOf(b));

/** New entries whose titles say what that of an earlier one did, which they do not cite. */
function repeatedEntries(fresh: Entry[], all: Entry[]): Problem[] {
  if (fresh.length === 0) return [];
  const isFresh = new Set(fresh);
  const inOrder = [
    ...worthComparing(
      all.filter((entry) => !isFresh.has(entry)),
      fresh,
    ),
    ...fresh,
  ];
  const find = repeatFinder(inOrder, ({ title }) => ({ title, text: '' }));

  return fresh.flatMap((entry, n): Problem[] => {
    const matches = find(entry.title, LIKENESS.repeated, inOrder.length - fresh.length + n);
    const alike = matches.filter(
      ({ item, differs }) => !differs && areOfOneLog(item, entry) && isNegative(item.title) === isNegative(entry.title),
    );
    const other = unacknowledged(
      entry,
      alike.map(({ item }) => item),
    );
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

/** Splitting thousands of old titles into words is the slow part, which a few new ones can mostly spare. */
function worthComparing(old: Entry[], fresh: Entry[]): Entry[] {
  if (old.length < 1000 || fresh.length > 10) return old;
  const tests = fresh.map(({ title }) => mayResemble(title));
  return old.filter(({ title }) => tests.some((test) => test(folded(title))));
}

/** The latest of the similar entries. Citing any one of them shows that their history is known. */
function unacknowledged(entry: Entry, similar: Entry[]): Entry | undefined {
  if (similar.length === 0) return undefined;
  const cited = citedKeys(entry.text);
  const linked = (other: Entry) =>
    other.key === null || cited.has(other.key) || idKey(other.supersededBy ?? '') === entry.key;
  return similar.some(linked) ? undefined : similar.sort((a, b) => compareText(b.date ?? '', a.date ?? ''))[0];
}
