import { posix } from 'node:path';
import { groupBy } from '../../text/collections.ts';
import { historyKey, type Entry } from '../../logs/entry.ts';
import { wordsOf, sharedWords } from '../../text/strings.ts';
import { once } from '../../text/remember.ts';
import type { FormerEntry, MatchPass } from '../format.ts';
import { recordOf } from './record.ts';

const pathOf = ({ path }: Entry) => path;
const titleOf = ({ title }: Entry) => wordsOf(title).join(' ');
const slugOf = (entry: Entry) => recordOf(entry).slug || null;
const numberOf = (entry: Entry) => (recordOf(entry).date ? null : String(Number(recordOf(entry).digits)));

/** From numbers to days, or to another series. A fresh number alone would pass for a new record in an old one's place. */
const changesScheme = (old: Entry, now: Entry) =>
  numberOf(now) === null || recordOf(old).series !== recordOf(now).series;

/** A record is followed by its number, through a new file name and into a new folder. The surest passes come first. */
export function recordPasses(before: Entry[], after: Entry[]): MatchPass[] {
  let byKey: Map<string, Entry[]> | undefined;
  const sharesNumber = (entry: Entry) =>
    ((byKey ??= groupBy(before, historyKey)).get(historyKey(entry))?.length ?? 0) > 1;
  const mayTakeFreshNumber = (entry: Entry) => numberOf(entry) === null || sharesNumber(entry);
  const folderIsGone = (old: Entry) => !after.some(({ folder }) => folder === old.folder);
  const pathsBy = once(() =>
    [numberOf, titleOf].map((keyOf) => ({ keyOf, all: groupBy([...before, ...after], keyOf) })),
  );
  const hasNoRival = (entry: Entry) =>
    pathsBy().every(({ keyOf, all }) => (all.get(keyOf(entry) ?? '') ?? []).every(({ path }) => path === entry.path));

  return Object.values<MatchPass>({
    // Only spares the passes below a comparison.
    alone: { keyOf: pathOf, accepts: (old, now) => hasNoRival(old) && hasNoRival(now) },
    inPlace: { keyOf: pathOf, sameWords: true },
    renamedOrMoved: { keyOf: numberOf, sameWords: true },
    renumbered: { keyOf: titleOf, only: mayTakeFreshNumber, sameWords: true },
    namedAnotherWay: { keyOf: titleOf, accepts: changesScheme, sameWords: true },
    edited: { keyOf: pathOf },
    renumberedAndEdited: { keyOf: slugOf, only: mayTakeFreshNumber },
    renumberedRenamedAndEdited: { keyOf: titleOf, only: mayTakeFreshNumber },
    namedAnotherWayAndEdited: { keyOf: titleOf, accepts: changesScheme },
    renamedAndEdited: { keyOf: historyKey },
    movedAndEdited: { keyOf: numberOf, accepts: (old, now) => folderIsGone(old) || titleOf(old) === titleOf(now) },
  });
}

/** The share of their words that two records under one number must have in common, in the title and in all. */
const NEARLY = 0.8;

/** A rename that was merged as an addition leaves two such, and one then goes stale. */
export const isNearCopy = (a: Entry, b: Entry): boolean =>
  sharedWords(a.title, b.title) >= NEARLY && sharedWords(a.text, b.text) >= NEARLY;

export const mayBeRenamed = (old: Entry, now: Entry): boolean =>
  old.title === now.title || (slugOf(old) !== null && slugOf(old) === slugOf(now));

/** An id shifts when another record joins its day or takes its number, so the file's name and the title come first. */
export function followRecord({ path, hasTitle }: FormerEntry, records: Entry[], namesakes: Entry[]): Entry | undefined {
  const sole = (some: Entry[]) => (some.length === 1 ? some[0] : undefined);
  return (
    sole(records.filter((entry) => posix.basename(entry.path) === posix.basename(path))) ??
    sole(records.filter(hasTitle)) ??
    namesakes.find((entry) => numberOf(entry) !== null && entry.folder === posix.dirname(path))
  );
}
