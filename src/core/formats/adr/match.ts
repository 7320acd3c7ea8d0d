import { groupBy } from '../../text/collections.ts';
import { historyKey, type Entry } from '../../logs/entry.ts';
import { wordsOf } from '../../text/strings.ts';
import type { MatchPass } from '../format.ts';

const pathOf = ({ path }: Entry) => path;
const titleOf = ({ title }: Entry) => wordsOf(title).join(' ');
const slugOf = ({ record }: Entry) => record?.slug || null;
const numberOf = ({ record }: Entry) => (record && !record.date ? String(Number(record.digits)) : null);

/** A record is followed by its number, through a new file name and into a new folder. The surest passes come first. */
export function recordPasses(before: Entry[], after: Entry[]): MatchPass[] {
  let byKey: Map<string, Entry[]> | undefined;
  const sharesNumber = (entry: Entry) =>
    ((byKey ??= groupBy(before, historyKey)).get(historyKey(entry))?.length ?? 0) > 1;
  const mayTakeFreshNumber = (entry: Entry) => numberOf(entry) === null || sharesNumber(entry);
  const folderIsGone = (old: Entry) => !after.some(({ record }) => record?.folder === old.record?.folder);

  return Object.values<MatchPass>({
    inPlace: { keyOf: pathOf, sameWords: true },
    renamedOrMoved: { keyOf: numberOf, sameWords: true },
    renumbered: { keyOf: titleOf, only: mayTakeFreshNumber, sameWords: true },
    edited: { keyOf: pathOf },
    renumberedAndEdited: { keyOf: slugOf, only: mayTakeFreshNumber },
    renumberedRenamedAndEdited: { keyOf: titleOf, only: mayTakeFreshNumber },
    renamedAndEdited: { keyOf: historyKey },
    movedAndEdited: { keyOf: numberOf, accepts: (old, now) => folderIsGone(old) || titleOf(old) === titleOf(now) },
  });
}
