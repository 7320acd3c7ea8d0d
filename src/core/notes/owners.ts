import { groupBy } from '../text/collections.ts';
import { logOf, type Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { nameOfFile } from '../files/names.ts';
import { wordsOf } from '../text/strings.ts';
import { notesPath, ownerTitle, type NotesFile } from './notes.ts';

export const titleKey = (title: string) => wordsOf(ownerTitle(title)).join(' ');
const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);
const sole = (entries: Entry[] | undefined) => (entries?.length === 1 ? entries[0] : undefined);

/**
 * Finds the decision that a notes file is about. An entry of a log keeps its id wherever it moves. A record's id shifts
 * when another joins its day or takes its number, so a record is followed by its file, then by its title.
 */
export function ownerFinder(entries: Entry[]): (file: NotesFile) => Entry | undefined {
  const byKey = groupBy(entries, ({ key }) => key);
  const records = entries.filter(({ record }) => record);
  const byPath = groupBy(records, ({ path }) => path);
  return ({ path, owner }) => {
    const namesakes = [owner?.id ?? '', nameOfFile(path)].flatMap((id) => byKey.get(idKey(id) ?? '') ?? []);
    if (!owner) return namesakes[0];
    const hasTitle = (entry: Entry) => titleKey(entry.title) === titleKey(owner.title);
    const hasFileName = (entry: Entry) => fileName(entry.path) === fileName(owner.path);
    const keptItsNumber = (entry: Entry) =>
      !entry.record?.date && owner.path === `${logOf(entry)}/${fileName(owner.path)}`;
    return (
      byPath.get(owner.path)?.[0] ??
      namesakes.find(hasTitle) ??
      namesakes.find((entry) => !entry.record) ??
      sole(records.filter(hasFileName)) ??
      sole(records.filter(hasTitle)) ??
      namesakes.find(keptItsNumber)
    );
  };
}

/** Where a decision's first note goes. The file of its id may be another's, whose id has shifted since. */
export function freeNotesPath(id: string, taken: string[]): string {
  const folded = new Set(taken.map((path) => path.normalize('NFC').toLowerCase()));
  for (let n = 1; ; n += 1) {
    const path = notesPath(n === 1 ? id : `${id}.${n}`);
    if (!folded.has(path.normalize('NFC').toLowerCase())) return path;
  }
}
